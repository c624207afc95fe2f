"""The commands for a user's own program."""

COMMANDS = ()

"""The command that compares two whole models."""

COMMANDS = ()

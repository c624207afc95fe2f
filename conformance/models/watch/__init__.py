"""Watching a running program, and judging the calls that it made."""

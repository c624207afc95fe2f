"""What runs inside a user's program. It needs only NumPy and the program's framework."""

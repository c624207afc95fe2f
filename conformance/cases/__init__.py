"""What a case is, how it is read and written, and how it becomes a call."""

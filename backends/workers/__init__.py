"""The processes that targets run in, and their environments."""

"""Finding where a port first goes wrong, repairing it there, and going on. Start at search.py."""

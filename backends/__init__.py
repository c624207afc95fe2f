"""Adapters for the frameworks, the workers that isolate them, and checkpoint formats."""

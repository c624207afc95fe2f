"""Originals, correct ports of them, and slips to plant in those ports, for benchmarks/compare.py and the tests."""

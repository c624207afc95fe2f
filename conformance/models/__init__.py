"""Whole models and programs."""

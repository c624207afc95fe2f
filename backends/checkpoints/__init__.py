"""Checkpoints of either framework, read and written without importing one and without running code from a file."""

from .conversion import Conversion, convert
from .finding import FoundModel, find_model
from .formats import read_tensors, write_tensors

__all__ = ["Conversion", "FoundModel", "convert", "find_model", "read_tensors", "write_tensors"]

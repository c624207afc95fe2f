"""Checkpoints of any framework, read and written without importing one and without running code from a file."""

from .conversion import Conversion, convert
from .finding import FoundModel, find_model
from .formats import read_tensors, write_tensors
from .saved_model import SavedModel, read_model

__all__ = [
    "Conversion",
    "FoundModel",
    "SavedModel",
    "convert",
    "find_model",
    "read_model",
    "read_tensors",
    "write_tensors",
]

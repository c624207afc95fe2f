"""A specification and conformance harness for nn.Transformer."""

__version__ = "0.1.0"

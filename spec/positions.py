from .formulas import positional_encoding as positional_encoding

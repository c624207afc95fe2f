"""The jobs other than `run` that judge against the spec."""

"""Which weights of the two models belong together, and getting them into both."""

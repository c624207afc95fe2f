"""The tables of the suite. Each file gives the recipes of the `default` set, and may give `further` ones."""

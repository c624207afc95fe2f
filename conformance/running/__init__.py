"""Running cases on targets, and judging what comes back."""

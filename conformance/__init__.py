"""Cases, tolerance, verdicts and diagnosis."""

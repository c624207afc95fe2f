"""What a call should give: the expected output, its budget, and the clauses that it exercises."""

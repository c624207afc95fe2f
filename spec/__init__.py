"""What a Transformer is: its arguments, weights, rules and reference computation."""

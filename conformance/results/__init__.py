"""Results and expectations, as users store them."""

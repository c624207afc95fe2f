"""The one summary of the results, which every report shows in its own form."""

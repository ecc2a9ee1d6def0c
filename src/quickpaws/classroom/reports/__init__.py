"""A class's report, and its export as CSV."""

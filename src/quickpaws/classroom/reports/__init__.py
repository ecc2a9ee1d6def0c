"""A class's report, its export as CSV, and each pupil's page for home."""

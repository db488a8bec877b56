"""The seating plan that is made before the night, and tables named for sponsors."""

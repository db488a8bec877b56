"""A club, as immutable values and pure functions. Its results are always derived from its nights."""

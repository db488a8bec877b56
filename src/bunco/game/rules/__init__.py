"""The house rules and a night's settings: what can be chosen, and choosing it."""

"""Runs a command: authorize, decide, store, and only then publish."""

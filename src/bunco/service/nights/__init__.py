"""Nights in memory: loading them, running their commands and keeping their time."""

"""Rounds whose number up is decided by a die."""

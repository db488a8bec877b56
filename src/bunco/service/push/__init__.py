"""Sending views to the screens that are connected."""

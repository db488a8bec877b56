"""Rounds played on paper, and their score sheets typed back in."""

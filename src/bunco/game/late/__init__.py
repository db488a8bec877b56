"""Taps that reached the night after their table had been scored without them."""

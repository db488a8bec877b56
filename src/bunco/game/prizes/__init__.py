"""The prizes, the pot and the traveler."""

"""Income and costs beside the pot, and the total raised."""

"""Door prizes and raffles, which have nothing to do with the scores."""

"""Four to a table, in two teams, with ghosts in the empty seats."""

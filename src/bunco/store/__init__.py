"""Keeps nights' logs, keys and saved rules in a database. It knows no rule of the game."""

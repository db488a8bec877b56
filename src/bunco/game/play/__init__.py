"""A round at the tables: rolls, entries, the bell and who won."""

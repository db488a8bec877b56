"""Codes and keys: who a caller is, in a night or a club."""

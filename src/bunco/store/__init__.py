"""Keeps nights, clubs and saved rules. Other layers use `protocol`, `records` and `errors`, never `sql`."""

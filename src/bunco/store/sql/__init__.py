"""The `Store` on SQLite or PostgreSQL. Nothing else in Bunco knows SQL."""

"""What each screen is shown. A phone gets its own table, never the whole room."""

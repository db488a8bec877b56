"""Running a club's changes, and opening its nights."""

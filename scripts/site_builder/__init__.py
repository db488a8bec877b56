"""Builds the browser edition. `scripts/build-site` runs it."""

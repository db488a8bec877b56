"""The JSON API, which the pages use too. See docs/api.md."""

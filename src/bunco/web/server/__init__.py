"""Serving the app: the process, its connections, middleware and limits."""

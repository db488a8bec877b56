"""What each screen is sent.

Each shape stands beside the function that fills it, and OpenAPI is written from it.
"""

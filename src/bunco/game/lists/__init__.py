"""Guest lists: taking one in, and comparing a later export with the night."""

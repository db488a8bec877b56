"""Each for herself: tables of two to eight, where every seat is a side."""

"""Reads and writes the files and lists that people bring."""

"""Runs notebooks, and remembers their outputs."""

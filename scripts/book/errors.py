"""Failures that are reported as a message, with no traceback."""


class BookError(Exception):
    """Something the user can put right."""

"""Failures and warnings that are reported as a message, with no traceback."""

import sys


class BookError(Exception):
    """Something the user can put right."""


def warn(message: str) -> None:
    print(f"algonote: warning: {message}", file=sys.stderr, flush=True)

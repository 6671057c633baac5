"""Runs steps of set-up behind a command."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from book import programs
from book.errors import BookError, warn

SECONDS_TO_UNWIND = 2


@contextmanager
def behind(job: Callable[[], None]) -> Iterator[None]:
    """Runs job during a block that ends the process, which can do without it."""

    def work() -> None:
        try:
            job()
        except Exception as error:
            if not programs.stopped.is_set():
                cause = error if isinstance(error, BookError | OSError) else repr(error)
                warn(f"{cause}\nThe next run tries this again.")

    # A daemon, since one that waits for another run's lock cannot be stopped.
    thread = threading.Thread(target=work, daemon=True)
    try:
        thread.start()
        yield
    finally:
        programs.stop_all()
        if thread.is_alive():
            thread.join(SECONDS_TO_UNWIND)

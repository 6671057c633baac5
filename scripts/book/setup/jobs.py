"""Runs steps of set-up side by side, or behind a command."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from book import programs
from book.errors import BookError, warn

Job = Callable[[], None]

SECONDS_TO_UNWIND = 2


def together(*jobs: Job) -> None:
    """A failure is raised once all have ended, so that the others' work is kept."""
    failures: list[Exception] = []
    threads = [_thread(job, failures.append) for job in jobs]
    try:
        for thread in threads:
            thread.start()
        for thread in threads:
            # Python misses a signal that comes just before an endless wait.
            while thread.is_alive():
                thread.join(0.1)
    except KeyboardInterrupt:
        _stop(threads)
        raise
    if failures:
        raise failures[0]


@contextmanager
def behind(job: Job) -> Iterator[None]:
    """Runs job during a block that ends the process, which can do without it."""

    def report(error: Exception) -> None:
        if not programs.stopped.is_set():
            cause = error if isinstance(error, BookError | OSError) else repr(error)
            warn(f"{cause}\nThe next run tries this again.")

    thread = _thread(job, report)
    try:
        thread.start()
        yield
    finally:
        _stop([thread])


def _thread(job: Job, fail: Callable[[Exception], None]) -> threading.Thread:
    def work() -> None:
        try:
            job()
        except Exception as error:
            fail(error)

    # A daemon, since one that waits for another run's lock cannot be stopped.
    return threading.Thread(target=work, daemon=True)


def _stop(threads: list[threading.Thread]) -> None:
    programs.stop_all()
    for thread in filter(threading.Thread.is_alive, threads):
        thread.join(SECONDS_TO_UNWIND)

"""Works on two notebooks at once. A cell's time is mostly linking, which uses one core."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event
from typing import TypeVar

from nbformat import NotebookNode

from book.executing import go_inputs

Item = TypeVar("Item")
Result = TypeVar("Result")


def width(all_notebooks: Sequence[NotebookNode]) -> int:
    """One at a time where a notebook may write a file for a later one."""
    return 1 if any(map(go_inputs.reaches_outside, all_notebooks)) else min(2, os.cpu_count() or 1)


@contextmanager
def started(
    work: Callable[[Item, Event], Result], items: Sequence[Item], at_once: int
) -> Iterator[list[Future[Result]]]:
    """Leaving, as on a failure or Ctrl-C, sets the event and waits for the work to notice."""
    stop = Event()
    pool = ThreadPoolExecutor(at_once)
    try:
        yield [pool.submit(work, item, stop) for item in items]
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)

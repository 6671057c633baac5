"""Removes what a contest program could notice of running in 32-bit WebAssembly."""

import array
import builtins
import io
import operator
import os
import sys
import threading
import types
from collections.abc import Callable
from typing import Any, NoReturn

import deep_recursion

DEFAULT_RECURSION_LIMIT = 1000
# More frames than any memory holds, with room to add some.
LARGEST_RECURSION_LIMIT = 2**30
BUFFER = 1 << 13

_set_limit = sys.setrecursionlimit


def install(
    deep: bool,
    unbuffered: bool,
    spare_frames: int,
    exit_now: Callable[[int], NoReturn],
    thread_failed: Callable[[BaseException], None],
) -> None:
    _open_streams(unbuffered)
    if deep:
        deep_recursion.install()
    _limit_recursion(spare_frames)
    _replace(sys, maxsize=2**63 - 1)
    _replace(os, _exit=exit_now)
    _replace(array, array=Array)
    _replace(builtins, exit=_quit, quit=_quit)
    _run_threads_in_place(thread_failed)
    sys.modules["resource"] = _resource_module()
    sys.meta_path[:] = [finder for finder in sys.meta_path if type(finder).__name__ != "JsFinder"]


def lift_recursion_limit() -> None:
    _set_limit(LARGEST_RECURSION_LIMIT)


def _replace(owner: object, **values: object) -> None:
    for name, value in values.items():
        setattr(owner, name, value)


def _open_streams(unbuffered: bool) -> None:
    stdin = io.TextIOWrapper(io.BufferedReader(io.FileIO(0, "r", False), BUFFER), "utf-8")
    # Unbuffered, each step is seen to print.
    file = io.FileIO(1, "w", False)
    output = file if unbuffered else io.BufferedWriter(file, BUFFER)
    stdout = io.TextIOWrapper(output, "utf-8", write_through=unbuffered)
    stderr = io.TextIOWrapper(io.FileIO(2, "w", False), "utf-8", "replace", line_buffering=True)
    _replace(sys, stdin=stdin, stdout=stdout, stderr=stderr)
    _replace(sys, __stdin__=stdin, __stdout__=stdout, __stderr__=stderr)


def _limit_recursion(spare_frames: int) -> None:
    """Lets the program make exactly as many calls as its limit says, above the spare frames."""
    get_limit = sys.getrecursionlimit
    _set_limit(DEFAULT_RECURSION_LIMIT + spare_frames)
    readers_limit = DEFAULT_RECURSION_LIMIT

    def set_readers_limit(limit: int) -> None:
        nonlocal readers_limit
        if operator.index(limit) >= 2**31:
            raise OverflowError("the recursion limit does not fit in a C int")
        spare = get_limit() - min(readers_limit, LARGEST_RECURSION_LIMIT)
        _set_limit(min(limit, LARGEST_RECURSION_LIMIT) + spare)
        readers_limit = limit

    _replace(sys, setrecursionlimit=set_readers_limit, getrecursionlimit=lambda: readers_limit)


def _quit(code: Any = None) -> NoReturn:
    raise SystemExit(code)


def _run_threads_in_place(failed: Callable[[BaseException], None]) -> None:
    """Programs start a thread only to get a large stack."""

    def start(thread: threading.Thread) -> None:
        try:
            thread.run()
        except SystemExit:
            pass
        except Exception as error:
            failed(error)

    _replace(threading, stack_size=lambda size=0: 0)
    _replace(threading.Thread, start=start, join=lambda self, timeout=None: None)


def _resource_module() -> types.ModuleType:
    module = types.ModuleType("resource")
    _replace(module, RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1)
    _replace(module, getrlimit=lambda kind: (-1, -1), setrlimit=lambda kind, limits: None)
    return module


class Array(array.array):  # type: ignore[type-arg]
    """Gives C's long its 64 bits."""

    def __new__(cls, code: str, *items: Any) -> "Array":
        return super().__new__(cls, {"l": "q", "L": "Q"}.get(code, code), *items)

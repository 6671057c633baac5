"""Removes what a contest program could notice of running in 32-bit WebAssembly."""

import array
import builtins
import io
import os
import sys
import threading
import types
from collections.abc import Callable
from typing import Any, NoReturn

import deep_recursion

DEFAULT_RECURSION_LIMIT = 1000
# More frames than any judge's memory holds.
LARGEST_RECURSION_LIMIT = 4_000_000
HARNESS_FRAMES = 20
BUFFER = 1 << 16

thread_errors: list[BaseException] = []


def install(deep: bool, exit_now: Callable[[int], NoReturn]) -> None:
    _open_streams()
    _limit_recursion(deep_recursion.FRAMES_PER_CALL if deep else 1)
    if deep:
        deep_recursion.install()
    _replace(sys, maxsize=2**63 - 1)
    _replace(os, _exit=exit_now)
    _replace(array, array=_Array)
    _replace(builtins, exit=_quit, quit=_quit)
    # Programs start a thread only to get a large stack.
    _replace(threading, stack_size=lambda size=0: 0)
    _replace(threading.Thread, start=_run_thread, join=lambda self, timeout=None: None)
    sys.modules["resource"] = _resource_module()
    sys.meta_path[:] = [finder for finder in sys.meta_path if type(finder).__name__ != "JsFinder"]


def _replace(owner: object, **values: object) -> None:
    for name, value in values.items():
        setattr(owner, name, value)


def _open_streams() -> None:
    stdin = io.TextIOWrapper(io.BufferedReader(io.FileIO(0, "r", False), BUFFER), "utf-8")
    stdout = io.TextIOWrapper(io.BufferedWriter(io.FileIO(1, "w", False), BUFFER), "utf-8")
    stderr = io.TextIOWrapper(io.FileIO(2, "w", False), "utf-8", "replace", line_buffering=True)
    _replace(sys, stdin=stdin, stdout=stdout, stderr=stderr)
    _replace(sys, __stdin__=stdin, __stdout__=stdout, __stderr__=stderr)


def _limit_recursion(frames_per_call: int) -> None:
    set_limit = sys.setrecursionlimit

    def set_readers_limit(limit: int) -> None:
        capped = min(limit.__index__(), LARGEST_RECURSION_LIMIT)
        set_limit(capped * frames_per_call + HARNESS_FRAMES)
        _replace(sys, getrecursionlimit=lambda: limit)

    _replace(sys, setrecursionlimit=set_readers_limit)
    set_readers_limit(DEFAULT_RECURSION_LIMIT)


def _quit(code: Any = None) -> NoReturn:
    raise SystemExit(code)


def _run_thread(thread: threading.Thread) -> None:
    try:
        thread.run()
    except SystemExit:
        pass
    except Exception as error:
        thread_errors.append(error)


def _resource_module() -> types.ModuleType:
    module = types.ModuleType("resource")
    _replace(module, RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1)
    _replace(module, getrlimit=lambda kind: (-1, -1), setrlimit=lambda kind, limits: None)
    return module


class _Array(array.array):  # type: ignore[type-arg]
    """Gives C's long its 64 bits."""

    def __new__(cls, code: str, *items: Any) -> "_Array":
        return super().__new__(cls, {"l": "q", "L": "Q"}.get(code, code), *items)

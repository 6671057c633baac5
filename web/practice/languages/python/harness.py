"""Runs the reader's program inside Pyodide. The worker restores memory before each call."""

import ast
import atexit
import contextlib
import io
import json
import linecache
import os
import random
import sys
import traceback
import types
from typing import NoReturn

import like_a_judge
import recorder

FILE = "main.py"
SHOWN_FRAMES = 12
LONGEST_MESSAGE = 200
# Some judges have these.
LIBRARIES = {"numpy", "scipy", "sympy", "networkx", "numba", "sortedcontainers", "__pypy__"}

_code: types.CodeType
_calls: recorder.Recorder | None = None
_main = types.ModuleType("__main__")


def prepare() -> None:
    """Compiles standard input, and reports only if that fails."""
    global _code
    with io.FileIO(0, closefd=False) as file:
        source = file.read().decode()
    linecache.cache[FILE] = (len(source), None, source.splitlines(keepends=True), FILE)
    try:
        _code = compile(source, FILE, "exec", dont_inherit=True)
    except SyntaxError as error:
        message = "".join(traceback.format_exception_only(error))
        _report({"status": "error", "message": message, "line": error.lineno or 1})
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            _import_early([alias.name for alias in node.names])
        elif isinstance(node, ast.ImportFrom) and node.module:
            _import_early([node.module])


def run(deep: int, max_calls: int, events: int) -> NoReturn:
    global _calls
    like_a_judge.install(deep=bool(deep), exit_now=_exit)
    random.seed()
    sys.argv = [FILE]
    _main.__file__ = FILE
    sys.modules["__main__"] = _main
    if max_calls:
        _calls = recorder.Recorder(_code, max_calls, bool(events), on_cap=lambda: _exit(0))
    try:
        exec(_code, vars(_main))
        atexit._run_exitfuncs()
    except SystemExit as request:
        atexit._run_exitfuncs()
        if request.code is None or isinstance(request.code, int):
            _exit(request.code or 0)
        print(request.code, file=sys.stderr)
        _exit(1)
    except BaseException as error:
        _fail(error)
    # A judge sees only the output of a thread that died, so that alone may still be right.
    if like_a_judge.thread_errors and not isinstance(like_a_judge.thread_errors[0], EOFError):
        _fail(like_a_judge.thread_errors[0])
    _exit(0)


def _import_early(modules: list[str]) -> None:
    """The library has no bytecode, so importing in every run would be slow."""
    for module in modules:
        if module.partition(".")[0] in sys.stdlib_module_names - {"this", "antigravity"}:
            with contextlib.suppress(Exception):
                __import__(module)


def _exit(code: int) -> NoReturn:
    _finish({"code": int(code)})


def _fail(error: BaseException) -> NoReturn:
    frames = [
        (frame, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == FILE
    ][-SHOWN_FRAMES:]
    lines = ["Traceback (most recent call last):\n"]
    lines += traceback.StackSummary.extract(iter(frames)).format()
    lines += traceback.format_exception_only(error)
    _flush()
    with contextlib.suppress(OSError):
        os.write(2, "".join(lines).encode(errors="replace"))
    exception = {
        "kind": type(error).__name__,
        "text": str(error)[:LONGEST_MESSAGE],
        "line": frames[-1][1] if frames else None,
        "missing": _missing_module(error),
    }
    _finish({"exception": exception})


def _missing_module(error: BaseException) -> str | None:
    if not isinstance(error, ModuleNotFoundError):
        return None
    name = (error.name or "").partition(".")[0]
    return name if name in sys.stdlib_module_names | LIBRARIES else None


def _flush() -> None:
    own_files = [value for value in vars(_main).values() if isinstance(value, io.IOBase)]
    for file in [*own_files, sys.stdout, sys.__stdout__, sys.stderr]:
        with contextlib.suppress(AttributeError, OSError, ValueError):
            file.flush()  # type: ignore[union-attr]


def _finish(report: dict[str, object]) -> NoReturn:
    if _calls:
        report["recorded"] = _calls.summary()
    _flush()
    _report(report)


def _report(report: dict[str, object]) -> NoReturn:
    os.write(os.open("/dev/report", os.O_WRONLY), json.dumps(report).encode())
    raise AssertionError("the worker stops the interpreter on a report")

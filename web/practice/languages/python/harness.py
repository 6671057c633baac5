"""Runs the reader's program inside Pyodide. The worker restores memory before each call."""

import ast
import atexit
import contextlib
import gc
import io
import json
import linecache
import os
import random
import re
import signal
import sys
import traceback
import types
from collections import deque
from typing import NoReturn

import like_a_judge
import stepping

FILE = "main.py"
SHOWN_FRAMES = 12
LONGEST_MESSAGE = 200
# Some judges have these.
LIBRARIES = {"numpy", "scipy", "sympy", "networkx", "numba", "sortedcontainers", "__pypy__"}
# What the browser lacks, by the words of the exception that shows it.
LACKS = {
    r"index-sized|too large to convert to C|sys\.maxsize|(greater|less) than m..imum": (
        "브라우저의 Python은 길이와 인덱스가 32비트라서"
    ),
    r"can't start new thread|not implemented|[Nn]ot supported$|emscripten": (
        "브라우저에 없는 운영체제 기능을 써서"
    ),
}
# Python's own, for output that it could not flush.
UNFLUSHED_STATUS = 120

_source: str
_code: types.CodeType
_main = types.ModuleType("__main__")


def prepare() -> None:
    """Compiles standard input, and reports only if that fails."""
    global _source, _code
    with io.FileIO(0, closefd=False) as file:
        _source = source = file.read().decode()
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


def run(deep: int, stepped: int) -> NoReturn:
    # Below the program are this call and its caller.
    like_a_judge.install(
        bool(deep), bool(stepped), spare_frames=2, exit_now=_exit_now, thread_failed=_thread_failed
    )
    signal.signal(signal.SIGTERM, _stopped)
    random.seed()
    sys.argv = [FILE]
    _main.__file__ = FILE
    sys.modules["__main__"] = _main
    code = stepping.instrumented(_source, FILE) if stepped else _code
    try:
        exec(code, vars(_main))
        atexit._run_exitfuncs()
    except SystemExit as request:
        atexit._run_exitfuncs()
        if request.code is None or isinstance(request.code, int):
            _exit(request.code or 0)
        print(request.code, file=sys.stderr)
        _exit(1)
    except BaseException as error:
        _fail(error)
    _exit(0)


def _import_early(modules: list[str]) -> None:
    """The library has no bytecode, so importing in every run would be slow."""
    for module in modules:
        if module.partition(".")[0] in sys.stdlib_module_names - {"this", "antigravity"}:
            with contextlib.suppress(Exception):
                __import__(module)


def _exit_now(code: int) -> NoReturn:
    _finish({"code": int(code)})


def _exit(code: int) -> NoReturn:
    _exit_now(code if _flush() else UNFLUSHED_STATUS)


def _stopped(_signal: int, _frame: object) -> NoReturn:
    """The worker sends the signal at a limit, and knows the outcome."""
    with contextlib.suppress(Exception):
        sys.stdout.flush()
    _exit_now(0)


def _fail(error: BaseException) -> NoReturn:
    like_a_judge.lift_recursion_limit()
    _flush()
    _print_traceback(error)
    _finish({"code": 1, "error": _summary(error), "lacks": _lack(error)})


def _thread_failed(error: BaseException) -> None:
    """The program goes on, as on a judge, unless the fault is the browser's."""
    if _lack(error) or isinstance(error, MemoryError) or str(error).startswith("Stack overflow"):
        _fail(error)
    _print_traceback(error)


def _print_traceback(error: BaseException) -> None:
    calls = traceback.walk_tb(error.__traceback__)
    own = deque((call for call in calls if call[0].f_code.co_filename == FILE), SHOWN_FRAMES)
    lines = ["Traceback (most recent call last):\n"]
    lines += traceback.StackSummary.extract(iter(own)).format()
    lines += traceback.format_exception_only(error)
    with contextlib.suppress(OSError):
        os.write(2, "".join(lines).encode(errors="replace"))


def _summary(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"[:LONGEST_MESSAGE]


def _lack(error: BaseException) -> str | None:
    """Why a judge's Python might not have raised it."""
    if isinstance(error, ModuleNotFoundError):
        name = (error.name or "").partition(".")[0]
        if name in sys.stdlib_module_names | LIBRARIES:
            return f"브라우저의 Python에는 {name} 모듈이 없어서"
    return next((why for words, why in LACKS.items() if re.search(words, _summary(error))), None)


def _flush() -> bool:
    """Flushes as Python does at its end: standard output, and then every file that is left."""
    is_flushed = True
    try:
        if sys.stdout is not None and not getattr(sys.stdout, "closed", False):
            sys.stdout.flush()
    except Exception:
        is_flushed = False
    kinds = (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)
    own_files = [value for value in vars(_main).values() if isinstance(value, io.IOBase)]
    for file in own_files + [file for file in gc.get_referrers(*kinds) if type(file) in kinds]:
        with contextlib.suppress(Exception):
            file.flush()
    return is_flushed


def _finish(report: dict[str, object]) -> NoReturn:
    like_a_judge.lift_recursion_limit()
    _report(report)


def _report(report: dict[str, object]) -> NoReturn:
    os.write(os.open("/dev/report", os.O_WRONLY), json.dumps(report).encode())
    raise AssertionError("the worker stops the interpreter on a report")

"""Runs other programs."""

import os
import shutil
import signal
import subprocess
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NoReturn

from book import paths
from book.errors import BookError

BROWSER = {"GOOS": "js", "GOARCH": "wasm"}

stopped = threading.Event()
_running: set[int] = set()
# Held until a new program is listed, so that stop_all cannot miss it.
_starting = threading.Lock()


def run(
    *command: str | Path,
    cwd: Path = paths.ROOT,
    env: Mapping[str, str] | None = None,
    given: str | None = None,
) -> str:
    """Returns the program's standard output. Its errors go to the terminal."""
    if not shutil.which(command[0]):
        raise BookError(f"install {command[0]} and put it on PATH")
    with ExitStack() as ending:
        with _starting, _interrupt_put_off():
            if stopped.is_set():
                raise BookError("stopped")
            # In a session of its own it is spared Ctrl-C, which Quarto answers with a traceback.
            process = subprocess.Popen(
                command,
                cwd=cwd,
                env={**os.environ, **(env or {})},
                stdin=None if given is None else subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
                start_new_session=True,
            )
            _running.add(process.pid)
            ending.enter_context(process)
            ending.callback(_end, process)
        printed = process.communicate(given)[0]
    if process.returncode != 0:
        raise BookError(f"`{' '.join(map(str, command))}` failed\n{printed}".strip())
    return printed


@contextmanager
def _interrupt_put_off() -> Iterator[None]:
    """Ctrl-C amid a program's start would leave it running, and known to nobody."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    heard: list[int] = []
    usual = signal.signal(signal.SIGINT, lambda number, _: heard.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
        if heard:
            signal.raise_signal(signal.SIGINT)


def _end(process: subprocess.Popen[str]) -> None:
    if process.returncode is None:
        _kill(process.pid)
    _running.discard(process.pid)


def stop_all() -> None:
    """Ends the programs of every thread, and lets none start. Only one thread hears Ctrl-C."""
    with _starting:
        stopped.set()
    for pid in list(_running):
        _kill(pid)


def _kill(pid: int) -> None:
    with suppress(ProcessLookupError):
        os.killpg(pid, signal.SIGKILL)


def replace_process(command: Sequence[str]) -> NoReturn:
    os.execvp(command[0], list(command))

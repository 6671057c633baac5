"""Runs other programs."""

import os
import shutil
import signal
import subprocess
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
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
    with _starting:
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
    with process:
        try:
            printed = process.communicate(given)[0]
        except KeyboardInterrupt:
            _kill(process.pid)
            raise
        finally:
            _running.discard(process.pid)
    if process.returncode != 0:
        raise BookError(f"`{' '.join(map(str, command))}` failed\n{printed}".strip())
    return printed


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

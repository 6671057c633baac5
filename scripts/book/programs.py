"""Runs other programs."""

import os
import shutil
import signal
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from book import paths
from book.errors import BookError

BROWSER = {"GOOS": "js", "GOARCH": "wasm"}


def run(
    *command: str | Path,
    cwd: Path = paths.ROOT,
    env: Mapping[str, str] | None = None,
    given: str | None = None,
) -> str:
    """Returns the program's standard output. Its errors go to the terminal."""
    if not shutil.which(command[0]):
        raise BookError(f"install {command[0]} and put it on PATH")
    # In a session of its own it is spared Ctrl-C, which Quarto answers with a traceback.
    with subprocess.Popen(
        command,
        cwd=cwd,
        env={**os.environ, **(env or {})},
        stdin=None if given is None else subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            printed = process.communicate(given)[0]
        except KeyboardInterrupt:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            raise
    if process.returncode != 0:
        raise BookError(f"`{' '.join(map(str, command))}` failed\n{printed}".strip())
    return printed


def replace_process(command: Sequence[str]) -> NoReturn:
    os.execvp(command[0], list(command))

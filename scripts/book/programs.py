"""Runs other programs."""

import os
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NoReturn

from book import paths
from book.errors import BookError

BROWSER = {"GOOS": "js", "GOARCH": "wasm"}


def run(*command: str | Path, cwd: Path = paths.ROOT, env: Mapping[str, str] | None = None) -> str:
    """Returns the program's standard output. Its errors go to the terminal."""
    if not shutil.which(command[0]):
        raise BookError(f"install {command[0]} and put it on PATH")
    result = subprocess.run(
        command,
        cwd=cwd,
        env={**os.environ, **(env or {})},
        stdout=subprocess.PIPE,
        text=True,
        check=False,
    )
    if result.returncode != 0:
        raise BookError(f"`{' '.join(map(str, command))}` failed\n{result.stdout}".strip())
    return result.stdout


def replace_process(command: Sequence[str]) -> NoReturn:
    os.execvp(command[0], list(command))

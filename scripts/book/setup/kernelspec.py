"""Our own spec for the GoNB kernel."""

import json
import os
from pathlib import Path

from book import files, paths, programs

METADATA = {"display_name": "Go (algonote)", "language": "go", "name": paths.KERNEL_NAME}
# Holds the go through which the kernel builds a cell.
CELLS_GO = paths.SCRIPTS / "cells"
QUICK_LINK = "'-ldflags=-s -w'"


def build_settings() -> dict[str, str]:
    """Most of a cell's time is linking, which is quicker without C or debug tables."""
    own_flags = programs.run("go", "env", "GOFLAGS")
    # A registered kernel runs set-up with these settings already made.
    own_flags = own_flags.replace(QUICK_LINK, "").strip()
    return {"CGO_ENABLED": "0", "GOFLAGS": f"{own_flags} {QUICK_LINK}".strip()}


def write() -> None:
    """The spec holds absolute paths, so it is written anew on every run."""
    go_bin = Path(programs.run("go", "env", "GOROOT").strip()) / "bin"
    paths.CELL_PROGRAMS.mkdir(parents=True, exist_ok=True)
    spec = {
        "argv": [
            str(paths.SCRIPTS / "kernel.sh"),
            str(paths.BIN / "gonb"),
            "-kernel={connection_file}",
            f"-go_work={paths.ROOT}",
            # GoNB would repeat every cell's errors in the terminal.
            "-logtostderr=false",
            "-stderrthreshold=FATAL",
            f"-log_file={os.devnull}",
        ],
        "display_name": METADATA["display_name"],
        "language": METADATA["language"],
        "interrupt_mode": "message",
        "env": {
            "PATH": os.pathsep.join([*map(_literal, (CELLS_GO, paths.BIN, go_bin)), "${PATH}"]),
            "ALGONOTE_GO": _literal(go_bin / "go"),
            "GOWORK": "",
            "ALGONOTE_PROGRAMS": _literal(paths.CELL_PROGRAMS),
            **build_settings(),
        },
    }
    files.write_atomically(
        paths.KERNEL / "kernel.json", json.dumps(spec, indent=2, ensure_ascii=False).encode()
    )


def _literal(path: Path) -> str:
    """Jupyter expands $NAME in the values of a spec's environment."""
    return str(path).replace("$", "$$")

"""Installs web/renderer where JupyterLab and Notebook 7 look for prebuilt extensions."""

import json
from pathlib import Path

from book import files, paths

SOURCE = paths.ROOT / "web" / "renderer" / "remoteEntry.js"


def write(folder: Path = paths.RENDERER) -> None:
    entry = f"static/{SOURCE.name}"
    # Jupyter lets a browser keep an extension for a year, but reads this file for every page.
    build = {"load": f"{entry}?v={files.digest([SOURCE])[:16]}", "mimeExtension": "./figure"}
    package = {
        "name": paths.KERNEL_NAME,
        "version": "1.0.0",
        "description": "Draws algonote's figures.",
        "license": "MIT",
        "jupyterlab": {"mimeExtension": True, "_build": build},
    }
    files.write_atomically(folder / entry, SOURCE.read_bytes())
    files.write_atomically(folder / "package.json", json.dumps(package, indent=2).encode())

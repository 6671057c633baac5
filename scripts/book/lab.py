"""`make lab`: starts JupyterLab with the book's settings."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from book import paths, programs, trust
from book.errors import BookError

GUIDE = "00-guide.ipynb"
SETTINGS = paths.SCRIPTS / "jupyter"


def start(folder: Path, arguments: Sequence[str]) -> NoReturn:
    if not folder.is_dir():
        raise BookError(f"there is no folder at {paths.shown(folder)}")
    trust.sign_shipped(folder)
    os.environ["JUPYTER_CONFIG_PATH"] = str(SETTINGS)
    first_page = f"/lab/tree/{GUIDE}" if (folder / GUIDE).exists() else "/lab"
    # Not the jupyter-lab script: its first line names the place where it was installed.
    jupyterlab = [sys.executable, "-E", "-s", "-P", "-X", "utf8", "-m", "jupyterlab"]
    programs.replace_process(
        [
            *jupyterlab,
            f"--ServerApp.root_dir={folder}",
            f"--LabApp.default_url={first_page}",
            f"--LabApp.app_settings_dir={SETTINGS}",
            *arguments,
        ]
    )

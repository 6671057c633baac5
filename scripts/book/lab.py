"""`make lab`: starts JupyterLab with the book's settings."""

import os
from collections.abc import Sequence
from pathlib import Path

from book import paths, trust
from book.errors import BookError

GUIDE = "00-guide.ipynb"
SETTINGS = paths.SCRIPTS / "jupyter"


def start(folder: Path, arguments: Sequence[str]) -> None:
    if not folder.is_dir():
        raise BookError(f"there is no folder at {paths.shown(folder)}")
    trust.sign_shipped(folder)
    os.environ["JUPYTER_CONFIG_PATH"] = str(SETTINGS)
    first_page = f"/lab/tree/{GUIDE}" if (folder / GUIDE).exists() else "/lab"
    # Imported late: JupyterLab reads its folders from the environment on import.
    from jupyterlab.labapp import LabApp

    LabApp.launch_instance(
        [
            f"--ServerApp.root_dir={folder}",
            f"--LabApp.default_url={first_page}",
            f"--LabApp.app_settings_dir={SETTINGS}",
            *arguments,
        ]
    )

"""`make lab`: starts JupyterLab with the book's settings."""

import os
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from book import paths
from book.errors import BookError
from book.executing import cell_programs
from book.reading import reader, trust
from book.reading.notes import GUIDE
from book.setup import environment, install, jobs

SETTINGS = paths.SCRIPTS / "jupyter"


def start(folder: Path, arguments: Sequence[str], with_completion: bool) -> None:
    if folder.resolve() == paths.COPIES.resolve():
        reader.update()
        folder = paths.COPIES
        arguments = [
            "--ServerApp.contents_manager_class=book.reading.contents.CopiesManager",
            *arguments,
        ]
    elif folder.is_dir():
        trust.sign_listed(folder, trust.shipped().values())
    else:
        raise BookError(f"there is no folder at {paths.shown(folder)}")
    os.environ["JUPYTER_CONFIG_PATH"] = str(SETTINGS)
    first_page = f"/lab/tree/{GUIDE}" if (folder / GUIDE).exists() else "/lab"
    # Imported late: JupyterLab reads its folders from the environment on import.
    from jupyterlab.labapp import LabApp

    with jobs.behind(lambda: install.after_opening(with_completion)):
        LabApp.launch_instance(
            [
                f"--ServerApp.root_dir={folder}",
                f"--LabApp.default_url={first_page}",
                f"--LabApp.app_settings_dir={SETTINGS}",
                # A browser on Windows cannot open a file by its Linux path.
                *(["--ServerApp.use_redirect_file=False"] if environment.is_wsl() else []),
                *arguments,
            ]
        )
    dismiss_file_workers()


def dismiss_file_workers() -> None:
    """One whose request was cut short by the shutdown would keep the process alive for ever."""
    for thread in threading.enumerate():
        if thread.name == "AnyIO worker thread":
            thread.stop()  # type: ignore[attr-defined]


def before_save(model: dict[str, Any], **_: Any) -> None:
    """Jupyter's pre-save hook, named in jupyter_server_config.json."""
    if model.get("type") != "notebook" or "content" not in model:
        return
    # A server may run for weeks.
    cell_programs.prune()
    notebook = model["content"]
    # Jupyter would sign this mark but not write it, and so distrust the file next time.
    for cell in notebook["cells"]:
        if cell["cell_type"] != "code":
            cell["metadata"].pop("trusted", None)

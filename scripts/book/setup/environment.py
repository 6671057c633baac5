"""Points this process and its children at the checkout's own tools and Jupyter."""

import os
from pathlib import Path

from book import files, paths


def enter() -> None:
    for name in [name for name in os.environ if name.startswith("JUPYTER")]:
        del os.environ[name]
    os.environ.update(
        PATH=os.pathsep.join([str(paths.ENVS / "lab" / "bin"), os.environ["PATH"]]),
        # A go.work above the checkout would hide our modules.
        GOWORK="off",
        # Tells scripts/kernel.sh that set-up has been seen to.
        ALGONOTE_CHECKOUT=str(paths.ROOT),
        JUPYTER_CONFIG_DIR=str(paths.JUPYTER / "config"),
        JUPYTER_DATA_DIR=str(paths.JUPYTER / "data"),
        JUPYTER_RUNTIME_DIR=str(_runtime_folder()),
        JUPYTER_PATH=str(paths.JUPYTER_PATH),
    )
    (paths.JUPYTER / "data").mkdir(parents=True, exist_ok=True)
    # Without it Node would take JupyterLab's scripts for ES modules, as our package.json says.
    files.write_atomically(paths.ENVS / "package.json", b"{}")


def is_wsl() -> bool:
    return "WSL_DISTRO_NAME" in os.environ


def _runtime_folder() -> Path:
    """Jupyter wants private files there, which a Windows drive cannot hold."""
    return (Path.home() / ".cache" / "algonote" if is_wsl() else paths.JUPYTER) / "runtime"

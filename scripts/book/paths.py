"""Where things are. All that set-up installs is under STATE."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NOTEBOOKS = ROOT / "notebooks"
# The reader's own work: git ignores it, and `make clean` keeps it.
COPIES = ROOT / "my-notebooks"
THEME = NOTEBOOKS / "_theme"
SITE = ROOT / "site"
DIST = ROOT / "dist"
SCRIPTS = ROOT / "scripts"

STATE = ROOT / ".algonote"
BIN = STATE / "bin"
ENVS = STATE / "envs"
STAMPS = STATE / "stamps"

# Jupyter's settings and trust database belong to the user: `make clean` keeps them.
JUPYTER = STATE / "jupyter"
JUPYTER_PATH = STATE / "share"

KERNEL_NAME = "algonote"
KERNEL = JUPYTER_PATH / "kernels" / KERNEL_NAME
RENDERER = JUPYTER_PATH / "labextensions" / KERNEL_NAME
FIGURE_SCRIPT = KERNEL / "algonote.js"
FIGURE_ENGINE = KERNEL / "engine.bin"
# All of ECharts, for the kinds of chart that the figures' script leaves out.
FOREIGN_CHARTS = KERNEL / "echarts.js"
# Cells with figures of their own build themselves for the browser, into this folder.
CELL_PROGRAMS = KERNEL / "programs"


def shown(path: Path) -> str:
    """The path as a message gives it."""
    return str(path.relative_to(ROOT) if path.is_relative_to(ROOT) else path)

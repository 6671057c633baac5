"""`make kernel` and `make unkernel`: our kernel in the user's own Jupyter and in VS Code.

What is registered is links into the checkout, so there is no copy to grow stale.
"""

from contextlib import suppress
from pathlib import Path

from jupyter_core.paths import jupyter_data_dir

from book import paths
from book.errors import BookError
from book.setup import kernelspec

# Where a figure in VS Code looks for its script, from the notebook's folder upwards.
BESIDE_NOTEBOOKS = paths.KERNEL.relative_to(paths.ROOT)


def links(notebooks: Path | None) -> dict[Path, Path]:
    """Each link and its target. Ask before environment.enter hides the user's Jupyter."""
    own = Path(jupyter_data_dir())
    wanted = {
        own / target.relative_to(paths.JUPYTER_PATH): target
        for target in (paths.KERNEL, paths.RENDERER)
    }
    if notebooks and not notebooks.is_dir():
        raise BookError(f"there is no folder at {paths.shown(notebooks)}")
    if notebooks and notebooks != paths.ROOT:
        wanted[notebooks / BESIDE_NOTEBOOKS] = paths.KERNEL
    return wanted


def register(wanted: dict[Path, Path]) -> None:
    for link, target in wanted.items():
        if (link.exists() or link.is_symlink()) and not _is_ours(link, target):
            raise BookError(f"{link} was not made by `make kernel`; move it away and try again")
    for link, target in wanted.items():
        link.parent.mkdir(parents=True, exist_ok=True)
        link.unlink(missing_ok=True)
        link.symlink_to(target)
        print(f"Linked {link}")
    print(f"Choose the kernel {kernelspec.METADATA['display_name']}. `make unkernel` removes it.")


def remove(wanted: dict[Path, Path]) -> None:
    for link, target in wanted.items():
        if not _is_ours(link, target):
            found = "was not made by `make kernel`, and stays" if link.exists() else "is not there"
            print(f"{link} {found}")
            continue
        link.unlink()
        print(f"Removed {link}")
        if link.match(str(BESIDE_NOTEBOOKS)):
            with suppress(OSError):  # a folder that holds something else stays
                for folder in link.parents[: len(BESIDE_NOTEBOOKS.parents) - 1]:
                    folder.rmdir()


def _is_ours(link: Path, target: Path) -> bool:
    """Also if it leads into another checkout, or to where this one used to be."""
    return link.is_symlink() and link.readlink().match(str(target.relative_to(paths.ROOT)))

"""What a preview shows until its first build ends: the lessons, with their saved outputs."""

from dataclasses import replace
from pathlib import Path

from book import files, paths
from book.executing import cell_programs
from book.pages import edition
from book.pages.settings import Settings
from book.setup import install
from book.website import site
from book.website.practice import Practice


def write(settings: Settings, folder: Path) -> None:
    """Runs no cell and compiles no Go. A page waits for each file that is left empty."""
    install.for_reading()
    pages = dict(zip(settings.page_names, edition.saved_pages(settings), strict=True))
    cards_only = Practice(settings.folder, pages.values(), None)
    settings = replace(settings, has_kernel=False)
    site.render_pages(folder, settings, pages, cards_only)
    site.finish_pages(folder, settings, pages, cards_only)
    # Links, so that the figures move as soon as the build has made their engine.
    for asset in (paths.FIGURE_ENGINE, paths.FOREIGN_CHARTS):
        (folder / asset.name).symlink_to(asset)
    for cell in (cell for each in pages.values() for cell in each.notebook.cells):
        for program in cell_programs.named(cell):
            files.write_atomically(folder / "programs" / f"{program}.bin", b"")

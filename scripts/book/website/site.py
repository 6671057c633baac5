"""`make site`: publishes a folder of notebooks as a static site."""

import json
import shutil
import tempfile
from html import escape
from pathlib import Path
from urllib.parse import quote

from bs4 import BeautifulSoup

from book import files, notebooks, paths
from book.errors import BookError
from book.pages import edition, licenses, page, resources
from book.pages.page import Page
from book.pages.settings import Settings
from book.setup import quarto
from book.website import download, menus, mistakes, offline, output, rendering, search, site_links
from book.website.cells import Cells
from book.website.practice import Practice
from book.website.practice_assets import Offer

DOWNLOAD_LINK = '<p class="book-download"><a href="{}" download>노트북 내려받기</a></p>'
SEARCH_SCRIPT = paths.THEME / "search.js"


def build(settings: Settings, offer: Offer | None = None) -> None:
    """Touches the output folder only once the whole new site is ready."""
    folder, destination = settings.folder, settings.output
    if folder.is_relative_to(destination):
        raise BookError(
            f"{paths.shown(destination)} holds the notebooks; it is not a site made here"
        )
    if destination.exists() and not destination.is_dir():
        raise BookError(f"{paths.shown(destination)} is a file; the site needs a folder")
    executed = edition.pages(settings, settings.whole_book())
    pages = dict(zip(settings.page_names, executed, strict=True))
    practice = Practice(folder, pages.values(), offer or Offer())

    with tempfile.TemporaryDirectory() as temporary:
        site = Path(temporary, "site")
        render_pages(site, settings, pages, practice)
        _copy_figures(site, pages)
        finish_pages(site, settings, pages, practice)
        offline.write(site, settings)
        output.install(site, destination)
    print(f"Wrote {paths.shown(destination)}")


def render_pages(
    site: Path, settings: Settings, pages: dict[str, Page], practice: Practice
) -> None:
    """Creates site, with no engine or programs yet, in a temporary folder that it also works in."""
    project = site.with_name("project")
    rendering.render(project, _write_project(project, settings, pages, practice), site)
    for file in site.rglob("*.html"):
        file.write_text(menus.restore_signs(file.read_text()))
    for script in (paths.FIGURE_SCRIPT, SEARCH_SCRIPT):
        shutil.copy(script, site)
    # The mark names the encoding, which static hosts do not.
    (site / "licenses.txt").write_text(licenses.notices(), encoding="utf-8-sig")
    practice.copy_assets(site)


def _write_project(
    project: Path, settings: Settings, pages: dict[str, Page], practice: Practice
) -> list[str]:
    """Returns the sources of its pages."""
    quarto.copy_theme(project)
    shutil.copy(paths.NOTEBOOKS / "_quarto.yml", project)
    for name, source in pages.items():
        source.write_source(project / f"{name}.ipynb")
    problem_list = practice.write_source(project)
    listing = menus.for_quarto(settings, problem_list)
    (project / "_pages.yml").write_text(json.dumps(listing, ensure_ascii=False))
    return [f"{name}.ipynb" for name in pages] + problem_list


def _copy_figures(site: Path, pages: dict[str, Page]) -> None:
    shutil.copy(paths.FIGURE_ENGINE, site)
    for source in pages.values():
        programs = source.programs()
        # A program may draw such a chart for other inputs only.
        if programs or source.has_foreign_chart():
            shutil.copy(paths.FOREIGN_CHARTS, site)
        for program, content in programs.items():
            files.write_atomically(site / "programs" / f"{program}.bin", content)


def finish_pages(
    site: Path, settings: Settings, pages: dict[str, Page], practice: Practice
) -> None:
    downloads = {name: download.of(source) for name, source in pages.items()}
    for name, source in pages.items():
        files.write_atomically(site / _download(source), notebooks.serialize(downloads[name]))
    addresses = {resources.composed(pages[name].path.name): f"{name}.html" for name in pages}
    cells = Cells(settings, site)
    index = []
    for name, source in pages.items():
        file = site / f"{name}.html"
        document = source.finish(file.read_text())
        linked = site_links.resolve(document, source.path, addresses, site, settings)
        index += search.entries(document, file.name)
        mistakes.link(document)
        practice.add_cards(document, file.name)
        page.append(document, "#title-block-header", DOWNLOAD_LINK.format(quote(_download(source))))
        cells.equip(document, name, source, downloads[name], linked)
        _equip(document, "")
        if address := settings.address_of(source.path):
            page.append(document, "head", f'<link rel="canonical" href="{escape(address)}">')
        file.write_text(str(document))
    cells.write()
    index += practice.write_pages(site, _equip)
    (site / "search.json").write_text(json.dumps(index, ensure_ascii=False))


def _download(source: Page) -> str:
    return f"notebooks/{source.path.name}"


def _equip(document: BeautifulSoup, to_root: str) -> None:
    """Adds what every page has. to_root is the way from it to the site's root."""
    page.append(document, "head", _scripts(to_root) + offline.links(to_root))
    page.append(document, ".nav-footer-center", offline.markup(to_root))


def _scripts(to_root: str) -> str:
    figures, engine = _versioned(paths.FIGURE_SCRIPT), _versioned(paths.FIGURE_ENGINE)
    return (
        f'<script defer src="{to_root}{figures}" data-engine="{to_root}{engine}" data-links>'
        "</script>"
        f'<script defer src="{to_root}{_versioned(SEARCH_SCRIPT)}"></script>'
    )


def _versioned(asset: Path) -> str:
    """An address that changes with the content, so no browser pairs a new page with an old copy."""
    return f"{asset.name}?v={files.digest([asset])[:8]}"

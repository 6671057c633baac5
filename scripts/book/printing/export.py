"""`make export`: writes a notebook as one HTML file that works from disk."""

import base64
import html
import json
import mimetypes
import re
import shutil
import tempfile
from pathlib import Path

from bs4 import BeautifulSoup

from book import files, notebooks, paths
from book.errors import BookError
from book.pages import edition, leaks, licenses, page, resources, settings
from book.pages.page import Page
from book.pages.settings import Settings
from book.printing import style_sheets
from book.setup import quarto

BINARY = "application/octet-stream"
# Quarto would add one that has no name for a screen reader.
THEME_SWITCH = (
    '<a href="" class="top-right quarto-color-scheme-toggle d-print-none" aria-label="밝기 바꾸기" '
    'onclick="window.quartoToggleColorScheme(); return false"><i class="bi"></i></a>'
)


def export(path: Path | None, folder: Path, copy: str = "") -> None:
    path = named(path, "export")
    chosen = settings.load(path.parent, copy)
    [source] = edition.pages(chosen, [path])
    document = source.finish(_render(source))
    # Only the site's menus use this font, which would add a third of a megabyte.
    for style in document.select("style"):
        if 'font-family: "bootstrap-icons"' in style.get_text():
            style.decompose()
    page.append(document, "body", THEME_SWITCH)
    style_sheets.trim(document)
    page.append(document, "main", licenses_fold(licenses.notices()))
    save(standing_alone(document, source, chosen), folder, path.stem, ".html", chosen)


def named(path: Path | None, target: str) -> Path:
    if path is None:
        raise BookError(f"name a notebook: make {target} NB=notebooks/01-hanoi.ipynb")
    if not path.is_file():
        raise BookError(f"there is no notebook at {paths.shown(path)}")
    return path


def licenses_fold(notices: str) -> str:
    return (
        '<details class="book-licenses"><summary>이 파일에 쓰인 소프트웨어의 라이선스</summary>'
        f'<pre lang="en">{html.escape(notices)}</pre></details>'
    )


def standing_alone(document: BeautifulSoup, source: Page, chosen: Settings) -> bytes:
    """The page with its images, and all that its figures need."""
    _embed_files(document, source.path, chosen)
    page.append(document, "body", _figure_scripts(source, document))
    return str(document).encode()


def save(content: bytes, folder: Path, name: str, ending: str, chosen: Settings) -> None:
    """The teacher's copy never takes the name of the students'."""
    output = folder / f"{name}{'-teacher' * chosen.for_teacher}{ending}"
    files.write_atomically(output, content)
    print(f"Wrote {paths.shown(output)} ({len(content) / 1e6:.1f} MB)")


def _render(source: Page) -> str:
    with tempfile.TemporaryDirectory() as temporary:
        project = Path(temporary)
        quarto.copy_theme(project)
        shutil.copy(paths.THEME / "export.yml", project / "_quarto.yml")
        source.write_source(project / "page.ipynb")
        _expand_tabs(project / "page.ipynb")
        quarto.render(project)
        return (project / "page.html").read_text()


def _expand_tabs(file: Path) -> None:
    """Embedding the resources would turn them into spaces by their column in the HTML."""
    notebook = notebooks.read(file)
    for cell in notebook.cells:
        cell.source = cell.source.expandtabs(4)
    file.write_bytes(notebooks.serialize(notebook))


def _embed_files(document: BeautifulSoup, notebook: Path, chosen: Settings) -> None:
    for reference in resources.local(document, notebook):
        if reference.name.endswith(".ipynb"):
            # The other notebooks do not travel with the file.
            reference.tag.unwrap()
        elif reference.is_link:
            reference.give_up("does not travel with an exported file")
        elif file := reference.file():
            leaks.refuse_link(reference, chosen)
            kind = mimetypes.guess_type(file)[0] or BINARY
            reference.tag[reference.attribute] = f"data:{kind};base64,{_base64(file.read_bytes())}"
        else:
            reference.give_up("is not a file that can be found")


def _figure_scripts(source: Page, document: BeautifulSoup) -> str:
    programs = "".join(
        f'<script type="{BINARY}" data-program="{program}">{_base64(content)}</script>'
        for program, content in source.programs().items()
        # A problem's program has no compilers to work with here.
        if document.select_one(f'algo-figure[data-program="{program}"]')
    )
    engine = _base64(paths.FIGURE_ENGINE.read_bytes()) if _needs_engine(document) else ""
    charts = (
        f"<script>{inlined(paths.FOREIGN_CHARTS)}</script>" if source.has_foreign_chart() else ""
    )
    figures = inlined(paths.FIGURE_SCRIPT)
    return (
        f'{programs}{charts}<script data-engine="data:{BINARY};base64,{engine}">{figures}</script>'
    )


def inlined(script: Path) -> str:
    # Inside a script element, these would end it or keep it from ending.
    return re.sub(r"(?i)<(?=/script|!--)", r"\\x3C", script.read_text())


def _needs_engine(document: BeautifulSoup) -> bool:
    saved = document.select('algo-figure:not([data-program]) > script[type="application/json"]')
    views = (json.loads(script.string or "{}") for script in saved)
    return any(view.get("figure") and not view.get("program") for view in views)


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()

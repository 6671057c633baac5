"""`make site`: publishes a folder of notebooks as a static site."""

import json
import re
import shutil
import tempfile
import unicodedata
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from bs4 import BeautifulSoup

from book import cache, files, licenses, notebooks, page, paths, quarto
from book.errors import BookError
from book.execute import execute
from book.page import Page

# Also tells GitHub Pages to serve the folder as it is.
MARKER = ".nojekyll"

DOWNLOAD_LINK = '<p class="book-download"><a href="{}" download>노트북 내려받기</a></p>'
SCRIPTS = """
<script defer src="algonote.js" data-links></script>
<script defer src="search.js"></script>
"""


def build(folder: Path, output: Path) -> None:
    """Replaces output only once the whole new site is ready."""
    if output.exists() and any(output.iterdir()) and not (output / MARKER).exists():
        raise BookError(f"{paths.shown(output)} is not a site made here; move it away first")
    names = page_names(notebooks.find(folder))
    if not names:
        raise BookError(f"there are no notebooks in {paths.shown(folder)}")
    pages = {
        name: _executed(path, f"[{number}/{len(names)}]")
        for number, (name, path) in enumerate(names.items(), 1)
    }

    print("Rendering the pages", flush=True)
    with tempfile.TemporaryDirectory() as temporary:
        project = Path(temporary)
        _write_project(project, folder, pages)
        quarto.render(project)
        _finish(project / "_site", pages)
        files.replace_folder(output, project / "_site")
    print(f"Wrote {paths.shown(output)}")


def page_names(found: list[Path]) -> dict[str, Path]:
    """Gives each notebook a name that is safe in an address. The first is the front page."""
    names: dict[str, Path] = {}
    for path in found:
        words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", path.stem).lower())
        name = stem = ("-".join(words) or "page") if names else "index"
        copies = 1
        while name in names:
            copies += 1
            name = f"{stem}-{copies}"
        names[name] = path
    return names


def _executed(path: Path, progress: str) -> Page:
    notebook = notebooks.read(path)
    entry = cache.entry(notebook, path)
    if entry.exists():
        print(progress, path.name, "is unchanged", flush=True)
        cache.restore(entry, notebook)
    else:
        print(progress, "Executing", path.name, flush=True)
        execute(notebook, path)
        cache.save(entry, notebook)
    return Page(path, notebook)


def _write_project(project: Path, folder: Path, pages: dict[str, Page]) -> None:
    for file in notebooks.resources(folder):
        copy = project / file.relative_to(folder)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, copy)
    quarto.copy_theme(project)
    shutil.copy(paths.NOTEBOOKS / "_quarto.yml", project)
    for name, source in pages.items():
        source.write_source(project / f"{name}.ipynb")
    contents = [f"{name}.ipynb" for name in pages]
    listing = {"project": {"render": contents}, "website": {"sidebar": {"contents": contents}}}
    (project / "_pages.yml").write_text(json.dumps(listing, ensure_ascii=False))


def _finish(site: Path, pages: dict[str, Page]) -> None:
    addresses = {_normal(source.path.name): f"{name}.html" for name, source in pages.items()}
    (site / "notebooks").mkdir(exist_ok=True)
    for name, source in pages.items():
        download = f"notebooks/{source.path.name}"
        (site / download).write_bytes(notebooks.serialize(source.notebook))

        file = site / f"{name}.html"
        document = page.parse(file.read_text())
        _link_pages(document, addresses)
        page.append(document, "#title-block-header", DOWNLOAD_LINK.format(quote(download)))
        page.append(document, "head", SCRIPTS)
        file.write_text(source.finish(document))

    for asset in (paths.FIGURE_SCRIPT, paths.FIGURE_ENGINE, paths.THEME / "search.js"):
        shutil.copy(asset, site)
    # The mark names the encoding, which static hosts do not.
    (site / "licenses.txt").write_text(licenses.notices(), encoding="utf-8-sig")
    (site / MARKER).touch()


def _link_pages(document: BeautifulSoup, addresses: dict[str, str]) -> None:
    """A link to another notebook leads to that notebook's page."""
    for link in document.select("main a[href]"):
        target = urlsplit(str(link["href"]))
        if not target.netloc and (address := addresses.get(_normal(unquote(target.path)))):
            link["href"] = target._replace(path=quote(address)).geturl()


def _normal(name: str) -> str:
    """macOS may store Hangul in file names as separate letters."""
    return unicodedata.normalize("NFC", name.removeprefix("./"))

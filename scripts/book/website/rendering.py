"""Keeps what Quarto made of a site's pages, so that it renders only those that changed."""

import hashlib
import io
import json
import os
import re
import shutil
import zipfile
from contextlib import suppress
from pathlib import Path

from book import files, paths
from book.setup import quarto

FOLDER = paths.STATE / "cache" / "rendered"
MOST_KEPT = 24
VERSION = 1
# Quarto names a compiled style sheet by its content.
STYLE_SHEET = re.compile(r"site_libs/[\w/-]+-[0-9a-f]{32}(?:\.min)?\.css")


def render(project: Path, sources: list[str], site: Path) -> None:
    """Writes into site what rendering all the sources of project would."""
    settings = [file for file in _files(project) if file.suffix not in (".ipynb", ".scss")]
    outlines = {source: _outline(project / source) for source in sources}
    # What every page shows of the others.
    frame = json.dumps([VERSION, quarto.version(), _digests(project, settings), outlines])
    archive = FOLDER / hashlib.sha256(frame.encode()).hexdigest()
    wanted = {
        "pages": _digests(project, [project / source for source in sources]),
        "styles": _digests(project, sorted(project.rglob("*.scss"))),
    }
    kept = _unpack(archive, site)
    stale = [source for source in sources if kept["pages"].get(source) != wanted["pages"][source]]
    if kept["styles"] != wanted["styles"] and len(stale) < len(sources):
        stale += _restyle(project, [source for source in sources if source not in stale], site)
    # Starting Quarto for a page costs about as much as rendering two.
    if len(stale) * 3 > len(sources):
        print("Rendering the pages", flush=True)
        quarto.render(project)
        shutil.rmtree(site)
        (project / "_site").rename(site)
    elif stale:
        print("Rendering", ", ".join(map(_page, stale)), flush=True)
        for source in outlines.keys() - stale:
            # Quarto reads every page for its title.
            (project / source).write_text(outlines[source])
        for source in stale:
            _render_one(project, source, site)
    if kept != wanted:
        _pack(site, wanted, archive)
    # The archives that were used last are the ones kept.
    with suppress(FileNotFoundError):
        os.utime(archive)


def _page(source: str) -> str:
    return source.removesuffix(".ipynb") + ".html"


def _files(folder: Path) -> list[Path]:
    return sorted(filter(Path.is_file, folder.rglob("*")))


def _digests(project: Path, found: list[Path]) -> dict[str, str]:
    return {
        file.relative_to(project).as_posix(): hashlib.sha256(file.read_bytes()).hexdigest()
        for file in found
    }


def _outline(source: Path) -> str:
    """The notebook with only what can give it a title."""
    notebook = json.loads(source.read_bytes())
    first, *others = notebook["cells"]
    heading = "".join(first["source"]).partition("\n")[0]
    notebook["cells"] = [
        {**first, "source": [heading], "attachments": {}},
        *(cell for cell in others if "".join(cell["source"]).lstrip().startswith("---")),
    ]
    return json.dumps(notebook)


def _render_one(project: Path, source: str, site: Path) -> None:
    quarto.render(project / source)
    made = project / "_site"
    shutil.copy(made / _page(source), site / _page(source))
    images = source.removesuffix(".ipynb") + "_files"
    shutil.rmtree(site / images, ignore_errors=True)
    for folder in (images, "site_libs"):
        if (made / folder).exists():
            shutil.copytree(made / folder, site / folder, dirs_exist_ok=True)


def _restyle(project: Path, sources: list[str], site: Path) -> list[str]:
    """Renders one page, and gives the others its new style sheets. Returns those it cannot."""
    print("Compiling the styles", flush=True)
    sample = min(sources, key=lambda source: (project / source).stat().st_size)
    before = {source: (site / _page(source)).read_text() for source in sources}
    _render_one(project, sample, site)
    after = (site / _page(sample)).read_text()
    renamed = dict(zip(*map(STYLE_SHEET.findall, (before[sample], after)), strict=False))

    def restyled(page: str) -> str:
        return STYLE_SHEET.sub(lambda name: renamed.get(name[0], name[0]), page)

    if restyled(before[sample]) != after:
        return sources
    for name in renamed.keys() - renamed.values():
        (site / name).unlink()
    for source, page in before.items():
        (site / _page(source)).write_text(restyled(page))
    return [source for source in sources if set(STYLE_SHEET.findall(before[source])) - {*renamed}]


def _unpack(archive: Path, site: Path) -> dict[str, dict[str, str]]:
    """Returns what the pages were made from."""
    site.mkdir()
    try:
        with zipfile.ZipFile(archive) as kept:
            kept.extractall(site)
            made_from: dict[str, dict[str, str]] = json.loads(kept.read(".made-from"))
    except (FileNotFoundError, zipfile.BadZipFile):
        return {"pages": {}, "styles": {}}
    (site / ".made-from").unlink()
    return made_from


def _pack(site: Path, made_from: dict[str, dict[str, str]], archive: Path) -> None:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", strict_timestamps=False) as packed:
        packed.writestr(".made-from", json.dumps(made_from))
        for file in _files(site):
            packed.write(file, file.relative_to(site))
    with files.lock("rendered"):
        files.write_atomically(archive, content.getvalue())
        for old in sorted(FOLDER.iterdir(), key=lambda file: file.stat().st_mtime)[:-MOST_KEPT]:
            old.unlink()

"""Chooses the files that a site's cells may read: those that its published code names."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from nbformat import NotebookNode

from book import notebooks, paths
from book.errors import warn
from book.executing import cache
from book.pages import drafts
from book.pages.resources import composed
from book.pages.settings import Answers, Settings

MOST_BYTES = 25_000_000
OPENS_FILES = re.compile(r"\b(os\s*\.\s*(?!Std|Exit\b|Args\b)|ioutil\.|filepath\.|\.ParseFiles\b)")
STRING_OR_COMMENT = re.compile(r"""(?s)"((?:\\.|[^"\\\n])*)"|`([^`]*)`|'\\?.'|//[^\n]*|/\*.*?\*/""")
# A verb of Sprintf, or a wildcard of Glob.
BLANK = re.compile(r"%[-+ 0-9]*[dsv]|[*?]")
NUMBER = r"\d+"


def chosen(settings: Settings, downloads: dict[Path, NotebookNode]) -> dict[str, Path]:
    """By their paths from the notebooks. downloads hold only code that readers can run."""
    folder = next(iter(downloads)).parent
    found = {
        composed(file.relative_to(folder).as_posix()): file for file in cache.files_under(folder)
    }
    named, matched, secret = set[str](), set[str](), set[str]()
    for path, download in downloads.items():
        public = [cell.source for cell in notebooks.code_cells(download)]
        if any(map(OPENS_FILES.search, public)):
            named |= _named(public, found)
            matched |= _matched(public, found)
        written = notebooks.code_cells(notebooks.read(path))
        others = [cell.source for cell in written if cell.source not in public]
        secret |= _named(others, found) | _matched(others, found)

    data = {}
    for name in sorted(named | (matched - secret)):
        if cause := _why_left_out(name, found[name], settings):
            warn(f"{paths.shown(found[name])} is not published for the cells to read: {cause}")
        else:
            data[name] = found[name]
    if data:
        print("Publishing for the cells to read:", ", ".join(data))
    return data


def _strings(sources: Iterable[str]) -> set[str]:
    texts = ("".join(each) for source in sources for each in STRING_OR_COMMENT.findall(source))
    return {composed(text) for text in texts if text}


def _named(sources: list[str], found: Iterable[str]) -> set[str]:
    """Whole, or as a folder and a name that the code joins."""
    texts = {os.path.normpath(text).lstrip("/") for text in _strings(sources)}
    return {
        name
        for name in found
        if name in texts or all(part in texts for part in os.path.split(name))
    }


def _matched(sources: list[str], found: Iterable[str]) -> set[str]:
    """By a pattern that spells out more than a file's ending, or by the folder that is listed."""
    patterns = []
    for text in map(os.path.normpath, _strings(sources)):
        fixed, blanks = BLANK.split(text), BLANK.findall(text)
        stem = re.sub(r"\.\w*$", "", "".join(fixed))
        if blanks and (re.search(r"\w", stem) or all(blank[-1] == "d" for blank in blanks)):
            fills = [NUMBER if blank[-1] == "d" else "[^/]*" for blank in blanks]
            pairs = zip(map(re.escape, fixed), [*fills, ""], strict=True)
            patterns.append("".join(part + fill for part, fill in pairs))
    for source in sources:
        for listed in re.findall(r'\b(?:ReadDir|Walk|WalkDir|DirFS)\(\s*"([^"\n]+)"', source):
            patterns.append(re.escape(composed(os.path.normpath(listed))) + "/.*")
    return {name for name in found if any(re.fullmatch(each, name) for each in patterns)}


def _why_left_out(name: str, file: Path, settings: Settings) -> str:
    if file.stat().st_size > MOST_BYTES:
        return f"it is larger than {MOST_BYTES // 1_000_000} MB"
    if settings.for_teacher:
        return ""
    return drafts.why_hidden(name, settings.withheld, settings.answers is Answers.PUBLIC)

"""Reads a folder's book.yml, or the same settings from a _quarto.yml of the publisher's."""

import re
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml
from bs4 import UnicodeDammit

from book import paths
from book.errors import BookError, warn

NAME = "book.yml"
QUARTO_NAME = "_quarto.yml"
# As it is easily misnamed; Windows adds .txt unseen.
MISNAMED = re.compile(r"(?i)[._ ]*(book|quarto)(\W.*\.ya?ml|\W*(ya?ml|yam|ylm|toml))\b.*")
SETTINGS_FILE = re.compile(r"(?i).*[.,](ya?ml|yam|ylm|toml)\b.*|[._]*books?(\.(txt|json|ini|cfg))?")
# What an editor leaves beside the file that it saves.
BACKUP = re.compile(r".*(~|#|\.bak|\.orig|\.sw[a-p])")
# The settings with which Quarto, Jupyter Book and we leave something out.
HIDING = re.compile(
    r"(?mi)^[^#\n]*?\b(drafts?|exclude_patterns|only_build_toc_files|render"
    r"|(?:echo|include|output)(?=\W+false))[\"']?\s*[:=]"
)
VERSION = "1"
TEXTS = ("title", "description", "url", "repository", "output", "answers", "kernel")
KEYS = (*TEXTS, "order", "drafts", "version")
ONLY_ORDERED = "only what is ordered"
MOST_BYTES = 100_000

# Quarto's names for our settings. It takes those of a website under `book` as well.
FROM_QUARTO = {
    "title": "title",
    "project.title": "title",
    "project.output-dir": "output",
    "website.title": "title",
    "website.description": "description",
    "website.site-url": "url",
    "website.repo-url": "repository",
    "website.drafts": "drafts",
    "website.sidebar.contents": "order",
    "website.chapters": "order",
}


class _Loader(yaml.BaseLoader):  # type: ignore[misc]
    """Every value is text, so that 01 and no stay as they were typed."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = []
        for key, _ in node.value:
            if key.value in seen:
                raise yaml.MarkedYAMLError(None, None, f"{key.value} is set twice", key.start_mark)
            seen.append(key.value)
        return super().construct_mapping(node, deep)


def read(folder: Path) -> tuple[Path, dict[str, object]]:
    """The file that holds the settings, and what it says under the keys of book.yml."""
    file, quarto = folder / NAME, folder / QUARTO_NAME
    has_quarto = quarto.is_file() and not _is_ours(quarto)
    used = quarto if has_quarto and not file.is_file() else file
    _refuse_unread(folder, used)
    if not file.is_file():
        return (quarto, _from_quarto(quarto)) if has_quarto else (file, {})
    if has_quarto:
        warn(f"{paths.shown(quarto)} is not read, since {NAME} holds this folder's settings")
    written = _parse(file)
    if written.get("version", VERSION) != VERSION:
        raise BookError(f"{paths.shown(file)}: this release reads only version {VERSION}")
    for key in written:
        if key not in KEYS:
            close = get_close_matches(key.lower(), KEYS, 1)
            hint = f"did you mean {close[0]}?" if close else f"there are {', '.join(KEYS)}"
            raise BookError(f"{paths.shown(file)}: {key} is not a setting; {hint}")
    return file, written


def text(written: dict[str, object], key: str) -> str:
    value = written.get(key, "")
    if not isinstance(value, str):
        raise BookError(f"{key} takes one line of text; put it in quotes if it starts with [ or {{")
    return " ".join(value.strip().splitlines())


def _refuse_unread(folder: Path, used: Path) -> None:
    """Settings that are passed over may be those that hide an exam."""
    has_own = (folder / NAME).is_file()
    for other in sorted(filter(Path.is_file, folder.glob("*"))):
        if used.is_file() and (other.samefile(used) or BACKUP.fullmatch(other.name)):
            continue
        if other.suffix == ".ipynb" or not SETTINGS_FILE.fullmatch(other.name):
            continue
        unread = f"{paths.shown(other)} is not read"
        if other.name != QUARTO_NAME and MISNAMED.fullmatch(other.name) and not has_own:
            raise BookError(f"{unread}; rename it {NAME}, or move it out of the folder")
        if other.stat().st_size <= MOST_BYTES and (key := HIDING.search(_decode(other))):
            raise BookError(
                f"{unread}, so its `{key[1]}` would hide nothing; say that in {NAME}, under "
                "`drafts`, and take it out of this file"
            )


def _is_ours(quarto: Path) -> bool:
    """The book's own gives every site its look, and comes along when the folder is copied."""
    return quarto.read_bytes() == (paths.NOTEBOOKS / QUARTO_NAME).read_bytes()


def _parse(file: Path) -> dict[str, object]:
    if file.stat().st_size > MOST_BYTES:
        raise BookError(f"{paths.shown(file)} is larger than {MOST_BYTES // 1000} kB")
    content = _decode(file).expandtabs(2).replace("\N{NO-BREAK SPACE}", " ")
    try:
        written = yaml.load(content, _Loader) or {}
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        hint = "" if "twice" in str(error.problem) else "; text with : or * in it needs quotes"
        raise BookError(f"{paths.shown(file)}: line {line}: {error.problem}{hint}") from error
    except (yaml.YAMLError, RecursionError) as error:
        raise BookError(f"{paths.shown(file)} is not YAML: {str(error).splitlines()[0]}") from error
    if not isinstance(written, dict):
        raise BookError(f"{paths.shown(file)} takes lines of `key: value`, with a space after :")
    return written


def _decode(file: Path) -> str:
    """Notepad also saves as UTF-16 and as CP949."""
    return UnicodeDammit(file.read_bytes(), user_encodings=["utf-8", "cp949"]).unicode_markup or ""


def _from_quarto(file: Path) -> dict[str, object]:
    written: dict[str, object] = {}
    unread = []
    for path, value in _leaves(_parse(file), ""):
        if key := FROM_QUARTO.get(path.replace("book.", "website.", 1)):
            written[key] = _quarto_order(value) if key == "order" else value
            # Quarto makes a book of its chapters alone.
            written |= {ONLY_ORDERED: True} if path.endswith(".chapters") else {}
        elif HIDING.search(yaml.dump({path.rpartition(".")[2]: value}).replace("'", "")):
            raise BookError(
                f"{paths.shown(file)}: algonote does not use {path}, which would hide nothing; "
                "list such notebooks under `drafts`, or tag their cells"
            )
        elif path != "project.type":
            unread.append(path)
    if unread:
        warn(f"{paths.shown(file)}: algonote does not use {', '.join(unread)}")
    return written


def _leaves(written: dict[str, object], above: str) -> list[tuple[str, object]]:
    found: list[tuple[str, object]] = []
    for key, value in written.items():
        is_group = key in ("project", "website", "book", "sidebar")
        if is_group and isinstance(value, dict) and above.count(".") < 2:
            found += _leaves(value, f"{above}{key}.")
        else:
            found.append((above + key, value))
    return found


def _quarto_order(written: object) -> object:
    if isinstance(written, list):
        return [_quarto_order(item) for item in written]
    if not isinstance(written, dict):
        return "*" if written == "auto" else written
    if title := written.get("section") or written.get("part"):
        inside = written.get("contents") or written.get("chapters")
        return {"part": title, "notebooks": _quarto_order(inside)}
    return written.get("href") or written.get("file") or written

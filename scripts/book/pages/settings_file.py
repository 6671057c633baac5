"""Reads a folder's book.yml, or the same settings from a _quarto.yml of the publisher's."""

import codecs
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml

from book import paths
from book.errors import BookError, warn

NAME = "book.yml"
QUARTO_NAME = "_quarto.yml"
# As it is easily misnamed; Windows adds .txt unseen.
MISNAMED = ("book.yaml", "_book.yml", "book.yml.txt", "_quarto.yaml")
VERSION = "1"
TEXTS = ("title", "description", "url", "repository", "output", "answers")
KEYS = (*TEXTS, "order", "drafts", "version")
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
    if not file.is_file():
        for other in filter(Path.is_file, (folder / name for name in MISNAMED)):
            warn(f"{paths.shown(other)} is not read; the settings' file is named {NAME}")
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
    content = file.read_bytes()
    is_wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ["utf-16"] if is_wide else ["utf-8-sig", "cp949"]:
        try:
            return content.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise BookError(f"{paths.shown(file)} is not text; save it as UTF-8")


def _from_quarto(file: Path) -> dict[str, object]:
    written: dict[str, object] = {}
    unread = []
    for path, value in _leaves(_parse(file), ""):
        if key := FROM_QUARTO.get(path.replace("book.", "website.", 1)):
            written[key] = _quarto_order(value) if key == "order" else value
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

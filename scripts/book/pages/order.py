"""Puts a folder's notebooks into the order and the parts that its settings give."""

from collections.abc import Container
from dataclasses import dataclass
from difflib import get_close_matches
from fnmatch import fnmatchcase
from pathlib import Path

from book.errors import BookError
from book.pages.resources import composed

# Stands in the order for the list of problems.
PROBLEMS = "problems"
PART_FORM = "a part is written `- part: TITLE`, with its list under `notebooks:`"

Entry = Path | str


@dataclass(frozen=True)
class Part:
    title: str  # empty for what stands outside any part
    entries: tuple[Entry, ...]  # notebooks, and perhaps PROBLEMS


def drafts(found: list[Path], written: object) -> set[Path]:
    """Those that the settings name, in any case. A misspelt name would publish one."""
    named = (entry for name in _list(written) for entry in _named("drafts", name, found))
    return {entry for entry in named if isinstance(entry, Path)}


def spelt_out(order: object) -> set[str]:
    """The names and patterns in the order, without .ipynb."""
    lists = (_part(item)[1] if isinstance(item, dict) else [item] for item in _list(order))
    return {_stem(name) for names in lists for name in names if isinstance(name, str)}


def arrange(found: list[Path], order: object, withheld: Container[Path]) -> tuple[Part, ...]:
    """What the order does not name follows it, so that a new notebook is never missed."""
    unplaced: list[Entry] = [*found, PROBLEMS]
    # A pattern takes only what the order does not name elsewhere.
    every: dict[str, Entry] = {PROBLEMS: PROBLEMS, **{composed(path.stem): path for path in found}}
    exact = {name: every[name] for name in spelt_out(order) & every.keys()}

    def take(names: list[object]) -> list[Entry]:
        taken = []
        for name in names:
            named = _named("order", name, found)
            is_pattern = _stem(str(name)) not in exact
            free = [entry for entry in named if entry in unplaced]
            if is_pattern:
                free = [entry for entry in free if entry not in exact.values()]
            elif not free:
                raise BookError(f"order names {name} twice")
            for entry in free:
                unplaced.remove(entry)
            taken += free
        return taken

    groups = []
    for item in _list(order):
        title, names = _part(item) if isinstance(item, dict) else ("", [item])
        groups.append((title, take(names)))
    groups.append(("", unplaced))
    parts = (
        Part(title, tuple(entry for entry in entries if entry not in withheld))
        for title, entries in groups
    )
    return tuple(part for part in parts if part.entries)


def _part(item: dict[str, object]) -> tuple[str, list[object]]:
    title = item.get("part")
    if item.keys() != {"part", "notebooks"} or not isinstance(title, str) or not title.strip():
        raise BookError(f"order has an entry with {', '.join(item) or 'nothing'}; {PART_FORM}")
    return " ".join(title.split()), _list(item["notebooks"])


def _list(written: object) -> list[object]:
    """One name may stand without a list around it."""
    return written if isinstance(written, list) else [written] if written else []


def _stem(name: str) -> str:
    return composed(name).strip().removeprefix("./").removesuffix(".ipynb")


def _named(key: str, name: object, found: list[Path]) -> list[Entry]:
    """By a file's name, with or without .ipynb, or by a pattern with * or ?."""
    if not isinstance(name, str):
        raise BookError(f"{key} takes notebooks' names here, not {name}")
    wanted = _stem(name)
    stems = {composed(path.stem): path for path in found}
    if wanted in stems:
        return [stems[wanted]]
    if wanted == PROBLEMS and key == "order":
        return [PROBLEMS]
    fold = str.casefold if key == "drafts" else str
    matched: list[Entry] = [stems[stem] for stem in stems if fnmatchcase(fold(stem), fold(wanted))]
    if matched:
        return matched
    guess = "".join(f"; did you mean {stem}.ipynb?" for stem in get_close_matches(wanted, stems, 1))
    raise BookError(f"{key} names {name}, which is no notebook in this folder{guess}")

"""Puts a folder's notebooks into the order and the parts that its settings give."""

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


def arrange(
    found: list[Path], order: object, drafts: object, with_drafts: bool
) -> tuple[Part, ...]:
    """What the order does not name follows it, so that a new notebook is never missed."""
    withheld = {entry for name in _list(drafts) for entry in _named("drafts", name, found, True)}
    if with_drafts:
        withheld = set()
    unplaced: list[Entry] = [*found, PROBLEMS]

    def take(names: list[object]) -> list[Entry]:
        taken = []
        for name in names:
            named = _named("order", name, found, False)
            free = [entry for entry in named if entry in unplaced]
            if not free:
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


def _named(key: str, name: object, found: list[Path], may_be_none: bool) -> list[Entry]:
    """By a file's name, with or without .ipynb, or by a pattern with * or ?."""
    if not isinstance(name, str):
        raise BookError(f"{key} takes notebooks' names here, not {name}")
    wanted = composed(name).strip().removeprefix("./").removesuffix(".ipynb")
    stems = {composed(path.stem): path for path in found}
    if wanted in stems:
        return [stems[wanted]]
    if wanted == PROBLEMS and key == "order":
        return [PROBLEMS]
    matched: list[Entry] = [path for stem, path in stems.items() if fnmatchcase(stem, wanted)]
    # A pattern for drafts may wait for the next one. A misspelt name would publish a draft.
    if matched or (may_be_none and "*" in wanted):
        return matched
    guess = "".join(f"; did you mean {stem}.ipynb?" for stem in get_close_matches(wanted, stems, 1))
    raise BookError(f"{key} names {name}, which is no notebook in this folder{guess}")

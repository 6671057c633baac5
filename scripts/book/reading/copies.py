"""The reader's copies of the lessons, which follow the book until the reader edits them."""

import json
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from itertools import count
from pathlib import Path

from book import files, paths
from book.errors import BookError
from book.reading import originals, trust
from book.reading.originals import Originals

RECORD = ".algonote-copies.json"
VERSION = 1

# In file names: the book's newer text, a second version of the reader's, and what was put aside.
NEWER = "새판"
OWN = "내것"
ASIDE = "보관"


@dataclass(frozen=True)
class Origin:
    """What a copy was made from."""

    checksum: str
    fingerprint: str
    shipped: bool


class Copies:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.origins: dict[str, Origin] = {}
        # The checksums of all that was carried over; None until notebooks/ has been searched.
        self.carried: list[str] | None = None
        try:
            record = json.loads((folder / RECORD).read_bytes())
            if record["version"] > VERSION:
                raise BookError(
                    f"{paths.shown(folder)} belongs to a newer algonote; update this one"
                )
            self.origins = {name: Origin(**origin) for name, origin in record["copies"].items()}
            self.carried = record["carried"]
        except (FileNotFoundError, ValueError, LookupError, TypeError, AttributeError):
            pass  # With no record, a copy that differs from the book counts as edited.

    def save(self) -> None:
        origins = {name: asdict(origin) for name, origin in sorted(self.origins.items())}
        record = {"version": VERSION, "copies": origins, "carried": self.carried}
        files.write_atomically(self.folder / RECORD, json.dumps(record, indent=1).encode())

    def follow(self, book: Originals) -> None:
        """Brings every file of the book here, beside any copy that the reader has edited."""
        for name in book.files:
            self._follow(book, name)
        trust.sign_listed(self.folder, book.listed)

    def _follow(self, book: Originals, lesson: str) -> None:
        content = book.files[lesson]
        new = Origin(
            trust.checksum(content), originals.fingerprint(content), book.is_shipped(lesson)
        )
        for name in names_beside(lesson, NEWER):
            path, old = self.folder / name, self.origins.get(name)
            has_this_text = old is not None and old.fingerprint == new.fingerprint
            if not path.exists():
                was_declined = has_this_text and name != lesson
                if not was_declined:
                    files.write_atomically(path, content)
            elif not path.is_file():
                continue
            elif self.is_untouched(name) or self.fingerprint(name) == new.fingerprint:
                if old != new:
                    files.write_atomically(path, content)
            elif not has_this_text and (old or not _builds_on(path.read_bytes(), content)):
                continue
            self.origins[name] = new
            for other in self.beside(lesson, NEWER):
                if other != name and self.is_untouched(other):
                    (self.folder / other).unlink()
                    del self.origins[other]
            return

    def fingerprint(self, name: str) -> str | None:
        path = self.folder / name
        return originals.fingerprint(path.read_bytes()) if path.is_file() else None

    def is_untouched(self, name: str) -> bool:
        origin = self.origins.get(name)
        return bool(origin and origin.shipped and origin.fingerprint == self.fingerprint(name))

    def beside(self, name: str, label: str) -> list[str]:
        """The files that stand beside name under a label, oldest first."""
        path = Path(name)
        pattern = rf"{re.escape(path.stem)}\.{label}(-\d+)?{re.escape(path.suffix)}"
        found = (file.name for file in (self.folder / path.parent).glob("*"))
        ours = sorted((len(file), file) for file in found if re.fullmatch(pattern, file))
        return [str(path.with_name(file)) for _, file in ours]

    def put_aside(self, name: str, content: bytes) -> Path:
        places = (self.folder / ASIDE / time.strftime("%Y-%m-%d") / n for n in names_beside(name))
        path = next(p for p in places if not p.exists() or p.read_bytes() == content)
        files.write_atomically(path, content)
        return path

    def reset(self, book: Originals, typed: str) -> str:
        """Makes a lesson's copy new again, and says where the reader's version went."""
        lesson = _lesson_named(book, typed)
        if not book.is_shipped(lesson):
            raise BookError(
                f"{originals.SOURCES}/{lesson} is itself edited, so no clean lesson is left to copy"
            )
        said = f"{lesson}: 처음 상태로 되돌렸습니다."
        path = self.folder / lesson
        if path.exists():
            if not self.is_untouched(lesson):
                said += f"\n내가 고친 것: {paths.shown(self.put_aside(lesson, path.read_bytes()))}"
            path.unlink()
        self.follow(book)
        return f"{said}\nJupyterLab에 열려 있다면 저장하지 말고 닫았다가 다시 여세요."


@contextmanager
def opened(folder: Path) -> Iterator[Copies]:
    with files.lock("copies"):
        copies = Copies(folder)
        try:
            yield copies
        finally:
            copies.save()


def names_beside(name: str, label: str = "") -> Iterator[str]:
    """a.ipynb, a.LABEL.ipynb, a.LABEL-2.ipynb and so on."""
    yield name
    path = Path(name)
    stem = f"{path.stem}.{label}" if label else path.stem
    for number in count(1 if label else 2):
        yield str(path.with_name(f"{stem}{f'-{number}' if number > 1 else ''}{path.suffix}"))


def _builds_on(copy: bytes, lesson: bytes) -> bool:
    """Whether a copy of unknown origin has all of the lesson, its exercises apart."""
    present, wanted = originals.cells(copy), originals.cells(lesson)
    if present is None or wanted is None:
        return False
    return all(cell in present for cell in wanted if "starter" not in cell["tags"])


def _lesson_named(book: Originals, typed: str) -> str:
    """Takes 1, 01, hanoi, 01-hanoi or a path."""
    lessons = sorted(filter(originals.is_notebook, book.files))
    key = Path(typed.strip()).name.removesuffix(".ipynb").lower().zfill(2)
    for lesson in lessons if typed.strip() else []:
        if key in (Path(lesson).stem, *Path(lesson).stem.split("-", 1)):
            return lesson
    names = ", ".join(Path(lesson).stem for lesson in lessons)
    raise BookError(f"name one lesson, as in `make reset NB=01-hanoi`. There are: {names}")

"""What a publisher chose for a folder of notebooks, in its book.yml or in the command."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from urllib.parse import quote

from book import notebooks, paths
from book.errors import BookError
from book.pages import order, resources, settings_file
from book.pages.hidden import Answers
from book.pages.order import PROBLEMS, Part

__all__ = ["PROBLEMS", "Answers", "Part", "Settings", "load", "page_names"]

TITLE = "알고노트"
COPIES = {"": False, "student": False, "students": False, "teacher": True, "teachers": True}
ANSWERS = {"teacher": Answers.LEFT_OUT, "public": Answers.PUBLIC}
WEB_ADDRESS = re.compile(r"(?i)https?://[^\s/?#\"<>]+(/[^?#\"<>\n]*)?")


@dataclass(frozen=True)
class Settings:
    folder: Path
    title: str
    description: str
    url: str  # where the site is published, with a final slash; empty if that is not known
    repository: str
    output: Path
    for_teacher: bool
    answers: Answers
    parts: tuple[Part, ...]

    @property
    def notebooks(self) -> list[Path]:
        """In reading order. Only the teacher's copy has the drafts."""
        return [entry for part in self.parts for entry in part.entries if isinstance(entry, Path)]

    @cached_property
    def page_names(self) -> dict[str, Path]:
        return page_names(self.notebooks)

    def address_of(self, notebook: Path) -> str:
        """Of its published page. Empty if there is none, or the site's address is not known."""
        names = [name for name, path in self.page_names.items() if path == notebook]
        return f"{self.url}{quote(names[0])}.html" if self.url and names else ""


def load(folder: Path, copy: str = "", url: str = "", output: Path | None = None) -> Settings:
    """The arguments come from the command, and win over the file."""
    found = notebooks.find(folder)
    if copy.lower() not in COPIES:
        raise BookError(f"COPY takes students or teacher, not {copy}")
    for_teacher = COPIES[copy.lower()]
    url = _web_address("URL", url)
    file, written = settings_file.read(folder)
    try:
        texts = {key: settings_file.text(written, key) for key in settings_file.TEXTS}
        answers = ANSWERS.get(texts["answers"].lower() or "teacher")
        if answers is None:
            raise BookError(f"answers takes teacher or public, not {texts['answers']}")
        url = url or _web_address("url", texts["url"])
        return Settings(
            folder=folder,
            title=texts["title"] or TITLE,
            description=texts["description"],
            url=url and url.removesuffix("/index.html").rstrip("/") + "/",
            repository=_web_address("repository", texts["repository"]),
            output=output or _output(folder, texts["output"], for_teacher),
            for_teacher=for_teacher,
            answers=Answers.SHOWN if for_teacher else answers,
            parts=order.arrange(found, written.get("order"), written.get("drafts"), for_teacher),
        )
    except BookError as error:
        raise BookError(f"{paths.shown(file)}: {error}") from error


def page_names(found: list[Path]) -> dict[str, Path]:
    """Gives each notebook a name that is safe in an address. The first is the front page."""
    names: dict[str, Path] = {}
    for path in found:
        words = re.findall(r"[^\W_]+", resources.composed(path.stem).lower())
        name = stem = ("-".join(words) or "page") if names else "index"
        copies = 1
        while name in names:
            copies += 1
            name = f"{stem}-{copies}"
        names[name] = path
    return names


def _web_address(key: str, text: str) -> str:
    if text and not WEB_ADDRESS.fullmatch(text):
        raise BookError(f"{key} must be an address such as https://example.org/class, not {text}")
    return text.replace(" ", "%20")


def _output(folder: Path, written: str, for_teacher: bool) -> Path:
    """The teacher's copy never lands where the students' is published from."""
    output = folder / Path(written.replace("\\", "/")).expanduser() if written else paths.SITE
    output = output.resolve()
    return output.parent / f"{output.name}-teacher" if for_teacher else output

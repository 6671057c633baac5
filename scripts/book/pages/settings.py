"""What a publisher chose for a folder of notebooks, in its book.yml or in the command."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from urllib.parse import quote

from book import notebooks, paths
from book.errors import BookError
from book.pages import drafts, order, resources, secrecy, settings_file
from book.pages.hidden import Answers
from book.pages.order import PROBLEMS, Part

__all__ = ["PROBLEMS", "Answers", "Part", "Settings", "load", "page_names"]

TITLE = "알고노트"
COPIES = {"": False, "student": False, "students": False, "teacher": True, "teachers": True}
ANSWERS = {"teacher": Answers.LEFT_OUT, "public": Answers.PUBLIC}
SWITCH = dict.fromkeys(("yes", "true", "on"), True) | dict.fromkeys(
    ("no", "false", "off", "none"), False
)
USUAL_KERNEL = "yes"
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
    has_kernel: bool  # whether readers can run the cells of its site
    parts: tuple[Part, ...]
    withheld: dict[Path, str]  # the notebooks that this copy leaves out, and why
    doubtful: tuple[Path, ...]  # those that it would publish, though their names say not to

    @property
    def notebooks(self) -> list[Path]:
        """In reading order. Only the teacher's copy has the drafts."""
        return [entry for part in self.parts for entry in part.entries if isinstance(entry, Path)]

    def whole_book(self) -> list[Path]:
        """The notebooks, for a build of them all. Says which it leaves out."""
        if self.doubtful:
            names = ", ".join(path.name for path in self.doubtful)
            raise BookError(
                f"by its name, this is not for students: {names}. In "
                f"{paths.shown(self.folder / settings_file.NAME)}, list it under `drafts` to leave "
                "it out, or under `order` to publish it."
            )
        for path, reason in self.withheld.items():
            print(f"Leaving out {path.name}: {reason}")
        if not self.notebooks:
            but = ", but for those left out" if self.withheld else ""
            raise BookError(f"there are no notebooks in {paths.shown(self.folder)}{but}")
        return self.notebooks

    @cached_property
    def page_names(self) -> dict[str, Path]:
        return page_names(self.notebooks)

    def address_of(self, notebook: Path) -> str:
        """Of its published page. Empty if there is none, or the site's address is not known."""
        names = [name for name, path in self.page_names.items() if path == notebook]
        return f"{self.url}{quote(names[0])}.html" if self.url and names else ""


def load(
    folder: Path, copy: str = "", url: str = "", output: Path | None = None, kernel: str = ""
) -> Settings:
    """The arguments come from the command, and win over the file."""
    found = notebooks.find(folder)
    if copy.lower() not in COPIES:
        raise BookError(f"COPY takes students or teacher, not {copy}")
    for_teacher = COPIES[copy.lower()]
    url = _web_address("URL", url)
    _switch("KERNEL", kernel or USUAL_KERNEL)
    file, written = settings_file.read(folder)
    try:
        texts = {key: settings_file.text(written, key) for key in settings_file.TEXTS}
        answers = ANSWERS.get(texts["answers"].lower() or "teacher")
        if answers is None:
            raise BookError(f"answers takes teacher or public, not {texts['answers']}")
        url = url or _web_address("url", texts["url"])
        ordered = order.spelt_out(written.get("order"))
        unnamed = [
            path
            for path in found
            if resources.composed(path.stem) not in ordered and path != folder
        ]
        listed = order.drafts(found, written.get("drafts"))
        listed.update(unnamed if settings_file.ONLY_ORDERED in written else [])
        withheld = _withheld(found, unnamed, listed, for_teacher)
        return Settings(
            folder=folder,
            title=texts["title"] or TITLE,
            description=texts["description"],
            url=url and url.removesuffix("/index.html").rstrip("/") + "/",
            repository=_web_address("repository", texts["repository"]),
            output=output or _output(folder, texts["output"], for_teacher),
            for_teacher=for_teacher,
            answers=Answers.SHOWN if for_teacher else answers,
            has_kernel=_switch("kernel", kernel or texts["kernel"] or USUAL_KERNEL),
            parts=order.arrange(found, written.get("order"), withheld),
            withheld=withheld,
            doubtful=tuple(
                path
                for path in unnamed
                if not for_teacher and path not in withheld
                if secrecy.is_in_name(path.stem, answers is Answers.PUBLIC)
            ),
        )
    except BookError as error:
        raise BookError(f"{paths.shown(file)}: {error}") from error


def _withheld(
    found: list[Path], unnamed: list[Path], listed: set[Path], for_teacher: bool
) -> dict[Path, str]:
    def why(path: Path) -> str:
        if drafts.is_empty(path):
            return "it is empty"
        if for_teacher:
            return ""
        return "it is a draft" if path in listed else drafts.why_a_draft(path, path not in unnamed)

    return {path: reason for path in found if (reason := why(path))}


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


def _switch(key: str, text: str) -> bool:
    if text.lower() not in SWITCH:
        raise BookError(f"{key} takes yes or no, not {text}")
    return SWITCH[text.lower()]


def _web_address(key: str, text: str) -> str:
    if text and not WEB_ADDRESS.fullmatch(text):
        raise BookError(f"{key} must be an address such as https://example.org/class, not {text}")
    return text.replace(" ", "%20")


def _output(folder: Path, written: str, for_teacher: bool) -> Path:
    """The teacher's copy never lands where the students' is published from."""
    output = folder / Path(written.replace("\\", "/")).expanduser() if written else paths.SITE
    output = output.resolve()
    return output.parent / f"{output.name}-teacher" if for_teacher else output

"""Executes notebooks into the pages of one copy, the students' or the teacher's."""

from pathlib import Path

from book import cache, hidden, notebooks
from book.errors import BookError
from book.execute import execute, keeps_saved_outputs
from book.page import Page
from book.settings import Answers, Settings

WITHOUT_ANSWERS = (
    "The students' copy runs without the cells tagged `answer`. If this cell needs one of them, "
    "tag it `answer` too, or put a starter that compiles before it."
)


def pages(settings: Settings, found: list[Path]) -> list[Page]:
    return [
        _page(path, settings.answers, f"[{number}/{len(found)}]")
        for number, path in enumerate(found, 1)
    ]


def _page(path: Path, answers: Answers, progress: str) -> Page:
    notebook = notebooks.read(path)
    left_out = hidden.empty_answers(notebook) if answers is Answers.LEFT_OUT else []
    if keeps_saved_outputs(notebook, path):
        return Page(path, notebook, answers)
    entry = cache.entry(notebook, path)
    if cache.restore(entry, notebook):
        print(progress, path.name, "is unchanged", flush=True)
        return Page(path, notebook, answers)
    print(progress, "Executing", path.name, flush=True)
    try:
        execute(notebook, path)
    except BookError as error:
        if "code" in left_out:
            raise BookError(f"{error}\n{WITHOUT_ANSWERS}") from error
        raise
    cache.save(entry, notebook)
    return Page(path, notebook, answers)

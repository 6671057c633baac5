"""Executes notebooks into the pages of one copy, the students' or the teacher's."""

import sys
from functools import partial
from pathlib import Path
from threading import Event

from nbformat import NotebookNode

from book import notebooks
from book.errors import BookError
from book.executing import outputs, side_by_side
from book.executing.execute import keeps_saved_outputs
from book.pages import hidden, leaks
from book.pages.page import Page
from book.pages.settings import Answers, Settings

WITHOUT_ANSWERS = (
    "The students' copy runs without the cells tagged `answer`. If this cell needs one of them, "
    "tag it `answer` too, or put a starter that compiles before it."
)


def pages(settings: Settings, found: list[Path]) -> list[Page]:
    """Executes only the notebooks whose outputs are not known already."""
    read = {path: notebooks.read(path) for path in found}
    left_out = {path: _leave_out_answers(settings, read[path], path) for path in found}
    if count := sum(map(len, left_out.values())):
        print(f"Leaving out the cells tagged `answer` ({count}); COPY=teacher keeps them")
    in_go = {path: read[path] for path in found if not keeps_saved_outputs(read[path], path)}

    def report(path: Path, text: str) -> None:
        # One write, as another notebook may be reporting too.
        sys.stdout.write(f"[{found.index(path) + 1}/{len(found)}] {text}\n")
        sys.stdout.flush()

    def give_outputs(path: Path, stop: Event) -> None:
        try:
            executing = partial(report, path, f"Executing {path.name}")
            if not outputs.give(read[path], path, stop, executing):
                report(path, f"{path.name} is unchanged")
        except BookError as error:
            if "code" in left_out[path]:
                raise BookError(f"{error}\n{WITHOUT_ANSWERS}") from error
            raise
        if not settings.for_teacher:
            leaks.refuse_in_programs(read[path], path)

    at_once = side_by_side.width(list(in_go.values()))
    with side_by_side.started(give_outputs, list(in_go), at_once) as runs:
        for run in runs:
            run.result()
    return [Page(path, read[path], settings.answers) for path in found]


def saved_pages(settings: Settings) -> list[Page]:
    """Executes nothing. Outputs that an answer may have reached are dropped."""
    read = {path: notebooks.read(path) for path in settings.whole_book()}
    for path, notebook in read.items():
        if "code" in _leave_out_answers(settings, notebook, path):
            for cell in notebooks.code_cells(notebook):
                cell.outputs = []
    return [Page(path, notebook, settings.answers) for path, notebook in read.items()]


def _leave_out_answers(settings: Settings, notebook: NotebookNode, path: Path) -> list[str]:
    """Returns the type of each cell that this copy does without."""
    left_out = hidden.empty_answers(notebook) if settings.answers is Answers.LEFT_OUT else []
    if not settings.for_teacher:
        leaks.refuse_marks(notebook, path)
    return left_out

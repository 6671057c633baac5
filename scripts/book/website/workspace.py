"""A stated problem in its two forms on the site: a card in its lesson, and its own workspace."""

import copy
from dataclasses import dataclass
from html import escape
from urllib.parse import quote

from bs4 import BeautifulSoup, Tag

from book import paths
from book.pages import page
from book.website import practice_assets

FOLDER = "problems"
FORM = paths.THEME / "practice-form.html"
SOLUTION_FILES = {"Python": "main.py", "C++": "main.cpp", "Java": "Main.java", "Go": "main.go"}
MARK = '<span class="algo-solved"></span>'


@dataclass
class Problem:
    name: str  # of its page, and of what readers store about it
    statement: Tag
    lesson: str
    lesson_address: str

    @property
    def key(self) -> str:
        return str(self.statement["data-problem"])

    @property
    def is_the_books(self) -> bool:
        return not self.statement.has_attr("data-program")

    @property
    def title(self) -> str:
        number = f" ({self.key})" if self.is_the_books else ""
        return f"{self.statement['data-title']}{number}"

    @property
    def difficulty(self) -> int:
        """0 if it states none."""
        return int(str(self.statement.get("data-difficulty", "0")))

    @property
    def address(self) -> str:
        return quote(f"{FOLDER}/{self.name}.html")


def link(address: str, text: str, **attributes: str) -> Tag:
    anchor = page.parse(f'<a href="{address}">{escape(text)}</a>').select("a")[0]
    anchor.attrs.update(attributes)
    return anchor


def make_card(root: Tag, problem: Problem) -> None:
    """Keeps the task in sight, as the lesson goes on from it, and folds its formats and samples."""
    root["class"], root["data-name"] = "algo-problem algo-card", problem.name
    for part in root.select(".algo-grading, .algo-hints"):
        part.decompose()
    title, *parts = root.find_all(recursive=False)
    title.extend([page.parse(MARK), link(problem.address, "풀러 가기")])
    start = next((i for i, part in enumerate(parts) if i and _ends_the_task(part)), len(parts))
    if parts[start:]:
        fold = page.parse("<details><summary>입력과 출력, 예제</summary></details>")
        fold.select("details")[0].extend(parts[start:])
        root.append(fold)


def _ends_the_task(part: Tag) -> bool:
    classes = part.get_attribute_list("class")
    return part.get_text().strip() == "입력" or "algo-sample" in classes or "algo-limits" in classes


def workspace(
    problem: Problem, explanation: Tag | None, systems: tuple[str, ...], links: list[Tag]
) -> Tag:
    """For a page in FOLDER. The links follow its title."""
    root = copy.copy(problem.statement)
    root["class"] = "algo-problem algo-practice"
    root["data-state"], root["data-name"] = "idle", problem.name
    hints = root.select(".algo-hints")[-1]
    if problem.is_the_books:
        root["data-systems"] = " ".join(systems)
        hints.extend([*([copy.copy(explanation)] if explanation else []), _solutions(problem.key)])
    else:
        root["data-notebook"] = f"../{problem.lesson_address}"
    title, *parts = root.find_all(recursive=False)
    # The page's heading gives the name.
    for name in title.select("strong"):
        name.decompose()
    title.extend([page.parse(MARK), *links])
    pane = page.parse(
        '<div class="algo-statement" data-pane="statement" tabindex="0" role="region" '
        'aria-label="문제"></div>'
    )
    pane.select("div")[0].extend(parts)
    root.extend([pane, page.parse(FORM.read_text())])
    return root


def _solutions(number: str) -> BeautifulSoup:
    folder = f"../{practice_assets.FOLDER}/solutions/{number}"
    links = " · ".join(
        f'<a href="{folder}/{file}" download>{language}</a>'
        for language, file in SOLUTION_FILES.items()
    )
    return page.parse(
        f'<details class="algo-solutions"><summary>모범 풀이</summary><p>{links}</p></details>'
    )

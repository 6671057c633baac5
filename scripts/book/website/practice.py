"""Turns the problems that a site's notebooks state into panels, pages and a list."""

import copy
import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from html import escape
from itertools import groupby
from pathlib import Path
from urllib.parse import quote

from bs4 import BeautifulSoup, Tag
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from book import paths, programs, statements
from book.errors import BookError
from book.pages import page, resources
from book.pages.page import Page
from book.website import practice_assets, search
from book.website.practice_assets import Offer

FOLDER = "problems"
LIST = "index"
FORM = paths.THEME / "practice-form.html"
LIST_TEXT = "# 문제 목록\n\n문제를 고르면 그 자리에서 코드를 쓰고 채점받을 수 있습니다."
UNSTATED = "그 밖의 문제"
SOLUTION_FILES = {"Python": "main.py", "C++": "main.cpp", "Java": "Main.java", "Go": "main.go"}
NOT_SEARCHED = ".algo-problem-title, .algo-sample, .algo-limits, .algo-grading, .algo-hints"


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
    def address(self) -> str:
        return quote(f"{FOLDER}/{self.name}.html")


class Practice:
    """Quarto renders only the list. A problem's page is a copy of it with other content."""

    def __init__(self, folder: Path, pages: Iterable[Page], offer: Offer) -> None:
        self._offer = offer
        self._problems: list[Problem] = []
        self._keys = statements.stated(cell for each in pages for cell in each.notebook.cells)
        unstated = _catalogue() if folder == paths.NOTEBOOKS else {}
        outputs = [
            new_output("display_data", {"text/markdown": text})
            for key, text in unstated.items()
            if key not in self._keys
        ]
        self._keys |= unstated.keys()
        cells = [new_markdown_cell(LIST_TEXT), new_code_cell(outputs=outputs)]
        self._list = Page(folder / f"{FOLDER}.ipynb", new_notebook(cells=cells))

    def write_source(self, project: Path) -> list[str]:
        """Returns the pages to add to the project's contents."""
        if not self._keys:
            return []
        (project / FOLDER).mkdir()
        self._list.write_source(project / FOLDER / f"{LIST}.ipynb")
        return [f"{FOLDER}/{LIST}.ipynb"]

    def copy_assets(self, site: Path) -> None:
        if not self._keys:
            return
        practice_assets.copy(site, self._offer, sorted(filter(str.isdecimal, self._keys)))
        # Lessons may link to pages that are written after them.
        for key in self._keys:
            (site / FOLDER / f"{key}.html").touch()

    def add_panels(self, document: BeautifulSoup, address: str) -> None:
        """Makes a panel of each problem on a lesson's page."""
        roots = document.select("main .algo-problem")
        for root in roots:
            problem = self._register(root, document.select("main h1")[0].get_text(), quote(address))
            self._make_panel(root, problem, "")
            _title_bar(root).append(_link(problem.address, "문제만 보기"))
        if roots:
            page.append(document, "body", _loader(""))

    def write_pages(
        self, site: Path, equip: Callable[[BeautifulSoup, str], None]
    ) -> list[dict[str, object]]:
        """Returns their search entries. equip adds what every page of the site has."""
        if not self._keys:
            return []
        file = site / FOLDER / f"{LIST}.html"
        document = self._list.finish(file.read_text())
        for root in document.select("main .algo-problem"):
            self._register(root, UNSTATED, "")
        for cell in document.select("main .cell"):
            cell.decompose()
        equip(document, "../")
        shell = str(document)
        index = [self._write_page(site, shell, problem) for problem in self._problems]

        index += search.entries(document, f"{FOLDER}/{LIST}.html")
        page.append(document, "main", self._listing())
        script = practice_assets.address("list.js")
        page.append(document, "head", f'<script defer src="../{script}"></script>')
        file.write_text(str(document))
        return index

    def _register(self, root: Tag, lesson: str, lesson_address: str) -> Problem:
        key = str(root["data-problem"])
        for known in self._problems:
            if known.key == key and known.statement.get_text() == root.get_text():
                return known
            if known.key.casefold() == key.casefold():
                raise BookError(
                    f"two problems are named {key}, in {known.lesson} and in {lesson}. Readers' "
                    "drafts and progress are kept by that name, so give each its own."
                )
        name = f"{key}-2" if key.casefold() == LIST else key
        self._problems.append(Problem(name, copy.copy(root), lesson, lesson_address))
        return self._problems[-1]

    def _make_panel(self, root: Tag, problem: Problem, to_root: str) -> None:
        root["class"] = "algo-problem algo-practice"
        root["data-state"], root["data-name"] = "idle", problem.name
        hints = root.select(".algo-hints")[-1]
        hints.insert_before(page.parse(FORM.read_text()))
        if not problem.is_the_books:
            root["data-notebook"] = to_root + problem.lesson_address
            return
        root["data-systems"] = " ".join(self._offer.systems)
        folder = f"{to_root}{practice_assets.FOLDER}/solutions/{problem.key}"
        links = [
            f'<a href="{folder}/{file}" download>{language}</a>'
            for language, file in SOLUTION_FILES.items()
            if (practice_assets.SOLUTIONS / problem.key / file).exists()
        ]
        if links:
            solutions = f"<summary>모범 풀이</summary><p>{' · '.join(links)}</p>"
            hints.append(page.parse(f'<details class="algo-solutions">{solutions}</details>'))

    def _write_page(self, site: Path, shell: str, problem: Problem) -> dict[str, object]:
        document = page.parse(shell)
        heading = document.select("main h1")[0].get_text()
        for title in document.select("title, main h1, .quarto-secondary-nav-title"):
            title.string = title.get_text().replace(heading, problem.title, 1)
        for part in document.select('main > :not(header), .page-navigation, link[rel="prev"]'):
            part.decompose()
        root = copy.copy(problem.statement)
        document.select("main")[0].append(root)
        for reference in resources.local(document, self._list.path):
            reference.point_to(f"../{quote(reference.name)}")
        self._make_panel(root, problem, "../")
        root["class"] = f"{root['class']} algo-whole-page"
        if problem.lesson_address:
            _title_bar(root).append(
                _link(f"../{problem.lesson_address}", f"본문: {problem.lesson}")
            )
        _title_bar(root).append(_link(f"{LIST}.html", heading))
        page.append(document, "body", _loader("../"))
        (site / FOLDER / f"{problem.name}.html").write_text(str(document))

        searched = copy.copy(problem.statement)
        for part in searched.select(f"{NOT_SEARCHED}, annotation"):
            part.extract()
        text = " ".join(searched.get_text().split())
        return {"href": f"{problem.address}#", "title": problem.title, "section": "", "text": text}

    def _listing(self) -> str:
        parts = ['<div class="algo-progress"></div>']
        lessons = groupby(self._problems, lambda problem: (problem.lesson, problem.lesson_address))
        for (lesson, address), problems in lessons:
            items = "".join(
                f'<li data-name="{problem.name}">'
                f"{_link('../' + problem.address, problem.title)}</li>"
                for problem in problems
            )
            heading = _link(f"../{address}", lesson) if address else lesson
            parts.append(f'<h2 class="no-anchor">{heading}</h2>')
            parts.append(f'<ul class="algo-problem-list">{items}</ul>')
        return "".join(parts)


def _catalogue() -> dict[str, str]:
    texts = json.loads(programs.run("go", "run", "./cmd/statements"))
    return {root[1]: text for text in texts if (root := statements.ROOT.match(text))}


def _title_bar(root: Tag) -> Tag:
    return root.select(".algo-problem-title")[0]


def _link(address: str, text: str) -> BeautifulSoup:
    return page.parse(f'<a href="{address}">{escape(text)}</a>')


def _loader(to_root: str) -> str:
    panel = to_root + practice_assets.address("panel.js")
    return f'<script data-panel="{panel}">{practice_assets.loader()}</script>'

"""Turns the problems that a site's notebooks state into cards, pages and a list."""

import copy
import json
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from urllib.parse import quote

from bs4 import BeautifulSoup, Tag
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from book import paths, programs, statements
from book.errors import BookError
from book.pages import page, resources
from book.pages.page import Page
from book.website import practice_assets, search, study_pages, workspace
from book.website.practice_assets import Offer
from book.website.workspace import FOLDER, Problem, link

LIST = "index"
LIST_TITLE = "문제 목록"
LIST_TEXT = f"# {LIST_TITLE}\n\n문제를 고르면 그 자리에서 코드를 쓰고 채점받을 수 있습니다."
UNSTATED = "그 밖의 문제"
NOT_SEARCHED = ".algo-problem-title, .algo-sample, .algo-limits, .algo-grading, .algo-hints"


class Practice:
    """Quarto renders only the list. A problem's page is a copy of it with other content."""

    def __init__(self, folder: Path, pages: Iterable[Page], offer: Offer | None) -> None:
        """With no offer there are only the cards, and the problems' pages are left empty."""
        self._offer = offer
        self._problems: list[Problem] = []
        self._keys = statements.stated(cell for each in pages for cell in each.notebook.cells)
        unstated = _catalogue() if offer and folder == paths.NOTEBOOKS else {}
        texts = [text for key, text in unstated.items() if key not in self._keys]
        self._keys |= unstated.keys()
        texts += [_explanation(key) for key in sorted(self._keys) if offer and key.isdecimal()]
        outputs = [new_output("display_data", {"text/markdown": text}) for text in texts if text]
        self._explanations: dict[str, Tag] = {}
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
        if self._offer:
            practice_assets.copy(site, self._offer, sorted(filter(str.isdecimal, self._keys)))
        (site / practice_assets.FOLDER).mkdir(exist_ok=True)
        # Lessons may link to pages that are written after them.
        for key in self._keys:
            (site / FOLDER / f"{key}.html").touch()
        for name in study_pages.TITLES:
            (site / practice_assets.FOLDER / f"{name}.html").touch()

    def add_cards(self, document: BeautifulSoup, address: str) -> None:
        """Makes a card of each problem on a lesson's page."""
        roots = document.select("main .algo-problem")
        for root in roots:
            problem = self._register(root, document.select("main h1")[0].get_text(), quote(address))
            workspace.make_card(root, problem)
        if self._keys and self._offer:
            study_pages.add_plan(document)
        if roots and self._offer:
            page.append(document, "body", f"<script>{practice_assets.cards_script()}</script>")

    def write_pages(
        self, site: Path, equip: Callable[[BeautifulSoup, str], None]
    ) -> list[dict[str, object]]:
        """Returns their search entries. equip adds what every page of the site has."""
        if not self._keys:
            return []
        file = site / FOLDER / f"{LIST}.html"
        if not self._offer:
            file.write_text("")
            return []
        document = self._list.finish(file.read_text())
        for root in document.select("main .algo-problem"):
            self._register(root, UNSTATED, "")
        for fold in document.select("main .algo-explanation"):
            self._explanations[str(fold["data-explains"])] = fold.extract()
        for cell in document.select("main .cell"):
            cell.decompose()
        equip(document, "../")
        shell = str(document)
        index = [self._write_page(site, shell, each, self._offer) for each in self._problems]

        index += search.entries(document, f"{FOLDER}/{LIST}.html")
        page.append(document, "main", self._listing())
        page.append(document, "head", practice_assets.script("list.js", "../"))
        study_pages.write(site, shell, self._problems)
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

    def _write_page(
        self, site: Path, shell: str, problem: Problem, offer: Offer
    ) -> dict[str, object]:
        document = study_pages.emptied(shell, problem.title)
        statement = copy.copy(problem.statement)
        document.select("main")[0].append(statement)
        for reference in resources.local(document, self._list.path):
            reference.point_to(f"../{quote(reference.name)}")
        statement.extract()
        links = self._links(problem)
        explanation = self._explanations.get(problem.key)
        moved = replace(problem, statement=statement)
        root = workspace.workspace(moved, explanation, offer.systems, links)
        root.select(".algo-problem-title")[0].insert(0, document.select("main > header")[0])
        document.select("main")[0].append(root)
        document.select("body")[0].get_attribute_list("class").append("algo-workspace-page")
        page.append(document, "body", practice_assets.script("panel.js", "../"))
        (site / FOLDER / f"{problem.name}.html").write_text(str(document))

        searched = copy.copy(problem.statement)
        for part in searched.select(f"{NOT_SEARCHED}, annotation"):
            part.extract()
        text = " ".join(searched.get_text().split())
        return {"href": f"{problem.address}#", "title": problem.title, "section": "", "text": text}

    def _links(self, problem: Problem) -> list[Tag]:
        lesson = link(f"../{problem.lesson_address}", f"본문: {problem.lesson}")
        listing = link(f"{LIST}.html", LIST_TITLE)
        place = [each.name for each in self._problems].index(problem.name)
        links = [lesson, listing] if problem.lesson_address else [listing]
        for following in self._problems[place + 1 : place + 2]:
            links.append(
                link(f"../{following.address}", "다음 문제", title=f"다음 문제: {following.title}")
            )
        links[-1]["class"] = "algo-next"
        return links

    def _listing(self) -> str:
        parts = [f'<p>{study_pages.LINKS}</p><div class="algo-progress"></div>']
        lessons = groupby(self._problems, lambda problem: (problem.lesson, problem.lesson_address))
        for (lesson, address), problems in lessons:
            items = "".join(
                f'<li data-name="{problem.name}" data-difficulty="{problem.difficulty}">'
                f"{link('../' + problem.address, problem.title)}{_difficulty(problem)}</li>"
                for problem in problems
            )
            heading = link(f"../{address}", lesson) if address else lesson
            parts.append(f'<h2 class="no-anchor">{heading}</h2>')
            parts.append(f'<ul class="algo-problem-list">{items}</ul>')
        return "".join(parts)


def _catalogue() -> dict[str, str]:
    texts = json.loads(programs.run("go", "run", "./cmd/statements"))
    return {root[1]: text for text in texts if (root := statements.ROOT.match(text))}


def _explanation(number: str) -> str:
    file = paths.ROOT / "problems" / number / "explanation.md"
    if not file.exists():
        return ""
    fold = f'<details class="algo-explanation" data-explains="{number}">'
    return f"{fold}<summary>풀이 해설</summary>\n\n{file.read_text()}\n\n</details>\n"


def _difficulty(problem: Problem) -> str:
    return "".join(map(str, problem.statement.select(".algo-difficulty")))

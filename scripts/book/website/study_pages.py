"""The pages that work from the reader's records: reviews, mock tests and the plan."""

import json
from pathlib import Path

from bs4 import BeautifulSoup

from book.pages import page
from book.website import practice_assets
from book.website.workspace import Problem

TITLES = {"review": "오답노트", "mock": "모의고사"}
LINKS = " · ".join(
    f'<a href="../{practice_assets.FOLDER}/{name}.html">{title}</a>'
    for name, title in TITLES.items()
)


def emptied(shell: str, title: str) -> BeautifulSoup:
    """The list's page under another title, for any folder at the site's root."""
    document = page.parse(shell)
    heading = document.select("main h1")[0].get_text()
    for each in document.select("title, main h1, .quarto-secondary-nav-title"):
        each.string = each.get_text().replace(heading, title, 1)
    for part in document.select(
        'main > :not(header), .page-navigation, link[rel="prev"], link[rel="next"]'
    ):
        part.decompose()
    return document


def write(site: Path, shell: str, problems: list[Problem]) -> None:
    folder = site / practice_assets.FOLDER
    listed = [
        {
            "name": problem.name,
            "title": problem.title,
            "difficulty": problem.difficulty,
            "lesson": problem.lesson,
            "lessonAddress": problem.lesson_address,
        }
        for problem in problems
    ]
    (folder / "catalogue.json").write_text(json.dumps(listed, ensure_ascii=False))
    for name, title in TITLES.items():
        document = emptied(shell, title)
        needs = "<noscript>이 페이지는 JavaScript가 있어야 동작합니다.</noscript>"
        page.append(document, "main", f'<div class="algo-study algo-progress">{needs}</div>')
        page.append(document, "body", practice_assets.script(f"{name}.js", "../"))
        (folder / f"{name}.html").write_text(str(document))


def add_plan(document: BeautifulSoup) -> None:
    """Where a page at the site's root has a place for it."""
    for box in document.select("main .book-today")[:1]:
        box["class"] = "book-today algo-progress"
        page.append(document, "body", practice_assets.script("today.js", ""))

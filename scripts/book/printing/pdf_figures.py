"""Prints a figure as its saved picture, with what its controls would have led to."""

import base64
import json
import unicodedata
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote, urlencode

from bs4 import Tag

from book import programs
from book.printing.pdf_chapter import HEADINGS, Chapter
from book.printing.typst import call, content

View = dict[str, Any]

# Letters of code that half a page holds, and the share of lines that may wrap there.
HALF_PAGE, MOST_WRAPPED = 56, 0.08
HIGHLIGHTED_AS = {"C++": "cpp"}


@dataclass
class Figure:
    chapter: Chapter
    root: Tag
    place: int  # on its page, from 1
    view: View

    @property
    def choice(self) -> View | None:
        """The one control of a figure that only replies to a choice."""
        controls = self.view.get("controls", [])
        is_question = not self.view.get("panels") and len(controls) == 1
        return controls[0] if is_question and controls[0]["kind"] in ("choice", "menu") else None

    def requests(self) -> list[View]:
        """Only the book's figures can be drawn again without their cell."""
        if self.view.get("program") or not self.view.get("figure"):
            return []
        params, last = self.view.get("params", {}), self.view.get("lastStep", 0)
        events = [("reveal", last)] if int(params.get("step", 0)) < last else []
        if choice := self.choice:
            events = [(choice["name"], i) for i in self.unchosen(choice)]
        figure = {"figure": self.view["figure"], "params": params}
        return [figure | {"event": event, "value": str(value)} for event, value in events]

    def unchosen(self, choice: View) -> list[int]:
        chosen = int(self.view["params"][choice["name"]])
        return [i for i in range(len(choice["options"])) if i != chosen]

    def address(self) -> str:
        """As web/figure/link.js writes it. A still figure has only its section."""
        if not self.chapter.address:
            return ""
        if not (name := self.view.get("figure")):
            heading = self.root.find_previous(HEADINGS.split(", "), id=True)
            return self.chapter.address + (f"#{quote(str(heading['id']))}" if heading else "")
        if self.view.get("program"):
            name = _own_name(self.view["title"])
        fields = [("figure", self.place), *self.view.get("params", {}).items(), ("of", name)]
        return f"{self.chapter.address}#{urlencode(fields)}"


def replace_all(chapters: list[Chapter]) -> None:
    figures = [
        Figure(chapter, root, place, json.loads(root.select("script")[0].string or ""))
        for chapter in chapters
        for place, root in enumerate(chapter.document.select("algo-figure"), 1)
    ]
    requests = [request for figure in figures for request in figure.requests()]
    command = ("go", "run", "./cmd/pictures")
    sequels = iter(
        json.loads(programs.run(*command, given=json.dumps(requests))) if requests else []
    )
    for figure in figures:
        figure.root.replace_with(_printed(figure, [next(sequels) for _ in figure.requests()]))


def _printed(figure: Figure, sequels: list[View]) -> Tag:
    view, add = figure.view, figure.chapter.project.add
    panels = view.get("panels") or []
    heading = (view["title"], figure.address(), view.get("verdict", ""))
    if len(panels) == 1 and (tabs := panels[0].get("tabs")) and not view.get("lastStep"):
        return call("programs", *heading, _listings(tabs))
    if choice := figure.choice:
        options = [choice["options"][i] for i in figure.unchosen(choice)]
        replies = [
            content(content(f"{option}: ", name="strong"), sequel["caption"], name="p")
            for option, sequel in zip(options, sequels, strict=False)
        ]
        fold = content(content("보기마다의 답", name="summary"), *replies, name="details")
        return content(call("choices", *heading, *options), *([fold] if replies else []))

    image = figure.root.select_one("img.algo-picture")
    svg = base64.b64decode(str(image["src"]).partition(",")[2]) if image else b""
    # Where the picture may lack something, the numbers stand in.
    is_whole = image and not any(panel.get("chart", {}).get("foreign") for panel in panels)
    tables = [] if is_whole else figure.root.select("table")
    pictures = [
        call("picture", *heading, view["caption"], add(svg, ".svg") if svg else ""),
        *tables,
    ]
    for sequel in sequels:
        last = (f"{view['title']}: 마지막 단계", *heading[1:], sequel["caption"])
        if sequel["picture"]:
            pictures.append(call("picture", *last, add(sequel["picture"].encode(), ".svg")))
    return content(*pictures)


def _listings(tabs: list[View]) -> Tag:
    sources = {tab["name"]: [line["text"] for line in tab["listing"] or []] for tab in tabs}
    widths = [_columns(line) for lines in sources.values() for line in lines]
    is_narrow = sum(width > HALF_PAGE for width in widths) <= MOST_WRAPPED * len(widths)
    listings = (
        call("listing", name, HIGHLIGHTED_AS.get(name, name.lower()), "\n".join(lines))
        for name, lines in sources.items()
    )
    return call("side-by-side", *listings) if is_narrow and len(tabs) > 1 else content(*listings)


def _columns(line: str) -> float:
    return sum(1.5 if unicodedata.east_asian_width(letter) == "W" else 1 for letter in line)


def _own_name(title: str) -> str:
    number = 0
    for byte in title.encode():
        number = (number * 31 + byte) % 2**32
    digits = ""
    while number or not digits:
        number, digit = divmod(number, 36)
        digits = "0123456789abcdefghijklmnopqrstuvwxyz"[digit] + digits
    return f"own-{digits}"

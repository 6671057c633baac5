"""Cuts a lesson into slides: where its author said, or else by its headings and by length."""

import copy
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from bs4 import BeautifulSoup, Tag

from book.printing.manuscript import new

# What _theme/slides.css fits under a heading: lines of prose, and Hangul letters on each.
LINES, LETTERS = 14, 46
CODE_LINE, TABLE_ROW = 0.65, 1.1
STARTS = ("slide", "subslide")


@dataclass
class Slide:
    heading: Tag | None = None
    is_sub: bool = False
    blocks: list[Tag] = field(default_factory=list)
    notes: list[Tag] = field(default_factory=list)


@dataclass
class Cell:
    kind: str  # Jupyter's slide type
    blocks: list[Tag]


def slides(lesson: BeautifulSoup) -> list[Tag]:
    title = lesson.select("h1")[0].extract()
    cells = [cell for cell in _cells(lesson) if cell.kind != "skip"]
    is_arranged = any(cell.kind in STARTS for cell in cells)
    cut = [Slide(title)]
    for number, cell in enumerate(cells):
        if cell.kind == "notes":
            cut[-1].notes += cell.blocks
            continue
        if cell.kind in STARTS and number > 0:
            cut.append(Slide(is_sub=cell.kind == "subslide"))
        for block in cell.blocks:
            if not is_arranged:
                _make_room(cut, block)
            if block.name in ("h2", "h3") and not cut[-1].blocks and not cut[-1].heading:
                cut[-1].heading = block
                continue
            if cell.kind == "fragment":
                block = new(lesson, "div", block, class_="fragment")
                block["data-fragment-index"] = str(number)
            cut[-1].blocks.append(block)
    return _sections(lesson, cut)


def _cells(lesson: BeautifulSoup) -> Iterator[Cell]:
    # A problem is too long for one slide.
    for whole in lesson.select(".algo-problem, .algo-hints"):
        whole.unwrap()
    for loose in lesson.select("main")[0].find_all(string=re.compile(r"\S"), recursive=False):
        loose.wrap(new(lesson, "p"))
    cell = Cell("", [])
    for block in lesson.select("main > *"):
        if "cell-start" in block.get_attribute_list("class"):
            if cell.kind or cell.blocks:
                yield cell
            cell = Cell(str(block["data-slide"]), [])
        else:
            cell.blocks.append(block)
    yield cell


def _make_room(cut: list[Slide], block: Tag) -> None:
    last = cut[-1]
    is_title = len(cut) == 1
    if block.name in ("h2", "h3"):
        # A heading with only another under it needs no slide of its own.
        if not (is_title or last.blocks or last.notes):
            cut.pop()
        cut.append(Slide())
        return
    used, needed = sum(map(_lines, last.blocks)), _lines(block)
    # A few lines that lead up to a figure stay with it, as does a fold with its question.
    leads_up = used <= (3.5 if _is_figure(block) else 1.5) and not is_title
    follows = block.name == "details" and used < LINES
    if used + needed > (LINES - 3 if is_title else LINES) and not leads_up and not follows:
        heading = copy.copy(last.heading)
        if heading:
            heading.name = "h2" if is_title else heading.name
            del heading["id"]
        cut.append(Slide(heading))


def _is_figure(block: Tag) -> bool:
    return _lines(block) == LINES


def _lines(block: Tag) -> float:
    if block.name == "details":
        return 1.2
    if block.select_one("algo-figure:has(table, pre), img"):
        return LINES
    if block.select_one("algo-figure"):
        return 4
    if rows := block.select("tr"):
        return len(rows) * TABLE_ROW + 0.5
    if code := block.select("pre"):
        lengths = [listing.get_text().count("\n") + 1 for listing in code]
        return max(lengths) * CODE_LINE + len(code)
    if formula := block.select_one('math[display="block"]'):
        return 2 + len(formula.select("mtr"))
    passages = block.select("li") or [block]
    return sum(math.ceil(_letters(passage) / LETTERS) for passage in passages) + 0.5


def _letters(passage: Tag) -> float:
    shown = (text for text in passage.find_all(string=True) if not text.find_parent("annotation"))
    return sum(0.5 if letter.isascii() else 1 for text in shown for letter in text)


def _sections(lesson: BeautifulSoup, cut: list[Slide]) -> list[Tag]:
    stacks: list[list[Tag]] = []
    for slide in cut:
        section = new(lesson, "section", new(lesson, "div", *slide.blocks, class_="body"))
        if slide.heading:
            section.insert(0, slide.heading)
        if slide.notes:
            section.append(new(lesson, "aside", *slide.notes, class_="notes"))
        if slide.is_sub:
            stacks[-1].append(section)
        else:
            stacks.append([section])
    return [new(lesson, "section", *stack) if stack[1:] else stack[0] for stack in stacks]

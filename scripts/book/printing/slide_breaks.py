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
# Lines of prose that fit beside a figure, and that are too few for a slide of their own.
BESIDE, STRAY = 8, 3.5
STARTS = ("slide", "subslide")


@dataclass
class Slide:
    heading: Tag | None = None
    is_sub: bool = False
    continues: bool = False  # the last was full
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
    return _sections(lesson, _without_strays(cut))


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
    if _fits(block, last.blocks, LINES - 3 if is_title else LINES):
        return
    heading = copy.copy(last.heading)
    if heading:
        heading.name = "h2" if is_title else heading.name
        del heading["id"]
    cut.append(Slide(heading, continues=not is_title))
    # A few lines that lead up to a figure, some code or a formula go with it.
    is_shown = block.name == "div" or block.select_one('math[display="block"]')
    if is_shown and not is_title and _is_lead(last.blocks):
        cut[-1].blocks.append(last.blocks.pop())


def _fits(block: Tag, before: list[Tag], room: float) -> bool:
    if any(map(_is_figure, before)):
        # What follows a figure says what to do with it, or what to notice.
        beside = [*_after_figure(before), block]
        is_wanted = block.name == "details" or (
            len(beside) == 1 and block.name in ("p", "ul", "ol")
        )
        return (
            is_wanted
            and not block.has_attr("data-code")
            and (len(beside) == 1 or _length(beside) <= BESIDE)
        )
    used = _length(before)
    # A fold stays with its question, and a few printed lines with their code.
    is_printed = bool(block.select_one("pre.printed")) and _lines(block) <= STRAY + 1
    is_answer = is_printed or (block.name == "details" and used < LINES)
    return used + _lines(block) <= room or is_answer or (room == LINES and used <= STRAY)


def _is_lead(blocks: list[Tag]) -> bool:
    """Whether the last of them is a short paragraph that is beside no figure."""
    is_short = blocks and blocks[-1].name == "p" and _lines(blocks[-1]) <= STRAY
    return bool(is_short) and not any(map(_is_figure, blocks))


def _without_strays(cut: list[Slide]) -> list[Slide]:
    """A last line or two take the paragraph before them along, or else join it."""
    kept = cut[:1]
    for slide in cut[1:]:
        last = kept[-1]
        if slide.continues and _length(slide.blocks) <= STRAY:
            is_full = any(map(_is_figure, last.blocks))
            if (
                not is_full
                and _length(last.blocks[:-1]) > STRAY
                and _lines(last.blocks[-1]) <= LINES - STRAY
            ):
                slide.blocks.insert(0, last.blocks.pop())
            else:
                last.blocks += slide.blocks
                last.notes += slide.notes
                continue
        kept.append(slide)
    return kept


def _after_figure(blocks: list[Tag]) -> list[Tag]:
    places = [place for place, block in enumerate(blocks) if _is_figure(block)]
    return blocks[places[-1] + 1 :] if places else []


def _length(blocks: list[Tag]) -> float:
    return sum(map(_lines, blocks))


def _is_figure(block: Tag) -> bool:
    return block.name != "details" and bool(block.select_one("algo-figure:has(table, pre), img"))


def _lines(block: Tag) -> float:
    if block.name == "details":
        return 1.2
    if _is_figure(block):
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
        blocks = slide.blocks
        if beside := _after_figure(blocks):
            *blocks, figure = blocks[: -len(beside)]
            text = new(lesson, "div", *beside, class_="beside")
            blocks.append(new(lesson, "div", figure, text, class_="columns"))
        section = new(lesson, "section", new(lesson, "div", *blocks, class_="body"))
        if slide.heading:
            section.insert(0, slide.heading)
        if slide.notes:
            section.append(new(lesson, "aside", *slide.notes, class_="notes"))
        if slide.is_sub:
            stacks[-1].append(section)
        else:
            stacks.append([section])
    return [new(lesson, "section", *stack) if stack[1:] else stack[0] for stack in stacks]

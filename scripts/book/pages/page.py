"""Takes one executed notebook through Quarto to a finished page."""

import copy
import re
from html import escape
from pathlib import Path
from urllib.parse import quote

import nbformat
from bs4 import BeautifulSoup
from nbformat import NotebookNode

from book import notebooks, paths, statements
from book.executing import cell_programs
from book.pages import code_cells, hidden, narrow, prose, resources
from book.pages.hidden import Answers

FUNCTION_APPLICATION = "\N{FUNCTION APPLICATION}"
FENCE_OR_RULE = re.compile(r"(?ms)(?P<fence>^```.*?^```)|(?:\A|(?<=\n\n))---$")
FORMULA_OR_MARKUP = re.compile(r"(?P<formula>\$[^$]*\$)|\\?(?P<sign>[<>]|&(?!#?\w+;))")
# Quarto pastes a title into its menus as markup, so unassigned characters stand in for these.
STAND_INS = {"<": "\ufdd0", ">": "\ufdd1", "&": "\ufdd2"}
ESCAPED_STAND_INS = {ord(stand_in): escape(sign) for sign, stand_in in STAND_INS.items()}


class Page:
    """HTML outputs go round Quarto, not through it.

    Given any, Quarto adds jQuery and require.js from a CDN. It would also
    restyle the figures' tables.
    """

    def __init__(
        self, path: Path, executed: NotebookNode, answers: Answers = Answers.PUBLIC
    ) -> None:
        self.path = path
        self.hidden_code = hidden.code(executed)
        shown = hidden.shown_cells(executed)
        kept = {number: cell for number, cell in shown.items() if not code_cells.is_left_out(cell)}
        self._cells = statements.for_page(kept, answers is Answers.SHOWN)
        self._answers = {n: cell for n, cell in kept.items() if "answer" in notebooks.tags(cell)}
        # All that is published comes from this copy, which has nothing hidden in it.
        self.notebook = copy.copy(executed)
        self.notebook.cells = list(shown.values())
        self._numbers = list(shown)
        self._html_outputs: list[str] = []
        self._ids: dict[int, str] = {}

    def element_ids(self) -> list[str]:
        """Of each cell of the notebook, once its source is written. Empty if the page lacks it."""
        return [self._ids.get(number, "") for number in self._numbers]

    def programs(self) -> dict[str, bytes]:
        return cell_programs.collect(self.path, self._cells)

    def has_foreign_chart(self) -> bool:
        return any('"foreign":true' in notebooks.output_html(cell) for cell in self._cells.values())

    def abridged_cells(self, has_panels: bool = True) -> dict[int, NotebookNode]:
        """Copies of the cells with as much of their code as a reader sees, by their numbers.

        Where no practice panel takes their place, the answers that are published stay.
        """
        answers = {} if has_panels else self._answers
        cells = copy.deepcopy(dict(sorted((self._cells | answers).items())))
        for cell in cells.values():
            if cell.cell_type == "code":
                if statements.only_states(cell):
                    cell.metadata.echo = False
                code_cells.abridge(cell)
        return cells

    def write_source(self, destination: Path) -> None:
        """Writes the notebook as Quarto should see it."""
        source = copy.copy(self.notebook)
        source.cells = list(self.abridged_cells().values())
        source = copy.deepcopy(source)
        source.metadata.pop("draft", None)
        for number, cell in zip(self._cells, source.cells, strict=True):
            # Quarto would leave a draft's page empty, in the teacher's copy too.
            if prose.front_matter([cell]):
                cell.source = prose.DRAFT.sub("draft: false", cell.source)
            if cell.cell_type == "markdown":
                cell.source = _without_settings(cell.source)
            elif cell.cell_type == "code":
                self._prepare_code(cell, number)
        self._give_title(source.cells)
        source.nbformat_minor = nbformat.v4.nbformat_minor
        for number, cell in enumerate(source.cells):
            cell.id = f"cell-{number}"
        # A title may have been put before them.
        own = source.cells[len(source.cells) - len(self._cells) :]
        self._ids = {number: cell.id for number, cell in zip(self._cells, own, strict=True)}
        destination.write_bytes(notebooks.serialize(source))

    def finish(self, rendered: str) -> BeautifulSoup:
        """The page, from what Quarto rendered."""
        document = parse(rendered.translate(ESCAPED_STAND_INS))
        _mend_rendering(document)
        narrow.add_contents(document)
        narrow.mark_indentation(document)
        for box in document.select("main div[data-cell][data-output]"):
            box.append(parse(self._html_outputs[int(str(box.attrs.pop("data-output")))]))
        # The script draws every figure, for print too, so a page need not carry these.
        for picture in document.select("img.algo-picture"):
            picture.decompose()
        resources.warn_of_other_hosts(document, self.path)
        icon = quote((paths.THEME / "favicon.svg").read_text())
        append(document, "head", f'<link rel="icon" href="data:image/svg+xml,{icon}">')
        return document

    def _give_title(self, cells: list[NotebookNode]) -> None:
        first = cells[0].source.lstrip() if cells and cells[0].cell_type == "markdown" else ""
        if not first.startswith("# "):
            first = "# " + re.sub(r"([^\w\s])", r"\\\1", self.path.stem)
            cells.insert(0, nbformat.v4.new_markdown_cell())
        title, end, rest = first.partition("\n")
        cells[0].source = FORMULA_OR_MARKUP.sub(_without_markup, title) + end + rest

    def _prepare_code(self, cell: NotebookNode, number: int) -> None:
        marks = f'data-cell="{number}"' + " data-autoplay" * ("autoplay" in notebooks.tags(cell))
        for output in cell.outputs:
            if html := output.get("data", {}).get("text/html"):
                box = f'<div {marks} data-output="{len(self._html_outputs)}"></div>'
                output.data = {"text/markdown": f"```{{=html}}\n{box}\n```"}
                self._html_outputs.append(html)
            elif markdown := output.get("data", {}).get("text/markdown"):
                output.data["text/markdown"] = _without_settings(markdown)


def _without_settings(markdown: str) -> str:
    """Quarto would read what follows a rule of hyphens as its own settings."""
    return FENCE_OR_RULE.sub(lambda m: m["fence"] or "***\n", markdown)


def _without_markup(match: re.Match[str]) -> str:
    if formula := match["formula"]:
        return formula.replace("<", r"\lt ").replace(">", r"\gt ")
    return STAND_INS[match["sign"]]


def _mend_rendering(document: BeautifulSoup) -> None:
    # The dark theme lies over the light one, and paper is light.
    for sheet in document.select("link.quarto-color-alternate"):
        sheet["media"] = "screen"
    # What scrolls sideways must be within the keyboard's reach.
    for box in document.select('main :is(div.sourceCode, pre, table, math[display="block"])'):
        if "sourceCode" not in box.get_attribute_list("class") or box.name == "div":
            box["tabindex"] = "0"
    # Quarto turns a lone image's alternative text into a caption, and leaves it none.
    for figure in document.select("main figure:has(figcaption)"):
        for image in figure.select("img:not([alt])"):
            image["alt"] = figure.select("figcaption")[0].get_text(strip=True)
    # Chromium leaves no space after a function's name: log N would read logN.
    for operator in document.select("main mrow > mrow:has(+ mi) > mo:last-child"):
        if operator.text == FUNCTION_APPLICATION:
            operator["rspace"] = "0.17em"


def fenced(code: str, language: str) -> str:
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", code)), default=0))
    return f"{fence}{language}\n{code}\n{fence}"


def parse(html: str) -> BeautifulSoup:
    return BeautifulSoup(html, "html.parser")


def append(document: BeautifulSoup, selector: str, html: str) -> None:
    document.select(selector)[0].append(parse(html))

"""Takes one executed notebook through Quarto to a finished page."""

import copy
import re
from pathlib import Path

import nbformat
from bs4 import BeautifulSoup
from nbformat import NotebookNode

from book import notebooks

FUNCTION_APPLICATION = "\N{FUNCTION APPLICATION}"
PLACEHOLDER = re.compile(r'<div data-output="(\d+)"></div>')
FENCE_OR_RULE = re.compile(r"(?ms)(?P<fence>^```.*?^```)|(?:\A|(?<=\n\n))---$")


class Page:
    """HTML outputs go round Quarto, not through it.

    Given any, Quarto adds jQuery and require.js from a CDN. It would also
    restyle the figures' tables and put their data in the search index.
    """

    def __init__(self, path: Path, notebook: NotebookNode) -> None:
        self.path = path
        self.notebook = notebook
        self._html_outputs: list[str] = []

    def write_source(self, destination: Path) -> None:
        """Writes the notebook as Quarto should see it."""
        source = copy.deepcopy(self.notebook)
        if not (source.cells and source.cells[0].source.lstrip().startswith("# ")):
            title = re.sub(r"([^\w\s])", r"\\\1", self.path.stem)
            source.cells.insert(0, nbformat.v4.new_markdown_cell(f"# {title}"))
            source.nbformat_minor = nbformat.v4.nbformat_minor
        for cell in source.cells:
            if cell.cell_type == "markdown":
                # Quarto would read what follows a rule of hyphens as its own settings.
                cell.source = FENCE_OR_RULE.sub(lambda m: m["fence"] or "***\n", cell.source)
        for cell in notebooks.code_cells(source):
            if "setup" in notebooks.tags(cell) or cell.source.startswith("%noautoget"):
                cell.metadata.update({"code-fold": True, "code-summary": "준비 코드"})
            for output in cell.outputs:
                if html := output.get("data", {}).get("text/html"):
                    output.data = {"text/markdown": self._set_aside(html)}
        destination.write_bytes(notebooks.serialize(source))

    def finish(self, document: BeautifulSoup) -> str:
        """The page's text, from what Quarto rendered."""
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
        return PLACEHOLDER.sub(lambda match: self._html_outputs[int(match[1])], str(document))

    def _set_aside(self, html: str) -> str:
        self._html_outputs.append(html)
        return f'```{{=html}}\n<div data-output="{len(self._html_outputs) - 1}"></div>\n```'


def parse(html: str) -> BeautifulSoup:
    return BeautifulSoup(html, "html.parser")


def append(document: BeautifulSoup, selector: str, html: str) -> None:
    document.select(selector)[0].append(parse(html))

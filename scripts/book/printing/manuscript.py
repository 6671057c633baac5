"""A page's cells as bare HTML, from which the PDF and the slides are made."""

import re
from html import escape
from urllib.parse import quote, unquote

import yaml
from bs4 import BeautifulSoup, Tag
from nbformat import NotebookNode

from book import notebooks, paths
from book.pages import page
from book.pages.page import Page
from book.setup import quarto

# Each of these would read a rule of hyphens as something else.
NOT_MARKDOWN = "-yaml_metadata_block-multiline_tables-simple_tables-pandoc_title_block"
TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
ATTACHMENT = re.compile(r"attachment:([^\s)\"']+)")
# How an answer ends so that it can be pasted into a cell.
GRADING = re.compile(r"\n+%%\ncharts\.Grade\(.*\)(?=\n```)")
IMAGE_TYPES = ("image/png", "image/jpeg", "image/gif")


def of(source: Page, highlights: bool) -> BeautifulSoup:
    """A main that opens with the title. Each cell's parts follow an empty div.cell-start."""
    outputs: list[str] = []
    language = notebooks.language(source.notebook)
    blocks = []
    for number, cell in source.abridged_cells(has_panels=False).items():
        slide = escape(str(cell.metadata.get("slideshow", {}).get("slide_type", "")))
        blocks.append(f'<div class="cell-start" data-slide="{slide}"></div>')
        if cell.cell_type == "markdown":
            is_answer = "answer" in notebooks.tags(cell)
            text = _with_attachments(cell)
            blocks.append(GRADING.sub("", text) if is_answer else text)
        elif cell.cell_type == "code":
            blocks += _code(cell, language)
            blocks += [_output(output, number, outputs) for output in cell.outputs]
    shared = yaml.safe_load((paths.THEME / "page.yml").read_text())["format"]["html"]
    html = quarto.pandoc(
        "\n\n".join(blocks),
        f"--from={shared['from']}{NOT_MARKDOWN}",
        "--to=html",
        "--mathml",
        f"--syntax-highlighting={'default' if highlights else 'none'}",
    )
    document = page.parse(f"<main>{html}</main>")
    # As in Jupyter, a tag left open holds no later cell.
    for start in document.select(".cell-start"):
        while start.parent and start.parent.name != "main":
            start.parent.unwrap()
    _give_title(document, source)
    for box in document.select("div[data-output]"):
        box.append(page.parse(outputs[int(str(box.attrs.pop("data-output")))]))
    for widths in document.select("colgroup"):
        widths.decompose()
    return document


def new(document: BeautifulSoup, name: str, *children: Tag | str, **attributes: str) -> Tag:
    tag = document.new_tag(name, attrs={key.strip("_"): text for key, text in attributes.items()})
    tag.extend(children)
    return tag


def _give_title(document: BeautifulSoup, source: Page) -> None:
    title = document.select_one("main > :first-child + h1")
    for heading in document.select("h1"):
        heading.name = "h2"
    title = title or new(document, "h1", source.path.stem)
    title.name = "h1"
    document.select("main")[0].insert(0, title)


def _with_attachments(cell: NotebookNode) -> str:
    def address(match: re.Match[str]) -> str:
        for kind, content in cell.get("attachments", {}).get(unquote(match[1]), {}).items():
            return f"data:{kind};base64,{''.join(content.split())}"
        return match[0]

    return ATTACHMENT.sub(address, cell.source)


def _code(cell: NotebookNode, language: str) -> list[str]:
    if cell.metadata.get("echo") is False or not cell.source.strip():
        return []
    code = page.fenced(cell.source, language)
    if summary := cell.metadata.get("code-fold") and cell.metadata.get("code-summary", "코드"):
        return [f"<details data-code><summary>{escape(summary)}</summary>", code, "</details>"]
    return [code]


def _output(output: NotebookNode, number: int, outputs: list[str]) -> str:
    """Markdown stays as it is. The rest goes round Pandoc, through outputs."""
    data = output.get("data", {})
    if "text/html" in data:
        html = data["text/html"]
    elif markdown := data.get("text/markdown") or data.get("text/latex"):
        return str(markdown)
    elif "image/svg+xml" in data:
        html = f'<p><img alt="" src="data:image/svg+xml,{quote(data["image/svg+xml"])}"></p>'
    elif kind := next((kind for kind in IMAGE_TYPES if kind in data), None):
        html = f'<p><img alt="" src="data:{kind};base64,{escape("".join(data[kind].split()))}"></p>'
    else:
        text = (
            output.get("text") or data.get("text/plain") or "\n".join(output.get("traceback", []))
        )
        html = f'<pre class="printed">{escape(TERMINAL_COLOUR.sub("", text).rstrip())}</pre>'
    outputs.append(html)
    return f'<div class="output" data-cell="{number}" data-output="{len(outputs) - 1}"></div>'

"""What a cell of Markdown holds that Jupyter does not show: comments and front matter."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

# Markup in these is shown as it is typed.
CODE = (
    r"(?P<code>^[ \t]*(?P<fence>`{3,}|~{3,})(?![ \t]*\{=)[^\n`]*\n.*?^[ \t]*(?P=fence)"
    r"|(?<![`\\])(?P<ticks>`+)(?!`)[^\n]+?(?<!`)(?P=ticks)(?!`))"
)
# In HTML, where one left open runs to the end, and as a link's definition that nothing uses.
COMMENT = r"<!--.*?(?:-->|\Z)|^ {0,3}\[[^\]\n]*\]:[ \t]*(?:#|<>)[ \t]+[(\"'][^\n]*$"
CODE_OR_COMMENT = re.compile(rf"(?ms){CODE}|{COMMENT}")
FRONT_MATTER = re.compile(r"(?ms)\A\s*---[ \t]*\r?\n(?=\S)(.*?)(?:^(?:---|\.\.\.)\s*$|\Z)")
DRAFT = re.compile(r"(?mi)^[ \t]*[\"']?drafts?[\"']?[ \t]*:(?![ \t\"']*(?:false|no|off)\b).*$")


def without_comments(markdown: str) -> str:
    return CODE_OR_COMMENT.sub(lambda match: match["code"] or "", markdown)


def markup(markdown: str) -> str:
    """Without its comments, and with only the opening line of each block of code."""

    def opening(match: re.Match[str]) -> str:
        return match[0].partition("\n")[0] if match["fence"] else ""

    return CODE_OR_COMMENT.sub(opening, markdown)


def front_matter(cells: Iterable[Mapping[str, Any]]) -> str:
    """Quarto's settings, between two rules: in any raw cell, or opening the first of Markdown."""
    texts = [cell for cell in cells if cell["cell_type"] != "code"]
    places = texts[:1] + [cell for cell in texts[1:] if cell["cell_type"] == "raw"]
    found = (FRONT_MATTER.match("".join(cell["source"])) for cell in places)
    return "\n".join(match[1] for match in found if match)

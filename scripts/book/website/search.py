"""The site's search index, which _theme/search.js reads."""

import copy
from urllib.parse import quote

from bs4 import BeautifulSoup, Tag

# A formula's TeX, the figures and what surrounds the text.
NOT_INDEXED = "annotation, script, style, header, button, .code-fold, [data-cell], .algo-problem"
HEADING = ":scope > :is(h1, h2, h3, h4, h5, h6)"


def entries(document: BeautifulSoup, address: str) -> list[dict[str, str]]:
    """One for the page's opening and one for each heading, with only the text directly under it."""
    main = copy.copy(document.select("main")[0])
    for tag in main.select("annotation"):
        tag.extract()
    title = _text(main.select_one("h1"))
    for tag in main.select(NOT_INDEXED):
        tag.extract()
    sections = [section.extract() for section in main.select("section[id]")]
    found = []
    for part in [main, *sections]:
        heading = part.select_one(HEADING)
        found.append(
            {
                "href": f"{quote(address)}#{'' if part is main else quote(str(part['id']))}",
                "title": title,
                "section": _text(heading and heading.extract()),
                "text": _text(part),
            }
        )
    return found


def _text(tag: Tag | None) -> str:
    return " ".join(tag.get_text().split()) if tag else ""

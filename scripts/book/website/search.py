"""The site's search index, which _theme/search.js reads."""

import copy
import re
from urllib.parse import quote, unquote

from bs4 import BeautifulSoup, Tag

# A formula's TeX, the figures and what surrounds the text.
NOT_INDEXED = "annotation, script, style, header, button, .code-fold, [data-cell], .algo-problem"
HEADING = ":scope > :is(h1, h2, h3, h4, h5, h6)"
GLOSSARY_HEADING = "용어"
# As in "이분 탐색(binary search, 이진 탐색)".
TERM = re.compile(r"([^,()]+)\(([^()]+)\)")


def entries(document: BeautifulSoup, address: str) -> list[dict[str, object]]:
    """One for the page's opening and one for each heading, with only the text directly under it."""
    main = copy.copy(document.select("main")[0])
    for tag in main.select("annotation"):
        tag.extract()
    title = _text(main.select_one("h1"))
    for tag in main.select(NOT_INDEXED):
        tag.extract()
    sections = [section.extract() for section in main.select("section[id]")]
    found: list[dict[str, object]] = []
    for part in [main, *sections]:
        heading = part.select_one(HEADING)
        found.append(
            {
                "href": f"{quote(address)}#{'' if part is main else quote(str(part['id']))}",
                "title": title,
                "section": _text(heading and heading.extract()),
                "text": _text(part),
                **({"terms": terms} if (terms := _terms(part)) else {}),
            }
        )
    return found


def _terms(part: Tag) -> list[dict[str, object]]:
    """The names of each term in a glossary's table, and the page that the term links to."""
    terms: list[dict[str, object]] = []
    for table in part.select("table"):
        is_glossary = _text(table.select_one("th")) == GLOSSARY_HEADING
        for cell in table.select("td:first-child") if is_glossary else []:
            link = cell.select_one("a[href]")
            page = quote(unquote(str(link["href"])).removeprefix("./")) if link else ""
            for name, others in TERM.findall(_text(cell)):
                names = [each.strip() for each in [name, *others.split(",")]]
                terms.append({"names": names, "page": page.partition("%23")[0]})
    return terms


def _text(tag: Tag | None) -> str:
    return " ".join(tag.get_text().split()) if tag else ""

"""Cuts an exported file's themes down to what it uses: Quarto embeds all of Bootstrap thrice."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any
from urllib.parse import quote, unquote

import tinycss2
from bs4 import BeautifulSoup

EMBEDDED = "data:text/css,"
WORD = re.compile(r"[\w-]+")


def trim(document: BeautifulSoup) -> None:
    links = document.select(f'link#quarto-bootstrap[href^="{EMBEDDED}"]')
    sheets = [unquote(str(link.attrs.pop("href")).removeprefix(EMBEDDED)) for link in links]
    # A class that a script adds is a word in that script.
    words = set(WORD.findall(str(document)))
    trimmed = {
        sheet: _used(tinycss2.parse_stylesheet(sheet, True, True), words) for sheet in {*sheets}
    }
    for link, sheet in zip(links, sheets, strict=True):
        link["href"] = EMBEDDED + quote(trimmed[sheet], safe=" !$()*+,/:;=@[]{}")


def _used(rules: list[Any], words: set[str]) -> str:
    kept = []
    for rule in rules:
        if rule.type == "at-rule" and rule.lower_at_keyword == "media":
            if inner := _used(tinycss2.parse_rule_list(rule.content, True, True), words):
                kept.append(f"@media{tinycss2.serialize(rule.prelude)}{{{inner}}}")
        elif rule.type == "at-rule" or (
            rule.type == "qualified-rule" and any(need <= words for need in _classes(rule.prelude))
        ):
            kept.append(rule.serialize())
    return "".join(kept)


def _classes(selectors: list[Any]) -> Iterator[set[str]]:
    """Those that each selector needs, leaving aside any within :not() and the like."""
    needed: set[str] = set()
    for token, following in pairwise(selectors):
        if token == ",":
            yield needed
            needed = set()
        elif token == "." and following.type == "ident" and not following.value.startswith("algo-"):
            needed.add(following.value)
    yield needed

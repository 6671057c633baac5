"""Follows the addresses in a page, so that none is broken without a word."""

import os
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup, Tag

from book import paths
from book.errors import warn

ADDRESS_ATTRIBUTES = {"a": "href", "link": "href", "object": "data", "video": "poster"}
REMOTE = re.compile(r"(?i)\s*(https?:)?//")
ABSOLUTE = re.compile(r"(?i)\s*([a-z][a-z0-9+.-]*:|//)")
REMOTE_IN_CODE = re.compile(r"""(?:url|import|from|fetch)[\s("']+(https?://[^\s"')]+)""")


@dataclass
class Reference:
    """An attribute that names a file, relative to the notebook."""

    tag: Tag
    attribute: str
    notebook: Path

    @property
    def name(self) -> str:
        address = urlsplit(str(self.tag[self.attribute]))
        return composed(os.path.normpath(unquote(address.path)))

    @property
    def is_link(self) -> bool:
        return self.tag.name == "a"

    def file(self) -> Path | None:
        """Finds the file however its name's Hangul is stored."""
        found = self.notebook.parent
        for part in Path(self.name).parts:
            spellings = (entry for entry in found.glob("*") if composed(entry.name) == part)
            found = found / part if os.path.lexists(found / part) else next(spellings, found / part)
        return found if found.is_file() else None

    def point_to(self, address: str) -> None:
        self.tag[self.attribute] = (
            urlsplit(str(self.tag[self.attribute]))._replace(path=address).geturl()
        )

    def give_up(self, reason: str) -> None:
        warn(f"{_place(self.tag, self.notebook)}: {self.name} {reason}")
        if self.is_link:
            self.tag.unwrap()


def composed(name: str) -> str:
    """macOS may store Hangul in file names as separate letters."""
    return unicodedata.normalize("NFC", name)


def local(document: BeautifulSoup, notebook: Path) -> list[Reference]:
    return [
        Reference(tag, attribute, notebook)
        for tag, attribute, address in _addresses(document)
        if not ABSOLUTE.match(address) and urlsplit(address).path
    ]


def warn_of_other_hosts(document: BeautifulSoup, notebook: Path) -> None:
    loaded = [
        (tag, address)
        for tag, _, address in _addresses(document)
        if tag.name != "a" and REMOTE.match(address)
    ]
    for tag in document.select('main :is(style, script:not([type="application/json"]))'):
        loaded += [(tag, address) for address in REMOTE_IN_CODE.findall(tag.string or "")]
    for tag, address in loaded:
        warn(f"{_place(tag, notebook)} loads {address}, so it will be blank without that host")


def _addresses(document: BeautifulSoup) -> Iterator[tuple[Tag, str, str]]:
    # A selector would climb from every element to its root.
    mains = (main for main in document.find_all("main") if not main.find_parent("main"))
    for tag in (tag for main in mains for tag in main.find_all()):
        for attribute in ("src", ADDRESS_ATTRIBUTES.get(tag.name, "")):
            if tag.has_attr(attribute):
                yield tag, attribute, str(tag[attribute])


def _place(tag: Tag, notebook: Path) -> str:
    output = tag.css.closest("[data-cell]")
    return paths.shown(notebook) + (f": cell {output['data-cell']}" if output else "")

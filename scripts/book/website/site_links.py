"""Makes the links and images of a site's pages work, by copying what they name."""

import hashlib
from pathlib import Path
from urllib.parse import quote

from bs4 import BeautifulSoup

from book import files
from book.pages import leaks, resources
from book.pages.resources import Reference
from book.pages.settings import Settings


def resolve(
    document: BeautifulSoup, notebook: Path, pages: dict[str, str], site: Path, settings: Settings
) -> dict[str, Path]:
    """pages gives each published notebook's address, by its composed file name.

    Returns the files that it copied under their own names.
    """
    copied = {}
    for reference in resources.local(document, notebook):
        name = reference.name
        is_inside = not name.startswith(("../", "/"))
        if name in pages:
            reference.point_to(quote(pages[name]))
        elif is_inside and (site / name).exists():
            reference.point_to(quote(name))
        elif ".ipynb" in name.lower():
            reference.give_up("is not among the published notebooks")
        elif reference.is_link and not is_inside:
            reference.give_up("lies outside the published folder")
        else:
            leaks.refuse_link(reference, settings)
            if is_inside and (file := reference.file()):
                copied[name] = file
            _copy(reference, is_inside, site)
    return copied


def _copy(reference: Reference, is_inside: bool, site: Path) -> None:
    file = reference.file()
    if file is None:
        reference.give_up("is not a file that can be found")
        return
    content = file.read_bytes()
    by_content = f"files/{hashlib.sha256(content).hexdigest()[:16]}{file.suffix}"
    address = reference.name if is_inside else by_content
    files.write_atomically(site / address, content)
    reference.point_to(quote(address))

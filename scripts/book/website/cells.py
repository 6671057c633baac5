"""Makes the code cells of a site's pages editable, and gives the site the kernel that runs them."""

import json
import re
import shutil
from functools import cached_property
from pathlib import Path
from urllib.parse import quote

from bs4 import BeautifulSoup
from nbformat import NotebookNode

from book import files, notebooks, paths, programs, statements
from book.executing import go_inputs
from book.pages import hidden, page
from book.pages.page import Page
from book.pages.settings import Settings
from book.setup import install
from book.website import data_files, lite

FOLDER = "kernel"
LANGUAGES = "practice/languages"
# The list of lessons is no more a piece of code to its reader than a problem's statement is.
CONTENTS = re.compile(r"\s*%%\s*(charts\.Contents\(\d+\)\s*)+")
# How GoNB reports a cell that compiled, and so declared, before it failed.
FAILED_RUN = re.compile(r"exit status|signal")


class Cells:
    """The site's pages that have Go cells, if its settings give it a kernel."""

    def __init__(self, settings: Settings, site: Path) -> None:
        self._settings = settings
        self._site = site
        self._downloads: dict[Path, NotebookNode] = {}
        self._linked: dict[str, Path] = {}

    def equip(
        self,
        document: BeautifulSoup,
        name: str,
        source: Page,
        download: NotebookNode,
        linked: dict[str, Path],
    ) -> None:
        """download is the notebook as readers get it, and linked the files that its page names."""
        if not self._settings.has_kernel or notebooks.language(download) != "go":
            return
        self._downloads[source.path] = download
        self._linked |= linked
        if lite.is_possible():
            address = f"{lite.FOLDER}/lab/index.html?path={quote(lite.name_of(source.path))}"
            link = f' <a class="book-lab" href="{address}">JupyterLab에서 열기</a>'
            page.append(document, ".book-download", link)

        written: list[dict[str, object]] = []
        for cell, given, shown in zip(
            source.notebook.cells, download.cells, source.element_ids(), strict=True
        ):
            if cell.cell_type != "code" or cell.source == hidden.WITHHELD:
                continue
            is_code = not statements.only_states(cell) and not CONTENTS.fullmatch(cell.source)
            if is_code and shown and (root := document.select_one(f"main div.cell#{shown}")):
                root["class"] = " ".join([*root.get_attribute_list("class"), "algo-cell"])
                root["data-place"] = str(len(written))
            written.append(_written(cell, needs_hidden=given.cell_type != "code"))
        if document.select_one(".algo-cell"):
            listing = json.dumps(written, ensure_ascii=False).encode()
            files.write_atomically(self._site / FOLDER / "pages" / f"{name}.json", listing)
            script = f"{FOLDER}/cells.js?v={files.digest([self._built / 'cells.js'])[:8]}"
            loader = (self._built / "loader.js").read_text().strip()
            tag = f'<script data-cells="{script}" data-page="{name}">{loader}</script>'
            page.append(document, "body", tag)

    def write(self) -> None:
        """Follows the last page."""
        if not self._downloads:
            return
        unneeded = shutil.ignore_patterns("loader.js")
        shutil.copytree(self._built, self._site / FOLDER, ignore=unneeded, dirs_exist_ok=True)
        shutil.copy(paths.FOREIGN_CHARTS, self._site)
        data = data_files.chosen(self._settings, self._downloads)
        notices = lite.write(self._site, self._downloads, data, self._linked)
        with (self._site / "licenses.txt").open("a") as licenses:
            licenses.write(f"\n\n{(self._built / 'LICENSES.txt').read_text()}\n\n{notices}")

    @cached_property
    def _built(self) -> Path:
        """The kernel takes the compiler of the page's Go judge, where the site has that."""
        shares = any((self._site / LANGUAGES).glob("go-*.bin"))
        # Replacing a folder right in STATE would end Go's kept pass of the problems' tests.
        folder = paths.STATE / "cache" / ("site-kernel-sharing" if shares else "site-kernel")

        def build() -> None:
            print("Packing the browser's kernel", flush=True)
            shutil.rmtree(folder, ignore_errors=True)
            sharing = [f"../{LANGUAGES}"] if shares else []
            programs.run("node", "web/kernel/packing/build.js", folder, *sharing)

        inputs = files.sources(*go_inputs.PACKAGES, "web", "go.mod", "package-lock.json")
        install.step(folder.name, build, inputs, [folder / "LICENSES.txt"])
        return folder


def _written(cell: NotebookNode, needs_hidden: bool) -> dict[str, object]:
    """As web/kernel/page/cells.js reads it."""
    errors = [output.evalue for output in cell.outputs if output.output_type == "error"]
    fields = {
        "id": cell.get("id"),
        "needsHidden": needs_hidden,
        "isBroken": any(not FAILED_RUN.match(error) for error in errors),
    }
    return {"source": cell.source} | {key: value for key, value in fields.items() if value}

"""`make export`: writes a notebook as one HTML file that works from disk."""

import base64
import html
import json
import re
import shutil
import tempfile
from pathlib import Path

from book import files, licenses, notebooks, page, paths, quarto
from book.errors import BookError
from book.execute import execute
from book.page import Page


def export(path: Path | None, folder: Path) -> None:
    if path is None:
        raise BookError("name a notebook: make export NB=notebooks/01-hanoi.ipynb")
    if not path.is_file():
        raise BookError(f"there is no notebook at {paths.shown(path)}")
    notebook = notebooks.read(path)
    print("Executing", path.name, flush=True)
    execute(notebook, path)

    # Embedding the resources turns tabs into spaces by their column in the HTML.
    for cell in notebook.cells:
        cell.source = cell.source.expandtabs(4)
    source = Page(path, notebook)
    document = page.parse(_render(source))
    # Only the site's menus use this font, which would add a third of a megabyte.
    for style in document.select("style"):
        if 'font-family: "bootstrap-icons"' in style.get_text():
            style.decompose()
    # The other notebooks do not travel with the file.
    for link in document.select('main a[href*=".ipynb"]:not([href*="://"])'):
        link.unwrap()
    page.append(
        document,
        "main",
        '<details class="book-licenses"><summary>이 파일에 쓰인 소프트웨어의 라이선스</summary>'
        f'<pre lang="en">{html.escape(licenses.notices())}</pre></details>',
    )
    page.append(document, "body", _figure_script())
    content = source.finish(document).encode()

    output = folder / f"{path.stem}.html"
    files.write_atomically(output, content)
    print(f"Wrote {paths.shown(output)} ({len(content) / 1e6:.1f} MB)")


def _render(source: Page) -> str:
    with tempfile.TemporaryDirectory() as temporary:
        project = Path(temporary)
        quarto.copy_theme(project)
        shutil.copy(paths.THEME / "export.yml", project / "_quarto.yml")
        source.write_source(project / "page.ipynb")
        images = json.dumps([".", str(source.path.parent)], ensure_ascii=False)
        (project / "_metadata.yml").write_text(f"resource-path: {images}")
        quarto.render(project)
        return (project / "page.html").read_text()


def _figure_script() -> str:
    engine = base64.b64encode(paths.FIGURE_ENGINE.read_bytes()).decode()
    # Inside a script element, these would end it or keep it from ending.
    script = re.sub(r"(?i)<(?=/script|!--)", r"\\x3C", paths.FIGURE_SCRIPT.read_text())
    return f'<script data-engine="data:application/octet-stream;base64,{engine}">{script}</script>'

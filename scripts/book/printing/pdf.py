"""`make pdf`: typesets a folder of notebooks as a book, or one as a handout."""

import tempfile
from pathlib import Path

from book import paths
from book.pages import edition, settings
from book.pages.settings import Settings
from book.printing import export, manuscript, pdf_figures, typst
from book.printing.pdf_chapter import Chapter
from book.printing.typst import call


def write_book(folder: Path, output: Path, copy: str = "", url: str = "") -> None:
    chosen = settings.load(folder, copy, url)
    name = "algonote" if folder == paths.NOTEBOOKS else folder.name
    content = _typeset(chosen, chosen.whole_book(), is_book=True)
    export.save(content, output, name, ".pdf", chosen)


def write_handout(path: Path, output: Path, copy: str = "", url: str = "") -> None:
    chosen = settings.load(export.named(path, "pdf").parent, copy, url)
    export.save(_typeset(chosen, [path], is_book=False), output, path.stem, ".pdf", chosen)


def _typeset(chosen: Settings, found: list[Path], is_book: bool) -> bytes:
    pages = edition.pages(chosen, found)
    print("Typesetting", flush=True)
    labels = {path: f"chapter{number}" for number, path in enumerate(found, 1)}
    with tempfile.TemporaryDirectory() as temporary:
        project = typst.Project(Path(temporary))
        chapters = [
            Chapter(source.path, manuscript.of(source, highlights=False), chosen, labels, project)
            for source in pages
        ]
        pdf_figures.replace_all(chapters)
        edition_name = "교사용" if chosen.for_teacher else ""
        if is_book:
            front = call("cover", chosen.title, chosen.description, chosen.url, edition_name)
        else:
            front = call("handout", chapters[0].title)
        html = [str(front)]
        for chapter in chapters:
            chapter.name_headings()
        for chapter in chapters:
            html.append(chapter.finish(chapters, is_book))
        return project.typeset("".join(html))

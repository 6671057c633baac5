"""`make slides`: writes a notebook as a reveal.js deck, in one file that works from disk."""

from html import escape
from pathlib import Path

from book import paths
from book.pages import edition, licenses, page, resources, settings
from book.printing import export, manuscript, slide_breaks
from book.setup import quarto

REVEAL_NOTICE = """

reveal.js
=========

Under the MIT License, whose terms are printed above for algonote:

reveal.js, Copyright (C) Hakim El Hattab and reveal.js contributors
Marked, Copyright (c) MarkedJS and Christopher Jeffrey
"""
# A deck has no panel to grade with, and its script draws the figures.
NOT_SHOWN = ".algo-grading, .algo-mistake, .book-site-link, img.algo-picture"
DECK = """<!DOCTYPE html>
<html lang="ko"><head><meta charset="utf-8"><title>{title}</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
</head><body><div class="reveal"><main class="slides"></main></div></body></html>"""


def write(path: Path | None, folder: Path, copy: str = "") -> None:
    path = export.named(path, "slides")
    chosen = settings.load(path.parent, copy)
    [source] = edition.pages(chosen, [path])
    lesson = manuscript.of(source, highlights=True)
    for unshown in lesson.select(NOT_SHOWN):
        unshown.decompose()

    deck = page.parse(DECK.format(title=escape(lesson.select("h1")[0].get_text())))
    deck.select("main")[0].extend(slide_breaks.slides(lesson))
    resources.warn_of_other_hosts(deck, path)
    page.append(deck, "section:has(> h1)", export.licenses_fold(licenses.notices() + REVEAL_NOTICE))
    reveal = quarto.shared_files() / "formats" / "revealjs" / "reveal"
    for sheet in (reveal / "dist" / "reveal.css", paths.THEME / "slides.css"):
        page.append(deck, "head", f"<style>{sheet.read_text()}</style>")
    scripts = ("dist/reveal.js", "plugin/notes/notes.js")
    for script in (*(reveal / name for name in scripts), paths.THEME / "slides.js"):
        page.append(deck, "body", f"<script>{export.inlined(script)}</script>")
    export.save(
        export.standing_alone(deck, source, chosen), folder, f"{path.stem}-slides", ".html", chosen
    )

"""The title and the sidebar of a site, as Quarto takes them."""

import string
from html import escape
from pathlib import Path
from urllib.parse import urlsplit

from book.pages.settings import Settings

TEACHERS_MARK = " (교사용)"
# Quarto reads a title as Markdown in some places and pastes it as markup in others,
# so characters for private use stand in for its signs.
STAND_INS = {ord(sign): 0x10F000 + ord(sign) for sign in string.punctuation}
ESCAPED_SIGNS = {stand_in: escape(chr(sign)) for sign, stand_in in STAND_INS.items()}


def title(settings: Settings) -> str:
    return settings.title + (TEACHERS_MARK if settings.for_teacher else "")


def for_quarto(settings: Settings, problem_list: list[str]) -> dict[str, object]:
    """problem_list is the source of that page, if the site has one."""
    sources = {path: f"{name}.ipynb" for name, path in settings.page_names.items()}
    rendered: list[str] = []
    contents: list[object] = []
    for part in settings.parts:
        inside = [
            source
            for entry in part.entries
            for source in ([sources[entry]] if isinstance(entry, Path) else problem_list)
        ]
        rendered += inside
        is_section = part.title and inside
        contents += (
            [{"section": _as_text(part.title), "contents": inside}] if is_section else inside
        )
    if settings.repository:
        icon = "github" if urlsplit(settings.repository).hostname == "github.com" else "git"
        tools = {"tools": [{"icon": icon, "href": settings.repository, "text": "저장소"}]}
    else:
        tools = {}
    website = {
        "title": _as_text(title(settings)),
        "description": _as_text(settings.description),
        "sidebar": {"contents": contents, **tools},
    }
    return {"project": {"render": rendered}, "website": website}


def restore_signs(rendered: str) -> str:
    return rendered.translate(ESCAPED_SIGNS)


def _as_text(text: str) -> str:
    return text.translate(STAND_INS)

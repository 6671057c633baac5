"""Marks HTML with calls of the functions in _theme/paper.typ, and typesets it."""

import hashlib
import re
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from bs4 import Tag

from book import files, paths, programs
from book.setup import install, quarto

FONT_PACKAGE = paths.SCRIPTS / "environments" / "fonts"
INSTALLED = paths.STATE / "fonts"
# Typst cannot use the variable fonts of conda-forge, or the web fonts of most npm packages.
FONTS = INSTALLED / "node_modules" / "pretendard" / "dist" / "public" / "static"


def call(name: str, *arguments: str | Tag, inline: bool = False) -> Tag:
    """Strings reach the function first, as strings; then each tag, as content."""
    kind = "span" if inline else "div"
    texts = ", ".join(_literal(text) for text in arguments if isinstance(text, str))
    element = Tag(name=kind, attrs={"data-call": f"{name}({texts})"})
    for argument in arguments:
        if isinstance(argument, Tag):
            element.append(content(argument, name=kind))
    return element


def content(*children: Tag | str, name: str = "div") -> Tag:
    element = Tag(name=name)
    element.extend(children)
    return element


def inside(tag: Tag, name: str = "div") -> Tag:
    """Takes out all that the tag holds."""
    element = Tag(name=name)
    element.extend(list(tag.contents))
    return element


def _literal(text: str) -> str:
    return '"' + re.sub(r'["\\\x00-\x1f]', lambda sign: f"\\u{{{ord(sign[0]):x}}}", text) + '"'


@dataclass(frozen=True)
class Project:
    folder: Path

    def add(self, image: bytes, suffix: str) -> str:
        name = hashlib.sha256(image).hexdigest()[:16] + suffix
        (self.folder / name).write_bytes(image)
        return name

    def typeset(self, html: str) -> bytes:
        package = files.sources("scripts/environments/fonts")
        install.step("fonts", _install_fonts, package, [FONTS])
        body = quarto.pandoc(
            html,
            "--from=html-auto_identifiers",
            "--to=typst-smart",
            "--syntax-highlighting=idiomatic",
            f"--lua-filter={paths.THEME / 'paper.lua'}",
        )
        source = self.folder / "book.typ"
        source.write_text((paths.THEME / "paper.typ").read_text() + "\n" + body)
        quarto.tool("typst", "compile", f"--font-path={FONTS}", source)
        return source.with_suffix(".pdf").read_bytes()


def _install_fonts() -> None:
    print("Installing the Korean font", file=sys.stderr)
    shutil.copytree(FONT_PACKAGE, INSTALLED, dirs_exist_ok=True)
    options = ("--no-audit", "--no-fund", "--ignore-scripts", "--no-update-notifier")
    programs.run("npm", "ci", *options, cwd=INSTALLED)

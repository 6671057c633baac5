"""A site built after a change is the one that a first build would give, for less work."""

import shutil
import sys

import nbformat
import pytest
from nbformat.v4 import new_markdown_cell, new_notebook

from book import paths
from book.pages import page, settings
from book.setup import install, quarto
from book.website import rendering, site

TITLE = '<b>3반</b> *수업* & {{< meta x >}} "$1$"'
SETTINGS = f"""\
title: '{TITLE}'
url: https://example.org/class
repository: https://example.org/code
output: ../out
order: [c, {{part: "1. <첫째> _주_", notebooks: [b, a]}}]
drafts: [draft]
"""
DOT = {"dot.svg": {"image/svg+xml": "PHN2Zy8+"}}


def write(path, text, attachments=None):
    cell = new_markdown_cell(text, attachments=attachments or {})
    nbformat.write(new_notebook(cells=[cell]), path)


def contents(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in found}


def test_only_what_changed_is_rendered(folder, tmp_path, monkeypatch):
    install.figure_assets()
    shutil.copytree(paths.THEME, tmp_path / "_theme")
    monkeypatch.setattr(paths, "THEME", tmp_path / "_theme")
    monkeypatch.setattr(rendering, "FOLDER", tmp_path / "rendered")
    rendered, render = [], quarto.render
    monkeypatch.setattr(quarto, "render", lambda path: (rendered.append(path.name), render(path)))

    def build():
        rendered.clear()
        site.build(settings.load(folder))
        return rendered

    (folder / "book.yml").write_text(SETTINGS)
    for name in ("a", "b", "c", "draft"):
        write(folder / f"{name}.ipynb", f"# {name}\n\n{name} 쪽의 긴 본문입니다")
    write(folder / "a.ipynb", "# a\n\n![점](attachment:dot.svg)", DOT)
    assert build() == ["project"]
    assert build() == []

    front = page.parse((tmp_path / "out/index.html").read_text())
    assert front.select_one(".sidebar-title a").text.strip() == TITLE
    assert front.title.text.endswith(TITLE)
    menu = [item.text for item in front.select("#quarto-sidebar .menu-text")]
    assert menu == ["c", "1. <첫째> _주_", "b", "a"]
    assert front.select_one('#quarto-sidebar a[href="https://example.org/code"]')
    assert front.select_one("link[rel=canonical]")["href"] == "https://example.org/class/index.html"
    assert not any("draft 쪽".encode() in text for text in contents(tmp_path / "out").values())

    write(folder / "a.ipynb", "# a\n\n그림을 빼고 글을 고쳤습니다. `code`와 $x^2$이 있습니다.")
    assert build() == ["a.ipynb"]
    with (paths.THEME / "book.scss").open("a") as styles:
        styles.write("\n.added-by-the-test { color: red; }\n")
    assert len(build()) == 1 and rendered != ["project"]

    stepwise = contents(tmp_path / "out")
    shutil.rmtree(rendering.FOLDER)
    assert build() == ["project"]
    whole = contents(tmp_path / "out")
    assert [name for name in whole | stepwise if whole.get(name) != stepwise.get(name)] == []
    assert any(b"added-by-the-test" in content for content in whole.values())

    write(folder / "a.ipynb", "# 새 제목")
    monkeypatch.setattr(quarto, "render", lambda path: sys.exit(path.name))
    with pytest.raises(SystemExit, match="project"):
        build()

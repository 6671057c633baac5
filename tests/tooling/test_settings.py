"""A folder's book.yml, as people really write and save it."""

import re
import shutil
import unicodedata

import pytest

from book import paths
from book.errors import BookError
from book.pages import settings
from book.pages.settings import Answers

WRITTEN = """\
title: "3반: 알고리즘"
url: https://example.org/3반/index.html
repository: https://github.com/a/b
output: ../공개
order:
  - 소개.ipynb
  - part: 1주
    notebooks:
      - 02
      - "0*"
  - problems
drafts: [시험]
"""


@pytest.fixture
def load(folder):
    for stem in ("01", "02", "03", unicodedata.normalize("NFD", "소개"), "시험", "z"):
        (folder / f"{stem}.ipynb").write_text('{"cells": [{"source": "글"}]}')

    def load(text, name="book.yml", encoding="utf-8", **command):
        (folder / name).write_bytes(text.encode(encoding))
        return settings.load(folder, **command)

    return load


def outline(chosen):
    def name(entry):
        return unicodedata.normalize("NFC", getattr(entry, "stem", entry))

    return [(part.title, " ".join(map(name, part.entries))) for part in chosen.parts]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_every_setting_however_it_was_saved(load, folder, encoding):
    chosen = load(WRITTEN.replace("  ", "\t").replace("\n", "\r\n"), encoding=encoding)
    assert (chosen.title, chosen.repository) == ("3반: 알고리즘", "https://github.com/a/b")
    assert (chosen.output, chosen.answers) == (folder.parent / "공개", Answers.LEFT_OUT)
    assert outline(chosen) == [("", "소개"), ("1주", "02 01 03"), ("", "problems"), ("", "z")]
    assert list(chosen.page_names) == ["index", "02", "01", "03", "z"]
    assert chosen.address_of(folder / "01.ipynb") == "https://example.org/3반/01.html"
    assert chosen.address_of(folder / "시험.ipynb") == ""


def test_with_no_settings_the_files_are_in_order_and_go_to_our_site(load, folder):
    for chosen in (settings.load(folder), load("# 아직 없음\n")):
        assert outline(chosen) == [("", "01 02 03 z 소개 시험 problems")]
        assert (chosen.title, chosen.output, chosen.url) == ("알고노트", paths.SITE.resolve(), "")


def test_the_teachers_copy_has_drafts_and_answers_and_a_folder_of_its_own(load, folder):
    chosen = load(WRITTEN, copy="teacher")
    assert folder / "시험.ipynb" in chosen.notebooks
    assert (chosen.answers, chosen.output) == (Answers.SHOWN, folder.parent / "공개-teacher")


def test_the_command_wins(load, tmp_path):
    chosen = load(WRITTEN, url="http://school.example/a", output=tmp_path)
    assert (chosen.url, chosen.output) == ("http://school.example/a/", tmp_path)
    with pytest.raises(BookError, match="COPY takes students or teacher, not 교사"):
        load(WRITTEN, copy="교사")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("titel: a", "titel is not a setting; did you mean title"),
        ("title:수업", "with a space after"),
        ("url: https://a.b\ntitle: 3반: 수업", "line 2: .*needs quotes"),
        ("drafts: 01\ndrafts: 02", "line 2: drafts is set twice"),
        ("title: [1반]", "title takes one line of text"),
        ("drafts: [시험지]", "drafts names 시험지, .*did you mean 시험.ipynb"),
        ("order: [01, 01.ipynb]", "order names 01.ipynb twice"),
        ("order: [../a]", "no notebook in this folder"),
        ("order:\n  - 1주: [01]", "a part is written"),
        ("url: example.org", "url must be an address"),
        ("repository: javascript:alert(1)", "repository must be an address"),
        ("answers: yes", "answers takes teacher or public"),
        ("version: 2\nnew: 1", "only version 1"),
        pytest.param("#" * 100_001, "larger than 100 kB", id="large"),
    ],
)
def test_a_wrong_setting_is_named(load, text, message):
    with pytest.raises(BookError, match=rf"book\.yml.*{message}"):
        load(text)


def test_a_quarto_file_is_understood_and_the_rest_of_it_is_named(load, folder, capsys):
    text = """\
project: {type: website, output-dir: _site}
website:
  title: 내 수업
  drafts: [시험.ipynb]
  sidebar:
    contents: [z.ipynb, {section: 1주, contents: [{href: 03.ipynb}]}]
format: {html: {theme: cosmo}}
"""
    chosen = load(text, name="_quarto.yml")
    assert (chosen.title, chosen.output) == ("내 수업", folder / "_site")
    assert outline(chosen) == [("", "z"), ("1주", "03"), ("", "01 02 소개 problems")]
    assert "_quarto.yml: algonote does not use format\n" in capsys.readouterr().err
    (folder / "_quarto.yml").write_text("title: 옛 이름")
    assert load("title: 새 이름").title == "새 이름"
    assert "_quarto.yml is not read, since book.yml" in capsys.readouterr().err


def test_a_new_lesson_takes_its_place_in_the_book_by_itself(folder):
    shutil.copytree(paths.NOTEBOOKS, folder, dirs_exist_ok=True)
    shutil.copy(folder / "01-hanoi.ipynb", folder / "99-new.ipynb")
    book = settings.load(folder)
    first, second, *rest = (
        (title[:2], " ".join(name[:2] for name in names.split()))
        for title, names in outline(book)[1:]
    )
    assert first == ("1부", "01 02 03 04 05 06 07 08")
    assert second == ("2부", "09 10 11 12 13 14")
    assert re.fullmatch("15 16 17,18 19 .*99,pr", ",".join(names for _, names in rest))
    assert book.answers is Answers.PUBLIC

"""What the PDF of a small folder holds, as Poppler reads it."""

import base64
import contextlib
import io
import os
import re
import shutil
import subprocess
from types import SimpleNamespace

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from book.errors import BookError
from book.printing import pdf, pdf_figures, typst

pytestmark = pytest.mark.skipif(
    not shutil.which("pdftotext") and os.environ.get("CI") != "true", reason="needs Poppler"
)

SETTINGS = """title: '우리 반 "#1" $책$'
url: https://example.org/class
order: [{part: 첫째 마당, notebooks: ["*"]}]
"""
DOT = '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="20"><text y="15">{}</text></svg>'
AWKWARD = r"""# `vector<int>`와 $2^n$ #제목

**굵게**(괄호) @이름 #let x = [1]; // 주석 아님 \<꺾쇠\> ~물결~ [없는 곳](#nowhere)

---
$$f(n) = \max \begin{cases} a \\ b \end{cases} \text{한글}$$

![점](점.svg) ![붙임](attachment:a%20b.svg) ![사라진 그림](lost.png)

<table><tr><td>직접 쓴 표</td></tr></table>

## 같은 절

[둘째 장의 절](2.ipynb#같은-절)

<details><summary>왜 그럴까요?</summary>

접어 둔 까닭

</details>

질문 뒤의 글
"""


def poppler(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def pages_of(file):
    pages = poppler("pdftotext", "-raw", file, "-").split("\f")[:-1]
    return ["".join(page.split()) for page in pages]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    home = tmp_path_factory.mktemp("pdf")
    folder = home / "내 수업"
    folder.mkdir()
    (folder / "book.yml").write_text(SETTINGS)
    (folder / "점.svg").write_text(DOT.format("file"))
    prose = new_markdown_cell(AWKWARD)
    attached = base64.b64encode(DOT.format("attached").encode()).decode()
    prose.attachments = {"a b.svg": {"image/svg+xml": attached}}
    first = new_notebook(
        cells=[prose, new_markdown_cell("비밀풀이", metadata={"tags": ["answer"]})]
    )
    first.metadata.language_info = {"name": "python"}
    nbformat.write(first, folder / "1.ipynb")
    calls = ["KnapsackPlayer()", 'Code("12865")', 'Practice("12865")', "ChoosingQuestion(1)"]
    cells = [
        new_markdown_cell("# 둘째 장\n\n## 같은 절"),
        new_code_cell('%noautoget\nimport "github.com/algonote/algonote/charts"'),
        new_code_cell("%%\n" + "\n".join(f"charts.{call}" for call in calls)),
    ]
    nbformat.write(new_notebook(cells=cells), folder / "2.ipynb")
    with contextlib.redirect_stderr(io.StringIO()) as errors:
        pdf.write_book(folder, home)
        pdf.write_handout(folder / "1.ipynb", home, copy="teacher")
    file = home / "내 수업.pdf"
    pages = pages_of(file)
    return SimpleNamespace(
        home=home, file=file, pages=pages, text="".join(pages), warnings=errors.getvalue()
    )


def test_the_contents_give_the_pages_that_the_chapters_are_on(built):
    assert '우리반"#1"$책$' in built.pages[0]
    assert "첫째마당" in built.pages[1]
    number = int(re.search(r"둘째장(\d+)", built.pages[1])[1])
    assert built.pages[number - 1].startswith("둘째장")
    assert built.pages[number - 1].endswith(str(number))
    assert f"둘째장의절({number}쪽)" in built.pages[2]


def test_text_stays_text(built):
    for text in (
        "vector<int>",
        "굵게(괄호)@이름#letx=[1];//주석아님<꺾쇠>~물결~없는곳",
        "직접쓴표",
    ):
        assert text in built.pages[2]
    assert "\\" not in built.pages[2], "the formulas are set"
    assert "없는곳(" not in built.pages[2], "a link to nowhere names no page"


def test_fonts_are_embedded_and_figures_are_vectors(built):
    fonts = poppler("pdffonts", built.file)
    assert "Pretendard-Bold" in fonts and "NewCMMath" in fonts and "Type 3" not in fonts
    assert len(poppler("pdfimages", "-list", built.file).splitlines()) == 2, "only the heading"


def test_images_are_placed_or_named(built):
    assert "file" in built.pages[2] and "attached" in built.pages[2]
    assert "lost.png is left out" in built.warnings


def test_a_player_shows_its_last_step_and_links_to_its_page(built):
    assert ":마지막단계" in built.text
    links = poppler("pdfinfo", "-url", built.file)
    assert re.search(r"https://example.org/class/2.html#figure=1&\S+&of=knapsack", links)
    assert "https://example.org/class/problems/12865.html" in links


def test_an_authors_figure_is_named_as_the_script_names_it():
    assert pdf_figures._own_name("편집 거리 표") == "own-6hy4jl"


def test_code_is_in_four_languages_and_a_problem_is_stated(built):
    for text in ("defknapsack", "#include", "publicclassMain", "packagemain", "예제입력1"):
        assert text in built.text


def test_what_is_folded_waits_at_the_end_of_its_chapter(built):
    order = ["왜그럴까요?→3쪽의[1]", "질문뒤의글", "힌트와풀이", "접어둔까닭"]
    assert re.search(".*".join(map(re.escape, order)), built.pages[2])
    assert re.search("□완전탐색.*힌트와풀이.*힌트3.*완전탐색:✓", built.text)


def test_answers_are_in_the_teachers_copy_alone(built):
    assert "비밀풀이" not in built.text
    [page] = pages_of(built.home / "1-teacher.pdf")
    assert "비밀풀이" in page and "둘째장의절" in page


def test_long_listings_start_on_the_page_that_has_room(tmp_path):
    listing = "\n".join(f"line{number}" for number in range(30))
    pair = typst.call("side-by-side", *(typst.call("listing", n, "go", listing) for n in "ab"))
    (tmp_path / "a.pdf").write_bytes(typst.Project(tmp_path).typeset("<p>글</p>" * 26 + str(pair)))
    first, second = pages_of(tmp_path / "a.pdf")
    assert "line0" in first and "line29" in second


def test_says_what_is_missing(folder):
    with pytest.raises(BookError, match="no notebooks in"):
        pdf.write_book(folder, folder)
    with pytest.raises(BookError, match="no notebook at"):
        pdf.write_handout(folder / "없음.ipynb", folder)

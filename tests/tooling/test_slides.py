"""Where a deck's slides begin, for notebooks with given outputs."""

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from book.pages.page import Page
from book.printing import manuscript, slide_breaks

FIGURE = "<algo-figure><table><tr><td>그림</td></tr></table></algo-figure>"


def text(source, kind=None):
    return new_markdown_cell(source, metadata={"slideshow": {"slide_type": kind}} if kind else {})


def deck(folder, *cells):
    notebook = nbformat.from_dict(new_notebook(cells=list(cells)))
    return slide_breaks.slides(
        manuscript.of(Page(folder / "수업.ipynb", notebook), highlights=True)
    )


def words(slides):
    return [slide.get_text(" ", strip=True) for slide in slides]


def test_a_lesson_is_cut_at_headings_and_figures(folder):
    figure = new_code_cell(
        "%%\ncharts.HanoiPlayer(3)", outputs=[new_output("display_data", {"text/html": FIGURE})]
    )
    cells = [
        text("# 제목\n\n도입"),
        text("## 하나\n\n보세요"),
        figure,
        text("설명\n\n## 둘\n\n### 셋\n\n끝"),
    ]
    assert words(deck(folder, *cells)) == ["제목 도입", "하나 보세요 그림 설명", "셋 끝"]


def test_no_slide_holds_a_stray_line(folder):
    long = new_code_cell(
        "\n".join(["work()"] * 30), outputs=[new_output("stream", text="1\n2\n3\n42")]
    )
    paragraph = "문장입니다. " * 20
    cells = [
        text("## 하나\n\n" + "앞선 글입니다. " * 9),
        long,
        text(f"## 둘\n\n{paragraph}\n\n" + f"{paragraph}\n\n" * 3 + "끝"),
    ]
    _, code, *prose = words(deck(folder, *cells))
    assert code.startswith("하나 앞선") and code.endswith("42")
    assert [slide.count(paragraph.strip()) for slide in prose] == [3, 1]


def test_long_prose_goes_on_under_its_heading_and_none_is_lost(folder):
    paragraphs = [f"{number}번 " + "문장입니다. " * 20 for number in range(9)]
    slides = words(deck(folder, text("\n\n".join(["## 긴 절", *paragraphs]))))
    assert slides[0] == "수업"
    assert len(slides) == 4 and all(slide.startswith("긴 절") for slide in slides[1:])
    assert all(paragraph.strip() in "".join(slides) for paragraph in paragraphs)


def test_slide_types_decide_alone(folder):
    title, stack = deck(
        folder,
        text("# 제목", "slide"),
        text("## 하나", "slide"),
        text("## 이어짐", "-"),
        text("나중에", "fragment"),
        text("발표자만", "notes"),
        text("건너뜀", "skip"),
        text("아래", "subslide"),
    )
    assert words([title, *stack.select("section")]) == [
        "제목",
        "하나 이어짐 나중에 발표자만",
        "아래",
    ]
    assert words(stack.select(".fragment, aside.notes")) == ["나중에", "발표자만"]


def test_a_tag_left_open_holds_no_later_cell(folder):
    assert words(deck(folder, text("<div>열림"), text("## 다음\n\n글"))) == ["수업 열림", "다음 글"]

"""The pages and files that problems add to a site, for notebooks with given outputs."""

import gzip
import json
from types import SimpleNamespace

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from book import notebooks, paths, statements
from book.errors import BookError
from book.executing import cache, outputs
from book.pages import page, resources, settings
from book.printing import export
from book.setup import install
from book.website import practice, site
from book.website.practice_assets import Offer

PROGRAM = "d" * 16


def stating(source, text):
    return new_code_cell(source, outputs=[new_output("display_data", {"text/markdown": text})])


def own(key, statement):
    root = f'data-version="1" data-problem="{key}" data-title="a&lt;b" data-program="{PROGRAM}"'
    parts = (
        '<div class="algo-problem-title">\n\n제목\n\n</div>',
        '<div class="algo-hints">\n\n</div>',
    )
    text = f'<div class="algo-problem" {root}>\n\n{parts[0]}\n\n{statement}\n\n{parts[1]}\n\n</div>'
    return stating("kit.Practice(p)", text)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    install.figure_assets()
    home = tmp_path_factory.mktemp("practice")
    folder = home / "수업"
    folder.mkdir()
    (folder / "book.yml").write_text("answers: public")
    (folder / "a.png").write_text("picture")
    (home / f"{PROGRAM}.bin").write_bytes(gzip.compress(b"wasm"))
    hanoi = stating('%%\ncharts.Practice("11729")', practice._catalogue()["11729"])
    starter = new_code_cell('panic("TODO")', metadata={"tags": ["starter"]})
    answer = new_markdown_cell("Go로 쓴 답", metadata={"tags": ["answer"]})
    lessons = [
        [new_markdown_cell("# 하나\n\n[문제](problems/11729.html)"), hanoi, starter, answer],
        [new_markdown_cell("# 둘"), hanoi, own("합", "![그림](a.png)")],
        [new_markdown_cell("# 셋"), starter],
    ]
    lessons[0].append(own("index", "위\n\n---\n\n아래"))
    for number, cells in enumerate(lessons):
        nbformat.write(new_notebook(cells=cells), folder / f"{number}.ipynb")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(paths, "CELL_PROGRAMS", home)
        patch.setattr(cache, "FOLDER", home / "cache")
        patch.setattr(outputs, "execute", lambda *_: None)
        site.build(settings.load(folder, output=home / "site"), Offer((), ()))
        export.export(folder / "0.ipynb", home)
    return SimpleNamespace(
        site=home / "site",
        page=lambda name: page.parse((home / "site" / name).read_text()),
        exported=page.parse((home / "0.html").read_text()),
    )


def test_the_card_takes_the_place_of_the_starter_but_not_in_the_download(built):
    for document in (built.page("index.html"), built.exported):
        for text in ("TODO", "Go로 쓴 답", "charts.Practice"):
            assert text not in document.select("main")[0].text
    download = (built.site / "notebooks/0.ipynb").read_text()
    assert "TODO" in download and "Go로 쓴 답" in download
    assert "TODO" in built.page("2.html").text


def test_each_problem_has_one_page_and_is_listed_under_its_first_lesson(built):
    listed = [
        (group.find_previous("h2").text, [item["data-name"] for item in group.select("li")])
        for group in built.page("problems/index.html").select(".algo-problem-list")
    ]
    assert listed == [("하나", ["11729", "index-2"]), ("둘", ["합"])]
    assert built.page("problems/합.html").select("main h1")[0].text == "a<b"
    assert built.page("index.html").select('main p > a[href="problems/11729.html"]')


def test_a_card_shows_the_task_folds_the_samples_and_links_to_the_workspace(built):
    card = built.page("index.html").select(".algo-card")[0]
    assert "원판" in card.select(":scope > p")[0].text
    assert card.select("details .algo-sample") and not card.select("form, .algo-hints")
    assert card.select(".algo-problem-title a")[0]["href"] == "problems/11729.html"


def test_a_workspace_leads_to_the_next_problem_and_the_last_to_the_list(built):
    onward = [built.page(f"problems/{name}.html").select(".algo-next") for name in ("11729", "합")]
    assert [links[0]["href"] for links in onward] == ["../problems/index-2.html", "index.html"]


@pytest.mark.parametrize("name", ["11729", "합", "index"])
def test_all_that_a_page_in_the_subfolder_names_is_there(built, name):
    document = built.page(f"problems/{name}.html")
    named = [
        resources.Reference(tag, attribute, built.site / "problems/page").name
        for attribute in ("src", "href", "data-engine")
        for tag in document.select(f'[{attribute}]:not([{attribute}^="data:"])')
    ]
    assert len(named) > 5
    assert [path for path in named if not (built.site / "problems" / path).exists()] == []


def test_search_finds_a_statement_but_no_hint(built):
    index = json.loads((built.site / "search.json").read_text())
    assert [entry["href"] for entry in index if "원판" in entry["text"]] == ["problems/11729.html#"]
    hint = built.page("problems/11729.html").select(".algo-hints p")[0].text
    assert not any(hint[:15] in entry["text"] for entry in index)


def test_only_what_was_chosen_and_stated_is_carried(built):
    assert not list(built.site.glob("practice/**/*.bin"))
    assert not (built.site / "practice/command").exists()
    assert [folder.name for folder in built.site.glob("practice/solutions/*")] == ["11729"]
    assert "Marijn Haverbeke" in (built.site / "practice/LICENSES.txt").read_text()


def test_an_export_says_how_to_be_graded_and_carries_no_grader(built):
    assert "algonote check 11729" in built.exported.select(".algo-grading")[0].text
    assert not built.exported.select("main form, script[data-program]")


def test_a_site_with_no_problems_carries_nothing_for_them(folder, tmp_path):
    problems = practice.Practice(folder, [], Offer())
    assert problems.write_source(tmp_path) == []
    problems.copy_assets(tmp_path)
    assert list(tmp_path.iterdir()) == [folder]


def test_the_books_site_has_every_problem_whether_or_not_a_lesson_states_it(tmp_path):
    practice.Practice(paths.NOTEBOOKS, [], Offer()).write_source(tmp_path)
    listed = statements.stated(notebooks.read(tmp_path / "problems/index.ipynb").cells)
    assert listed == {folder.name for folder in paths.ROOT.glob("problems/[0-9]*")}


def test_two_problems_do_not_share_a_name(folder):
    def lesson(name, statement):
        return page.parse(
            f"<body><main><h1>{name}</h1>{statement.outputs[0].data['text/markdown']}"
        )

    problems = practice.Practice(folder, [], Offer())
    problems.add_cards(lesson("하나", own("sum", "더하기")), "1.html")
    with pytest.raises(BookError, match="two problems are named Sum, in 하나 and in 둘"):
        problems.add_cards(lesson("둘", own("Sum", "다른 문제")), "2.html")


def test_languages_as_people_type_them():
    assert Offer.parse("", "") == Offer()
    assert Offer.parse("Go, C++", "none") == Offer(("cpp", "go"), ())
    with pytest.raises(BookError, match="not rust"):
        Offer.parse("python,rust", "")

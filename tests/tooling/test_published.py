"""What a site and an exported file hold, for one folder of awkward notebooks with given outputs."""

import base64
import contextlib
import gzip
import io
import json
import unicodedata
from types import SimpleNamespace
from urllib.parse import unquote

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output, new_raw_cell

from book import paths
from book.executing import cache, outputs
from book.pages import hidden, page, settings
from book.printing import export
from book.setup import install
from book.website import site

BUILT, BROKEN, HIDDEN = ("a" * 16, "b" * 16, "c" * 16)
PROGRAM = gzip.compress(b"wasm")
IMAGES = ["_img/c.png", "../outside.png", "linked/d.png", "그림.png"]
TITLE = "vector<int>와 <b> & `map<a, b>`"


def code(source, html=None, printed=None, tags=()):
    shown = [new_output("display_data", {"text/html": html})] if html else []
    shown += [new_output("stream", text=printed)] if printed else []
    return new_code_cell(source, outputs=shown, metadata={"tags": list(tags)})


def figure(program):
    view = json.dumps(
        {"version": 1, "figure": "1", "program": program, "foreign": True}, separators=(",", ":")
    )
    data = f'<script type="application/json">{view}</script>'
    return f'<algo-figure data-program="{program}">{data}</algo-figure>'


def write_folder(folder):
    (folder.parent / "elsewhere").mkdir()
    (folder / "_img").mkdir(parents=True)
    (folder / "linked").symlink_to(folder.parent / "elsewhere")
    for name in IMAGES:
        (folder / unicodedata.normalize("NFD", name)).write_text(name)
    (folder / "answer.png").write_text("SECRET")
    prose = " ".join(f"![그림]({name})" for name in [*IMAGES, "lost.png"])
    cells = [
        new_markdown_cell(f"# {TITLE}\n\n{prose} [깊이](sub/deep.ipynb) [다음](1.ipynb)"),
        code("SECRET()", figure(HIDDEN), "SECRET", tags=["remove-cell"]),
        code("//| echo: false\nSECRET()", printed="보이는 출력"),
        code("%%\n// | include: false\nSECRET()", printed="SECRET"),
        code("보이는코드()", printed="SECRET", tags=["remove_output"]),
        new_markdown_cell("SECRET ![](answer.png)", metadata={"tags": ["remove-cell"]}),
        code("remote()", '<script src="https://cdn.invalid/echarts.js"></script>'),
        code("own()", figure(BUILT)),
        code("broken()", figure(BROKEN)),
        new_markdown_cell("## 둘째\n\n위\n\n### 셋째\n\n$x^2$는 `a<b`입니다."),
    ]
    nbformat.write(new_notebook(cells=cells), folder / "0.ipynb")
    python = new_notebook(
        cells=[new_markdown_cell("# $2^n<k$과 a_b"), code("print(42)", printed="42")]
    )
    python.metadata.language_info = {"name": "python"}
    python.nbformat_minor = 4
    for cell in python.cells:
        del cell["id"]
    nbformat.write(python, folder / "1.ipynb")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    install.figure_assets()
    home = tmp_path_factory.mktemp("published")
    write_folder(home / "수업")
    for program, content in {BUILT: PROGRAM, HIDDEN: b"SECRET", BROKEN: b"undefined: x"}.items():
        (home / f"{program}.bin").write_bytes(content)
    with pytest.MonkeyPatch.context() as patch, contextlib.redirect_stderr(io.StringIO()) as errors:
        patch.setattr(paths, "CELL_PROGRAMS", home)
        (home / "echarts.js").write_text("allCharts('</script>')")
        patch.setattr(paths, "FOREIGN_CHARTS", home / "echarts.js")
        patch.setattr(cache, "FOLDER", home / "cache")
        patch.setattr(outputs, "execute", lambda *_: None)
        site.build(settings.load(home / "수업", output=home / "out/site"))
        warnings = errors.getvalue()
        export.export(home / "수업/0.ipynb", home / "out")
    return SimpleNamespace(
        home=home,
        site=home / "out/site",
        front=page.parse((home / "out/site/index.html").read_text()),
        exported=page.parse((home / "out/0.html").read_text()),
        warnings=warnings,
    )


def test_what_is_hidden_is_in_no_file(built):
    published = [file for file in (built.home / "out").rglob("*") if file.is_file()]
    assert [file.name for file in published if b"SECRET" in file.read_bytes()] == []
    download = (built.site / "notebooks/0.ipynb").read_text()
    for text in (built.front.text, built.exported.text, download):
        assert "보이는 출력" in text and "보이는코드" in text
    assert hidden.WITHHELD in download and hidden.WITHHELD not in built.front.text


def test_front_matter_hides_the_code_of_every_cell():
    settings = new_raw_cell("---\nexecute:\n  echo: false\n---")
    notebook = new_notebook(cells=[settings, code("a()"), code("//| echo: true\nb()")])
    assert list(hidden.shown_cells(notebook)) == [1, 3]


def test_images_are_copied_or_embedded(built):
    copied = [built.site / unquote(image["src"]) for image in built.front.select("main img")]
    assert [file.read_text() for file in copied[:4]] == IMAGES
    embedded = [image["src"].partition("base64,")[2] for image in built.exported.select("main img")]
    assert [base64.b64decode(data).decode() for data in embedded[:4]] == IMAGES


def test_each_thing_that_will_not_work_has_one_warning(built):
    expected = [
        "1.ipynb is in python",
        "0.ipynb: cell 9 could not be built for the browser",
        "0.ipynb: cell 7 loads https://cdn.invalid/echarts.js",
        "0.ipynb: lost.png is not a file",
        "0.ipynb: sub/deep.ipynb is not among the published",
    ]
    warnings = built.warnings.split("algonote: warning:")[1:]
    for wanted, warning in zip(expected, warnings, strict=True):
        assert wanted in warning
    assert "undefined: x" in warnings[1]


def test_a_title_is_text(built):
    title = TITLE.replace("`", "")
    first, second = built.front.select("#quarto-sidebar .menu-text")
    assert first.text == built.front.select_one("h1.title").text == title
    assert built.front.title.text.startswith(title)
    assert built.exported.select_one("h1.title").text == title
    assert second.select_one("math") and second.text.endswith("과 a_b")


def test_a_python_notebook_keeps_its_outputs_and_language(built):
    lesson = page.parse((built.site / "1.html").read_text())
    assert lesson.select_one("code.python").text == "print(42)"
    assert lesson.select_one(".cell-output-stdout").text.strip() == "42"
    assert (
        nbformat.read(built.site / "notebooks/1.ipynb", 4).metadata.kernelspec.language == "python"
    )


def test_quarto_gets_valid_cells_from_an_old_notebook(built, tmp_path):
    path = built.home / "수업/1.ipynb"
    page.Page(path, nbformat.read(path, 4)).write_source(tmp_path / "a.ipynb")
    assert (
        len({cell["id"] for cell in json.loads((tmp_path / "a.ipynb").read_text())["cells"]}) == 2
    )


def test_programs_travel_with_their_figures(built):
    assert sorted(file.stem for file in (built.site / "programs").iterdir()) == [BUILT, BROKEN]
    assert (built.site / f"programs/{BUILT}.bin").read_bytes() == PROGRAM
    embedded = built.exported.select_one(f'script[data-program="{BUILT}"]')
    assert base64.b64decode(embedded.string) == PROGRAM
    assert built.exported.select_one("script[data-engine]")["data-engine"].endswith("base64,")


def test_a_foreign_chart_brings_all_of_echarts(built):
    assert (built.site / "echarts.js").exists()
    assert built.exported.find("script", string=r"allCharts('\x3C/script>')")


def test_the_index_has_each_heading_and_each_formula_once(built):
    index = json.loads((built.site / "search.json").read_text())
    texts = {unquote(entry["href"]): entry["text"] for entry in index}
    assert texts["index.html#둘째"] == "위"
    assert texts["index.html#셋째"] == "x2는 a<b입니다."


def test_a_page_has_an_icon_and_names_its_scripts_by_version(built):
    for document in (built.front, built.exported):
        assert document.select_one('link[rel="icon"]')["href"].startswith("data:image/svg+xml,")
    script = built.front.select_one("script[data-links]")
    assert "?v=" in script["src"] and "?v=" in script["data-engine"]

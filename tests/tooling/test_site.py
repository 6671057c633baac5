import socket
import unicodedata
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from book.errors import BookError
from book.executing import cache
from book.pages import settings
from book.setup import install, quarto
from book.website import preview_server, rendering, site


@pytest.fixture(autouse=True)
def assets_and_empty_cache(tmp_path, monkeypatch):
    install.figure_assets()
    monkeypatch.setattr(cache, "FOLDER", tmp_path / "cache")
    monkeypatch.setattr(rendering, "FOLDER", tmp_path / "rendered")


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_teachers_notebooks(write_notebook, folder, tmp_path, capsys, monkeypatch):
    output = tmp_path / "site"
    write_notebook(
        "0.ipynb", markdown="# 첫 쪽\n\n[다음](내%20수업%20%231.ipynb#정리) ![](그림.svg)"
    )
    (folder / "그림.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    write_notebook("내 수업 #1.ipynb", '%%\nfmt.Println("<i>", 6*7)', markdown="제목이 없습니다")
    sources = contents(folder)

    site.build(settings.load(folder, output=output))

    assert contents(folder) == sources
    front, lesson = (
        BeautifulSoup((output / name).read_text(), "html.parser")
        for name in ("index.html", "내-수업-1.html")
    )
    assert front.find("a", string="다음")["href"].startswith("%EB%82%B4-%EC%88%98%EC%97%85-1.html#")
    assert (output / "그림.svg").exists()
    assert lesson.select_one("h1.title").text == "내 수업 #1"
    assert lesson.select_one(".cell-output-stdout").text.strip() == "<i> 42"
    assert "<i> 42" in (output / "notebooks/내 수업 #1.ipynb").read_text()
    good = contents(output)

    write_notebook("내 수업 #1.ipynb", '%%\npanic("그만")')
    capsys.readouterr()
    with pytest.raises(BookError, match=r"내 수업 #1\.ipynb: cell 3 failed"):
        site.build(settings.load(folder, output=output))
    assert sorted(capsys.readouterr().out.splitlines()) == [
        "[1/2] 0.ipynb is unchanged",
        "[2/2] Executing 내 수업 #1.ipynb",
    ]
    assert contents(output) == good

    def interrupt(_):
        raise KeyboardInterrupt

    (folder / "내 수업 #1.ipynb").unlink()
    monkeypatch.setattr(quarto, "render", interrupt)
    with pytest.raises(KeyboardInterrupt):
        site.build(settings.load(folder, output=output))
    assert contents(output) == good


def test_a_folder_that_is_not_our_site_is_not_replaced(write_notebook, folder):
    path = write_notebook("a.ipynb")
    with pytest.raises(BookError, match="not a site made here"):
        site.build(settings.load(folder, output=folder))
    assert path.exists()


def test_page_names_are_safe_and_distinct():
    stems = ["00-guide", "A b", "a_b", "index", "_[?]", unicodedata.normalize("NFD", "내 것")]
    names = settings.page_names([Path(f"{stem}.ipynb") for stem in stems])
    assert list(names) == ["index", "a-b", "a-b-2", "index-2", "page", "내-것"]


def test_preview_keeps_the_address_under_which_drafts_are_stored(tmp_path, monkeypatch):
    monkeypatch.setattr(preview_server, "PORTS", tmp_path / "ports.json")

    def address():
        with preview_server.listen(wanted, Path(), tmp_path) as server:
            return server.server_address

    with socket.create_server(("127.0.0.1", 0)) as other:
        wanted = other.getsockname()[1]
        first = address()
        assert first[0] == "127.0.0.1" and first[1] != wanted
        assert address() == first
    assert address() == first
    with socket.create_server(first), pytest.raises(BookError, match=f"port {first[1]} is in use"):
        address()

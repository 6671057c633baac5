"""A site's folder may also hold the publisher's files."""

import pytest

from book.errors import BookError
from book.website import output

THEIRS = {".nojekyll": "", "blog.html": "내 글", "CNAME": "x", ".git/HEAD": "y", "img/me.png": "z"}


def write(folder, texts):
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def read(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and path.name != output.MANIFEST)
    return {str(path.relative_to(folder)): path.read_text() for path in found}


def test_a_build_removes_only_what_a_build_wrote(tmp_path):
    checkout = write(tmp_path / "pages", THEIRS)
    (tmp_path / "site").symlink_to(checkout)
    first = {"index.html": "1", "img/a.png": "a", "gone/b.html": "b", "img/me.png": "z"}
    output.install(write(tmp_path / "first", first), tmp_path / "site")
    assert read(checkout) == THEIRS | first
    output.install(write(tmp_path / "second", {"index.html": "2"}), tmp_path / "site")
    assert read(checkout) == THEIRS | {"index.html": "2"}
    assert (tmp_path / "site").is_symlink() and not (checkout / "gone").exists()


def test_a_publishers_file_is_not_overwritten(tmp_path):
    site = write(tmp_path / "site", THEIRS)
    with pytest.raises(BookError, match=r"move them away first: blog\.html$"):
        output.install(write(tmp_path / "new", {"a.html": "", "blog.html": "수업"}), site)
    assert read(site) == THEIRS


def test_a_manifest_cannot_reach_outside_the_site(tmp_path):
    write(tmp_path, {"mine": "x", f"site/{output.MANIFEST}": f"{output.HEADING}\n../mine\n"})
    output.install(write(tmp_path / "new", {"index.html": ""}), tmp_path / "site")
    assert (tmp_path / "mine").exists()

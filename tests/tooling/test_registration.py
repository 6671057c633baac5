"""`make kernel` and `make unkernel` touch only their own links."""

import json

import pytest

from book import paths
from book.errors import BookError
from book.setup import kernelspec, registration, renderer


@pytest.fixture
def own(tmp_path, monkeypatch):
    """The user's Jupyter, which has a gonb kernel."""
    folder = tmp_path / "내 주피터"
    (folder / "kernels/gonb").mkdir(parents=True)
    (folder / "kernels/gonb/kernel.json").write_text("mine")
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(folder))
    return folder


def test_registering_twice_and_removing_leaves_what_was_there(own, tmp_path):
    lessons = tmp_path / "수업"
    lessons.mkdir()
    for _ in range(2):
        registration.register(registration.links(lessons))
    assert (own / "kernels/algonote").readlink() == paths.KERNEL
    assert (own / "labextensions/algonote").readlink() == paths.RENDERER
    assert (lessons / ".algonote/share/kernels/algonote").readlink() == paths.KERNEL

    for _ in range(2):
        registration.remove(registration.links(lessons))
    assert [path.name for path in own.glob("*/*")] == ["gonb"]
    assert (own / "kernels/gonb/kernel.json").read_text() == "mine"
    assert not list(lessons.iterdir())


def test_a_link_to_where_the_checkout_was_is_replaced(own):
    (own / "kernels/algonote").symlink_to("/moved/.algonote/share/kernels/algonote")
    registration.register(registration.links(None))
    assert (own / "kernels/algonote").readlink() == paths.KERNEL


def test_the_users_own_kernel_of_our_name_stays(own):
    (own / "kernels/gonb").rename(own / "kernels/algonote")
    with pytest.raises(BookError, match="move it away"):
        registration.register(registration.links(None))
    registration.remove(registration.links(None))
    assert (own / "kernels/algonote/kernel.json").read_text() == "mine"
    assert not (own / "labextensions").exists()


def test_set_up_under_the_kernels_own_settings_changes_none(monkeypatch):
    settings = kernelspec.build_settings()
    monkeypatch.setenv("GOFLAGS", settings["GOFLAGS"])
    assert kernelspec.build_settings() == settings


def test_the_renderers_address_changes_with_it(tmp_path, monkeypatch):
    monkeypatch.setattr(renderer, "SOURCE", tmp_path / "remoteEntry.js")
    addresses = set()
    for source in ("old", "new"):
        renderer.SOURCE.write_text(source)
        renderer.write(tmp_path / "out")
        package = json.loads((tmp_path / "out/package.json").read_text())
        addresses.add(package["jupyterlab"]["_build"]["load"])
    assert len(addresses) == 2

"""A reader of 443fefd, with answers saved in notebooks/, updates to the last commit."""

import subprocess

import nbformat
import pytest

from book import paths
from book.reading import originals, reader, trust

FIRST = "443fefd"
SOLVED = ["01-hanoi.ipynb", "04-sums-no-repeat.ipynb"]
ONLY_RUN = "05-sums-unordered.ipynb"
OWN = ["내 노트.ipynb", "자료/입력 1.txt"]

pytestmark = pytest.mark.skipif(
    originals.git(paths.ROOT, "cat-file", "-e", FIRST) is None, reason="needs the history"
)


@pytest.fixture(autouse=True)
def identity(monkeypatch):
    for role in ("AUTHOR", "COMMITTER"):
        monkeypatch.setenv(f"GIT_{role}_NAME", "독자")
        monkeypatch.setenv(f"GIT_{role}_EMAIL", "reader@example.com")
    monkeypatch.setenv("BOOK", str(paths.ROOT))
    # Signing a whole book is slow, and test_copies.py covers it.
    monkeypatch.setattr(trust, "sign_listed", lambda *_: None)


def shell(folder, script):
    folder.mkdir(exist_ok=True)
    return subprocess.run(script, shell=True, cwd=folder, capture_output=True, text=True)


def unpack(folder, commit):
    assert shell(folder, f'git -C "$BOOK" archive {commit} | tar -x').returncode == 0


def study(sources):
    """Returns the reader's work, by name."""
    (sources / ".ipynb_checkpoints").mkdir()
    for name in [*SOLVED, ONLY_RUN]:
        notebook = nbformat.read(sources / name, 4)
        for cell in notebook.cells:
            if cell.cell_type == "code":
                cell.execution_count = 99
            if name in SOLVED:
                cell.source = cell.source.replace('panic("TODO")', "// 내 풀이")
        nbformat.write(notebook, sources / name)
        checkpoint = name.replace(".ipynb", "-checkpoint.ipynb")
        nbformat.write(notebook, sources / ".ipynb_checkpoints" / checkpoint)
    nbformat.write(nbformat.v4.new_notebook(), sources / OWN[0])
    (sources / "자료").mkdir()
    (sources / OWN[1]).write_bytes("입력".encode("cp949"))
    return {name: (sources / name).read_bytes() for name in SOLVED + OWN}


def assert_nothing_is_lost(root, work):
    mine = root / "my-notebooks"
    new = originals.tree(paths.ROOT, "HEAD")
    for name, content in work.items():
        assert (mine / name).read_bytes() == content, name
    assert (mine / "04-sums-no-repeat.새판.ipynb").read_bytes() == new[SOLVED[1]]
    for name in set(new) - set(SOLVED):
        assert (mine / name).read_bytes() == new[name], name


def test_only_the_first_release_counts_as_without_copies():
    assert not originals.has_copies(paths.ROOT, FIRST)
    assert all(originals.has_copies(paths.ROOT, commit) for commit in ("4d3963b", "HEAD", None))


PULL = 'git pull "$BOOK" HEAD'


@pytest.mark.parametrize(
    "update",
    [
        f"git stash && {PULL}",
        f"git stash --include-untracked && {PULL}",
        f"git stash && {PULL} && ! git stash pop",
        f"{PULL} --autostash",
        f"git add --all && git commit -m 풀이 && ! {PULL} --no-rebase",
        f"git add --all && git commit -m 풀이 && ! {PULL} --rebase",
    ],
)
def test_a_clone(tmp_path, update):
    root = tmp_path / "내 책"
    shell(root, f'git clone --shared --no-checkout "$BOOK" . && git checkout -B mine {FIRST}')
    work = study(root / "notebooks")
    assert shell(root, f"{PULL} --ff-only").returncode != 0
    done = shell(root, update)
    assert done.returncode == 0, done.stderr
    state = "git status --porcelain; git stash list; git diff"
    before = shell(root, state).stdout

    reader.update(root)
    assert shell(root, state).stdout == before
    mine = root / "my-notebooks"
    for name, content in work.items():
        # Git may have merged an answer into the new text by itself.
        merged = (root / "notebooks" / name).exists() and (root / "notebooks" / name).read_bytes()
        if (mine / name).read_bytes() == merged != content:
            assert "// 내 풀이" in merged.decode()
            work[name] = merged
    assert_nothing_is_lost(root, work)

    reader.bring(None, root)
    assert_nothing_is_lost(root, work)
    assert shell(root, "git ls-files --unmerged --others --exclude-standard").stdout == ""
    assert shell(root, f"git diff {originals.read(root).commit} -- notebooks").stdout == ""


def test_an_archive_unpacked_beside_the_old(tmp_path):
    old, new = tmp_path / "옛 책", tmp_path / "새 책"
    unpack(old, FIRST)
    work = study(old / "notebooks")
    unpack(new, "HEAD")
    reader.update(new)
    reader.bring(old, new)
    assert_nothing_is_lost(new, work)
    assert {name: (old / "notebooks" / name).read_bytes() for name in work} == work


def test_an_archive_unpacked_over_the_old(tmp_path):
    unpack(tmp_path, FIRST)
    work = study(tmp_path / "notebooks")
    unpack(tmp_path, "HEAD")
    reader.update(tmp_path)
    assert_nothing_is_lost(tmp_path, work)

"""The shell scripts and the Makefile, in a bare copy with a stand-in for micromamba."""

import os
import shutil
import subprocess

import pytest

from book import paths
from book.website import output

SYSTEM_TOOLS = ["cat", "cmp", "cp", "dirname", "find", "ln", "make", "mkdir", "readlink", "rm"]
MICROMAMBA = """#!/bin/sh
echo called >>"$CALLS"
mkdir -p "$4"
sleep "${SECONDS_TO_INSTALL:-0}"
[ -z "$OFFLINE" ] || { echo "no route to host"; exit 1; }
"""


class Checkout:
    def __init__(self, home, name):
        self.root, self.bin, self.calls = home / name, home / "bin", home / "calls"
        shutil.copytree(paths.SCRIPTS, self.root / "scripts")
        shutil.copy(paths.ROOT / "Makefile", self.root)
        self.bin.mkdir()
        for tool in [*SYSTEM_TOOLS, "bash", "go", "ls", "mktemp", "nice", "rmdir", "sleep", "tail"]:
            (self.bin / tool).symlink_to(shutil.which(tool))
        (self.bin / "micromamba").write_text(MICROMAMBA)
        (self.bin / "micromamba").chmod(0o755)

    def start(self, *command, **env):
        env |= {"PATH": str(self.bin), "CALLS": str(self.calls)}
        return subprocess.Popen(command, cwd=self.root, env=env, stderr=subprocess.PIPE, text=True)

    def run(self, *command, **env):
        process = self.start(*command, **env)
        errors = process.communicate()[1]
        return process.returncode, errors

    def installations(self):
        return len(self.calls.read_text().splitlines())


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path, "내 책")


INSTALL = ("scripts/environment.sh", "lab")


@pytest.mark.parametrize(
    ("missing", "advice"), [("go", "install Go"), ("micromamba", "install micromamba")]
)
def test_a_missing_prerequisite_is_named(checkout, missing, advice):
    (checkout.bin / missing).unlink()
    status, errors = checkout.run("scripts/run.sh", "lab")
    assert status == 1
    assert errors.splitlines()[-1].startswith(f"algonote: {advice}")


@pytest.mark.parametrize("name", ["a,b", "a:b"])
def test_a_path_that_the_kernel_cannot_use_is_refused(tmp_path, name):
    status, errors = Checkout(tmp_path, name).run("scripts/run.sh", "lab")
    assert status == 1
    assert "no comma or colon" in errors


@pytest.mark.parametrize("variable", ["MAMBA_EXE", "CONDA_EXE"])
def test_an_installer_that_is_a_shell_function_is_found(checkout, tmp_path, variable):
    program = (checkout.bin / "micromamba").rename(tmp_path / "my installer")
    assert checkout.run(*INSTALL, **{variable: str(program)})[0] == 0
    assert checkout.installations() == 1


def test_runs_side_by_side_install_once(checkout):
    runs = [checkout.start(*INSTALL, SECONDS_TO_INSTALL="0.5") for _ in range(3)]
    for run in runs:
        run.communicate()
    assert [run.returncode for run in runs] == [0, 0, 0]
    assert checkout.installations() == 1


def test_a_failed_installation_shows_its_cause_and_is_redone(checkout):
    status, errors = checkout.run(*INSTALL, OFFLINE="yes")
    assert status == 1
    assert "no route to host" in errors
    assert checkout.run(*INSTALL)[0] == 0
    assert checkout.run(*INSTALL, OFFLINE="yes")[0] == 0
    assert checkout.installations() == 2


def test_the_lock_of_a_dead_process_is_taken_over(checkout):
    dead = checkout.start("sleep", "0")
    dead.communicate()
    lock = checkout.root / ".algonote/envs/lab.lock"
    lock.parent.mkdir(parents=True)
    lock.symlink_to(str(dead.pid))
    assert checkout.run(*INSTALL)[0] == 0
    assert not os.path.lexists(lock)


def test_a_kernel_whose_first_build_failed_says_so_and_ends(checkout):
    (checkout.root / "scripts/run.sh").write_text('#!/bin/sh\necho "no $1" >&2\nexit 1\n')
    kernel = checkout.start("scripts/kernel.sh", "gonb", ALGONOTE_CHECKOUT=str(checkout.root))
    try:
        assert (kernel.communicate(timeout=30)[1], kernel.returncode) == ("no build\n", 1)
    finally:
        kernel.kill()


def test_clean_keeps_notebooks_and_their_trust(checkout):
    kept = ["notebooks/01-hanoi.ipynb", "notebooks/내 것.ipynb", ".algonote/jupyter/data/secret"]
    kept += ["site/.git/HEAD", "site/CNAME"]
    removed = [
        ".algonote/bin/gonb",
        "site/index.html",
        "site/a/내 것",
        "node_modules/echarts/index.js",
    ]
    for name in kept + removed:
        (checkout.root / name).parent.mkdir(parents=True, exist_ok=True)
        (checkout.root / name).touch()
    (checkout.root / "site" / output.MANIFEST).write_text(
        f"{output.HEADING}\na/내 것\nindex.html\n"
    )
    assert checkout.run("make", "clean")[0] == 0
    assert [name for name in kept + removed if (checkout.root / name).exists()] == kept


def test_a_notebook_name_reaches_the_command_as_typed(checkout):
    name = """-내 $HOME $(shell echo) `echo` "노트" it's #1.ipynb"""
    prints_last = '#!/bin/sh\nfor last; do :; done\nprintf %s "$last" >&2\n'
    (checkout.root / "scripts/run.sh").write_text(prints_last)
    assert checkout.run("make", "export", f"NB={name}") == (0, name)


@pytest.mark.parametrize(("ci", "expected"), [("", 0), ("true", 1)])
def test_skipped_browser_tests_are_reported_and_fail_ci(checkout, ci, expected):
    (checkout.bin / "go").unlink()
    for passing in ("go", "python"):
        (checkout.bin / passing).symlink_to(shutil.which("true"))
    (checkout.bin / "node").symlink_to(shutil.which("node"))
    for stage in ("promises", "java"):
        (checkout.root / "tests" / stage).mkdir(parents=True)
        (checkout.root / "tests" / stage / "empty.test.js").touch()
    (checkout.root / "tests/browser").symlink_to(paths.ROOT / "tests/browser")
    status, errors = checkout.run("scripts/test.sh", CI=ci)
    assert status == expected
    assert errors.startswith("Skipped the browser tests: install Chromium")

"""The release archive of the last commit, unpacked outside the checkout."""

import os
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

import pytest

from book import paths
from book.reading import trust
from book.setup import install

pytestmark = pytest.mark.skipif(not (paths.ROOT / ".git").exists(), reason="needs a git clone")

MODULE = "github.com/algonote/algonote"
HANOI_CELL = f'import "{MODULE}/algo"\n%%\nfmt.Println(algo.HanoiCount(10))'


@pytest.fixture(scope="module")
def release():
    # Go caches what it compiles by its path, so each run of this checkout uses the same.
    home = Path(tempfile.gettempdir(), f"algonote-release-{trust.checksum(bytes(paths.ROOT))[:8]}")
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir(mode=0o700)
    subprocess.run([paths.SCRIPTS / "dist.sh", home], check=True)
    with tarfile.open(next(home.glob("*.tar.gz"))) as archive:
        archive.extractall(home / "내 폴더", filter="data")
    yield next((home / "내 폴더").iterdir()).rename(home / "내 폴더" / "algonote")
    shutil.rmtree(home)


def test_it_makes_a_site_offline_with_tools_installed_elsewhere(release, write_notebook, folder):
    install.figure_assets()
    subprocess.run([paths.SCRIPTS / "environment.sh", "quarto"], check=True)
    for name in ("bin", "share", "stamps"):
        shutil.copytree(paths.STATE / name, release / ".algonote" / name)
    (release / ".algonote/envs").symlink_to(paths.ENVS)
    (release / "node_modules").symlink_to(paths.ROOT / "node_modules")
    write_notebook("하노이.ipynb", HANOI_CELL)

    offline = os.environ | {"GOPROXY": "off", "npm_config_offline": "true"}
    command = ["make", "site", f"DIR={folder}", "KERNEL=no"]
    subprocess.run(command, cwd=release, env=offline, check=True)

    assert "1023 &lt;nil&gt;" in (release / "site/index.html").read_text()
    assert str(release) in (release / ".algonote/share/kernels/algonote/kernel.json").read_text()


def test_its_lessons_are_listed_as_shipped(release):
    listed = (release / "notebooks/.sha256sums").read_text()
    lessons = sorted((release / "notebooks").glob("*.ipynb"))
    assert listed == "".join(f"{trust.checksum(p.read_bytes())}  {p.name}\n" for p in lessons)


def test_a_clone_that_asks_for_crlf_gets_lf(tmp_path):
    git = ["git", "-C", paths.ROOT, "-c", "core.autocrlf=true"]
    subprocess.run([*git, "checkout-index", "--all", f"--prefix={tmp_path}/"], check=True)
    for name in ("Makefile", "scripts/run.sh", "scripts/environments/lab.txt", "algo/hanoi.go"):
        assert b"\r" not in (tmp_path / name).read_bytes(), name


def test_another_module_can_use_algo(release, tmp_path):
    (tmp_path / "go.mod").write_text(
        f'module example\ngo 1.26\nrequire {MODULE} v0.0.0\nreplace {MODULE} => "{release}"\n'
    )
    (tmp_path / "main.go").write_text(
        f'package main\nimport ("fmt"; "{MODULE}/algo")\n'
        "func main() { fmt.Println(algo.HanoiCount(10)) }\n"
    )
    assert subprocess.check_output(["go", "run", "."], cwd=tmp_path, text=True) == "1023 <nil>\n"

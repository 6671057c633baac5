"""Ctrl-C, which a terminal sends to the whole process group."""

import os
import signal
import subprocess
import time

import pytest

from book import install, paths

ENDLESS = '%%\nos.WriteFile("../running", nil, 0o644)\ntime.Sleep(time.Hour)'


@pytest.mark.parametrize(("cells", "sign"), [([ENDLESS], "running"), ([], "tmp*/project/.quarto")])
def test_a_build_ends_quietly(write_notebook, folder, tmp_path, cells, sign):
    install.figure_assets()
    subprocess.run([paths.SCRIPTS / "environment.sh", "quarto"], check=True)
    write_notebook("a.ipynb", *cells)
    build = subprocess.Popen(
        [paths.SCRIPTS / "run.sh", "site", "--dir", folder, "--output", tmp_path / "site"],
        env=os.environ | {"TMPDIR": str(tmp_path)},
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )
    while not any(tmp_path.glob(sign)) and build.poll() is None:
        time.sleep(0.02)
    os.killpg(build.pid, signal.SIGINT)
    assert (build.communicate()[1], build.returncode) == ("", 130)
    assert not (tmp_path / "site").exists()

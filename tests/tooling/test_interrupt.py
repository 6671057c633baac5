"""Ctrl-C, which a terminal sends to the whole process group."""

import os
import signal
import subprocess
import sys
import time

import pytest

from book import paths, programs
from book.setup import install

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


def running_cells(temporary):
    commands = subprocess.check_output(["ps", "-A", "-ww", "-o", "args="], text=True).splitlines()
    return sum(command.startswith(f"{temporary}/gonb_") for command in commands)


def test_two_notebooks_run_at_once_and_both_stop(write_notebook, folder, tmp_path):
    for name in ("a.ipynb", "b.ipynb"):
        write_notebook(name, "%%\ntime.Sleep(time.Hour)")
    build = subprocess.Popen(
        [paths.SCRIPTS / "run.sh", "notebooks", folder],
        env=os.environ | {"TMPDIR": str(tmp_path)},
        stderr=subprocess.PIPE,
        text=True,
    )
    wanted = min(2, os.cpu_count())
    while running_cells(tmp_path) < wanted and build.poll() is None:
        time.sleep(0.02)
    build.terminate()
    assert (build.communicate()[1], build.returncode) == ("", 130)
    assert not list(tmp_path.glob("gonb_*/gonb_*")), "a kernel that is shut down removes its folder"


STEPS = """
import signal, sys, time
from book import programs
from book.setup import jobs
signal.signal(signal.SIGINT, signal.default_int_handler)
def step():
    programs.run("sh", "-c", "echo started >&2; sleep 600")
def serve():
    while True:
        time.sleep(0.1)
try:
    %s
except KeyboardInterrupt:
    sys.exit(130)
"""


@pytest.mark.parametrize("how", ["step()", "with jobs.behind(step): serve()"])
def test_no_step_of_set_up_outlives_the_command(how):
    command = [sys.executable, "-c", STEPS % how]
    run = subprocess.Popen(command, cwd=paths.SCRIPTS, stderr=subprocess.PIPE, text=True)
    assert run.stderr.readline() == "started\n"
    run.send_signal(signal.SIGINT)
    # The pipe closes only when the step's program has ended too.
    assert (run.communicate(timeout=120)[1], run.returncode) == ("", 130)


def test_an_interrupt_as_a_program_starts_ends_it(monkeypatch):
    started, start = [], subprocess.Popen

    def start_and_interrupt(*arguments, **options):
        started.append(start(*arguments, **options))
        signal.raise_signal(signal.SIGINT)
        return started[0]

    monkeypatch.setattr(subprocess, "Popen", start_and_interrupt)
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        programs.run("sleep", "600")
    signal.signal(signal.SIGINT, usual)
    assert started[0].wait(timeout=60) == -signal.SIGKILL


CUT_SHORT = """
import asyncio, os
import anyio.to_thread
from book.reading import lab
async def request():
    await anyio.to_thread.run_sync(os.getcwd)
    loop.stop()
    await asyncio.sleep(600)
loop = asyncio.new_event_loop()
pending = loop.create_task(request())
loop.run_forever()
lab.dismiss_file_workers()
"""


def test_a_server_stopped_amid_a_request_ends():
    command = [sys.executable, "-c", CUT_SHORT]
    assert subprocess.run(command, cwd=paths.SCRIPTS, timeout=120).returncode == 0

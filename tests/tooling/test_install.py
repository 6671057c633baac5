import os

import pytest

from book import paths
from book.setup import environment, install, quarto


@pytest.fixture
def step(tmp_path, monkeypatch):
    """Runs a step that copies one file to another, and says whether it did any work."""
    monkeypatch.setattr(paths, "STAMPS", tmp_path / "stamps")
    source, copy = tmp_path / "source", tmp_path / "copy"
    source.write_text("1")

    def run(interrupted=False):
        worked = []

        def action():
            worked.append(copy.write_text(source.read_text()))
            if interrupted:
                raise KeyboardInterrupt

        install.step("test", action, [source], [copy])
        return bool(worked)

    return run


def test_a_step_runs_again_only_for_new_input_or_lost_output(step, tmp_path):
    assert [step(), step()] == [True, False]
    (tmp_path / "source").write_text("2")
    assert [step(), step()] == [True, False]
    (tmp_path / "copy").unlink()
    assert [step(), step()] == [True, False]


def test_an_interrupted_step_is_redone_even_for_the_earlier_input(step, tmp_path):
    step()
    (tmp_path / "source").write_text("2")
    with pytest.raises(KeyboardInterrupt):
        step(interrupted=True)
    (tmp_path / "source").write_text("1")
    assert step()


def test_quarto_is_installed_by_a_conda_that_is_not_on_the_path(monkeypatch, tmp_path):
    monkeypatch.setattr(os, "environ", {"PATH": str(tmp_path)})
    assert not quarto.has_conda_installer()
    os.environ["CONDA_EXE"] = "/bin/sh"
    assert quarto.has_conda_installer()


def test_wsl_keeps_jupyters_private_files_off_the_windows_drive(monkeypatch, tmp_path):
    wsl = {"WSL_DISTRO_NAME": "Ubuntu", "HOME": str(tmp_path), "PATH": ""}
    monkeypatch.setattr(os, "environ", wsl)
    environment.enter()
    assert wsl["JUPYTER_RUNTIME_DIR"] == str(tmp_path / ".cache/algonote/runtime")


@pytest.fixture
def steps(monkeypatch):
    """The names of the steps asked for, none of which is run."""
    names = []
    monkeypatch.setattr(install, "step", lambda name, *_: names.append(name))
    return names


def test_first_reading_waits_for_no_go_build(steps, monkeypatch, tmp_path):
    monkeypatch.setattr(paths, "STAMPS", tmp_path / "stamps")
    monkeypatch.setattr(paths, "FIGURE_ENGINE", tmp_path / "engine.bin")
    install.for_reading()
    assert steps == ["npm", "figures"]
    assert paths.FIGURE_ENGINE.read_bytes() == b""
    install.after_opening(with_completion=True)
    assert steps[-4:] == ["engine", "go-tools", "build-cache", "gopls"]


def test_later_reading_waits_for_what_may_be_stale(steps, monkeypatch, tmp_path):
    monkeypatch.setattr(paths, "STAMPS", tmp_path)
    for name in ("engine", "go-tools"):
        (tmp_path / name).touch()
    install.for_reading()
    assert set(steps) == {"npm", "figures", "engine", "go-tools"}


def test_running_cells_needs_no_gopls(steps):
    install.kernel()
    install.after_opening(with_completion=False)
    assert "gopls" not in steps

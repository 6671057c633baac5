"""What can be checked of the dev container with no container engine."""

import json
import re
import subprocess

from book import paths

FOLDER = paths.ROOT / ".devcontainer"
DEFINITION = json.loads((FOLDER / "devcontainer.json").read_text())
DOCKERFILE = (FOLDER / DEFINITION["build"]["dockerfile"]).read_text()


def test_its_go_is_the_one_that_the_module_asks_for():
    wanted = re.search(r"^go (\d+\.\d+)", (paths.ROOT / "go.mod").read_text(), re.M)[1]
    assert f"FROM golang:{wanted}-" in DOCKERFILE


def test_its_user_exists():
    assert re.search(rf"useradd .* {DEFINITION['remoteUser']}$", DOCKERFILE, re.M)


def test_its_command_registers_the_kernel():
    command = [*DEFINITION["updateContentCommand"].split(), "--dry-run"]
    printed = subprocess.check_output(command, cwd=paths.ROOT, text=True)
    assert "scripts/run.sh kernel" in printed


def test_the_notebook_that_it_opens_is_a_lesson():
    (opened,) = DEFINITION["customizations"]["codespaces"]["openFiles"]
    assert (paths.NOTEBOOKS / opened.split("/")[-1]).exists()

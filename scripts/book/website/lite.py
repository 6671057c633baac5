"""Gives a site JupyterLite, which is JupyterLab with no server, and its notebooks to open there."""

import hashlib
import json
import re
import shutil
import tarfile
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from nbformat import NotebookNode

from book import files, notebooks, paths, programs
from book.errors import warn
from book.pages.resources import composed
from book.setup import install, quarto

FOLDER = "jupyter"
PREFIX = paths.ENVS / "lite"
UNPACKED = paths.STATE / "lite"
# Of its applications only JupyterLab is used.
TAKEN = ("build/*", "lab/*", "*.png", "config-utils.js", "index.html", "*.webmanifest", "*.ipynb")
NOT_TAKEN = ("*.map", "*.eot", "*.ttf", "build/fa-*.svg", "lab/package.json")
OTHER_APPLICATIONS = re.compile(r"(build/)?(consoles|doc|edit|notebooks|repl|tree)/")
# JupyterLite cannot open a file whose name has one of these.
UNSAFE_SIGNS = re.compile(r"[#?%:\\]")
SETTINGS = {
    "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 3},
    "@jupyterlab/apputils-extension:themes": {"adaptive-theme": True},
}
# What it asks a server for, with the answers of one that has nothing to add.
EMPTY_ANSWERS = {
    "build/schemas/all_federated.json": [],
    "api/workspaces/all.json": {},
    "api/translations/en.json": {"data": {}, "message": ""},
    "api/translations/all.json": {
        "data": {"en": {"displayName": "English", "nativeName": "English"}},
        "message": "",
    },
}


@cache
def is_possible() -> bool:
    if not (can := PREFIX.exists() or quarto.has_conda_installer()):
        warn("the site has no JupyterLab; install micromamba, mamba or conda to give it one")
    return can


def name_of(notebook: Path) -> str:
    return UNSAFE_SIGNS.sub("_", composed(notebook.name))


def write(
    site: Path, downloads: dict[Path, NotebookNode], data: dict[str, Path], linked: dict[str, Path]
) -> str:
    """Returns the licences of what it added. A page's cells read the data from here too."""
    home = site / FOLDER
    for name, file in (linked | data).items():
        files.write_atomically(home / "files" / name, file.read_bytes())
    for path, notebook in downloads.items():
        files.write_atomically(home / "files" / name_of(path), notebooks.serialize(notebook))
    programs.run("node", "web/kernel/packing/contents.js", home, *data)
    if not is_possible():
        return ""

    programs.run(paths.SCRIPTS / "environment.sh", "lite")
    package = next(PREFIX.glob("lib/python*/site-packages/jupyterlite_core/*.tgz"))
    inputs = [package, Path(__file__)]
    install.step("lite", lambda: _unpack(package), inputs, [UNPACKED])
    shutil.copytree(UNPACKED, home, dirs_exist_ok=True)
    for name, content in (EMPTY_ANSWERS | {"jupyter-lite.json": _configuration(site)}).items():
        files.write_atomically(home / name, json.dumps(content).encode())
    license_file = next(package.parents[1].glob("jupyterlite_core-*/licenses/LICENSE"))
    return (
        f"JupyterLite\n===========\n\n{license_file.read_text()}\nJupyterLab and the libraries in "
        f"it have their licences in {FOLDER}/build/third-party-licenses.json.\n"
    )


def _unpack(package: Path) -> None:
    shutil.rmtree(UNPACKED, ignore_errors=True)
    with tarfile.open(package) as archive:
        for member in archive:
            name = member.name.removeprefix("package/")
            is_taken, is_left = (
                any(fnmatchcase(name, pattern) for pattern in patterns)
                for patterns in (TAKEN, NOT_TAKEN)
            )
            if is_taken and not is_left and not OTHER_APPLICATIONS.match(name):
                archive.extract(member.replace(name=name), UNPACKED, filter="data")


def _configuration(site: Path) -> dict[str, object]:
    def versioned(name: str) -> str:
        return f"../{name}?v={hashlib.sha256((site / name).read_bytes()).hexdigest()[:8]}"

    # It looks for an extension's script in extensions/NAME/.
    kernel, renderer = (f"../../{versioned(f'kernel/{name}.js')}" for name in ("lab", "renderer"))
    configuration = {
        "appName": "JupyterLab",
        "appUrl": "./lab",
        "baseUrl": "./",
        "faviconUrl": "./lab/favicon.ico",
        "fullLabextensionsUrl": "./extensions",
        "fullStaticUrl": "./build",
        "licensesUrl": "./lab/api/licenses",
        "defaultKernelName": paths.KERNEL_NAME,
        "exposeAppInBrowser": True,
        "federated_extensions": [
            {"name": "algonote-kernel", "load": kernel, "extension": "./kernel"},
            {"name": paths.KERNEL_NAME, "load": renderer, "mimeExtension": "./figure"},
        ],
        # The site's own service worker keeps it for reading offline.
        "disabledExtensions": ["@jupyterlite/application-extension:service-worker-manager"],
        "settingsOverrides": SETTINGS,
        # For web/renderer.
        "algonoteScriptUrl": f"./{versioned(paths.FIGURE_SCRIPT.name)}",
        "algonoteEngineUrl": f"./{versioned(paths.FIGURE_ENGINE.name)}",
    }
    return {"jupyter-lite-schema-version": 0, "jupyter-config-data": configuration}

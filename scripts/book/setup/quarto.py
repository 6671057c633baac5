"""Installs and runs Quarto."""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from book import paths, programs

PREFIX = paths.ENVS / "quarto"


def render(project: Path) -> None:
    """Renders a project's notebooks, or one of them, with the outputs that they already have."""
    _run("render", project, "--no-execute", "--log-level=error")


def version() -> str:
    return _run("--version").strip()


def pandoc(text: str, *options: str) -> str:
    # Quarto may drop part of a long output on its way to a pipe.
    with tempfile.TemporaryDirectory() as folder:
        source, result = Path(folder, "source"), Path(folder, "result")
        source.write_text(text)
        tool("pandoc", *options, "--wrap=none", "--preserve-tabs", source, "--output", result)
        return result.read_text()


def tool(name: str, *arguments: str | Path) -> None:
    """Runs a program that comes with Quarto."""
    if _installed():  # Quarto itself is slow to start
        programs.run(PREFIX / "bin" / name, *arguments)
    else:
        _run(name, *arguments)


def shared_files() -> Path:
    return Path(_run("--paths").splitlines()[-1])


def _installed() -> bool:
    """Installs it if it can. Otherwise the user's own is used."""
    if can := PREFIX.exists() or has_conda_installer():
        programs.run(paths.SCRIPTS / "environment.sh", "quarto")
    return can


def _run(*arguments: str | Path) -> str:
    if _installed():
        program, env = str(PREFIX / "bin" / "quarto"), _conda_settings()
    else:
        program, env = "quarto", {}
    env["QUARTO_PRINT_STACK"] = "false"
    return programs.run(program, *arguments, env=env)


def copy_theme(project: Path) -> None:
    """Gives a project the settings that the site and single files share."""
    shutil.copytree(paths.THEME, project / paths.THEME.name)


def has_conda_installer() -> bool:
    """Looks where environment.sh does."""
    named = (os.environ.get(name, "") for name in ("MAMBA_EXE", "CONDA_EXE"))
    return any(map(shutil.which, ("micromamba", "mamba", "conda", *named)))


def _conda_settings() -> dict[str, str]:
    """What activating the environment would set, were its scripts safe to move or quote."""
    library = "deno_dom.dylib" if sys.platform == "darwin" else "deno_dom.so"
    return {
        "QUARTO_DENO": str(PREFIX / "bin" / "deno"),
        "QUARTO_DENO_DOM": str(PREFIX / "lib" / library),
        "QUARTO_PANDOC": str(PREFIX / "bin" / "pandoc"),
        "QUARTO_ESBUILD": str(PREFIX / "bin" / "esbuild"),
        "QUARTO_TYPST": str(PREFIX / "bin" / "typst"),
        "QUARTO_DART_SASS": str(PREFIX / "bin" / "sass"),
        "QUARTO_SHARE_PATH": str(PREFIX / "share" / "quarto"),
    }

"""The steps of set-up. Each runs only when its inputs have changed."""

import os
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

from book import files, kernelspec, paths, programs, renderer

GO_TOOLS = {
    "gonb": "github.com/janpfeifer/gonb",
    "goimports": "golang.org/x/tools/cmd/goimports",
    "gopls": "golang.org/x/tools/gopls",
}


def kernel() -> None:
    """Installs what running a cell needs."""
    tools = files.sources("tools/go.mod")
    step("go-tools", _build_go_tools, tools, [paths.BIN / name for name in GO_TOOLS])
    step(
        "build-cache", _warm_build_cache, files.sources("go.mod", "scripts/book/kernelspec.py"), []
    )
    kernelspec.write()


def npm_packages() -> None:
    lock_file = files.sources("package-lock.json")
    step("npm", _install_npm_packages, lock_file, [paths.ROOT / "node_modules" / "echarts"])


def figure_assets() -> None:
    """Installs what drawing a figure needs."""
    npm_packages()
    engine = files.go_sources("./cmd/engine") + files.sources("web/build.js")
    step("engine", lambda: _build_figure_assets("engine"), engine, [paths.FIGURE_ENGINE])
    scripts = files.sources("web", "internal/figure/theme.css", "package-lock.json")
    step("figures", lambda: _build_figure_assets("scripts"), scripts, [paths.FIGURE_SCRIPT])
    renderer.write()


def step(
    name: str, action: Callable[[], None], inputs: Sequence[Path], outputs: Sequence[Path]
) -> None:
    stamp = paths.STAMPS / name
    with files.lock(name):
        # gopls can read only the Go that built it, and the engine carries Go's runtime.
        wanted = programs.run("go", "env", "GOVERSION") + files.digest(inputs)
        if stamp.exists() and stamp.read_text() == wanted and all(map(Path.exists, outputs)):
            return
        stamp.unlink(missing_ok=True)
        action()
        files.write_atomically(stamp, wanted.encode())


def _build_go_tools() -> None:
    print("Building GoNB, goimports and gopls", file=sys.stderr)
    env = {"GOBIN": str(paths.BIN), "CGO_ENABLED": "0"}
    programs.run("go", "install", *GO_TOOLS.values(), cwd=paths.ROOT / "tools", env=env)


def _warm_build_cache() -> None:
    print("Compiling the packages that cells import", file=sys.stderr)
    programs.run("go", "mod", "download")
    programs.run("go", "build", "./charts", "./kit", "./judge/...", env=kernelspec.build_settings())
    # As a cell builds itself for the browser; the engine imports what such a cell does.
    browser = kernelspec.build_settings() | programs.BROWSER
    programs.run("go", "build", "-trimpath", "-o", os.devnull, "./cmd/engine", env=browser)


def _install_npm_packages() -> None:
    print("Installing ECharts", file=sys.stderr)
    programs.run("npm", "ci", "--no-audit", "--no-fund", "--ignore-scripts", "--no-update-notifier")


def _build_figure_assets(part: str) -> None:
    print("Building the figures'", part, file=sys.stderr)
    # A running JupyterLab must never serve half a file.
    with tempfile.TemporaryDirectory() as folder:
        programs.run("node", "web/build.js", folder, part)
        for asset in filter(Path.is_file, Path(folder).rglob("*")):
            files.write_atomically(paths.KERNEL / asset.relative_to(folder), asset.read_bytes())

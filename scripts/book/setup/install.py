"""The steps of set-up. Each runs only when its inputs have changed."""

import os
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from book import files, paths, programs
from book.setup import kernelspec, renderer

KERNEL_TOOLS = ("github.com/janpfeifer/gonb", "golang.org/x/tools/cmd/goimports")
GOPLS = "golang.org/x/tools/gopls"


def kernel() -> None:
    """Installs what running a cell needs, and makes the first one quick."""
    _kernel_tools()
    kernelspec.write()
    _build_cache()


def for_reading() -> None:
    """Installs what showing a lesson needs. The first engine and kernel are built after that."""
    kernelspec.write()
    _scripts()
    # An old one must not be used meanwhile, and is quick to build again.
    if _is_stamped("engine"):
        _engine()
    if _is_stamped("go-tools"):
        _kernel_tools()
    with files.lock("engine"):
        if not _is_stamped("engine"):
            # A page waits for as long as the file is empty.
            files.write_atomically(paths.FIGURE_ENGINE, b"")


def after_opening(with_completion: bool) -> None:
    _engine()
    kernel()
    if with_completion:
        completion()


def completion() -> None:
    """GoNB looks for gopls once, as it starts."""

    def build() -> None:
        _say("Building gopls, for completion")
        _go_install(GOPLS)
        _say("Built gopls. A kernel that is already running completes code once it is restarted")

    step("gopls", build, files.sources("tools/go.mod"), [paths.BIN / "gopls"])


def _kernel_tools() -> None:
    built = [paths.BIN / Path(tool).name for tool in KERNEL_TOOLS]
    step("go-tools", _build_kernel_tools, files.sources("tools/go.mod"), built)


def _build_cache() -> None:
    inputs = files.sources("go.mod", "scripts/book/setup/kernelspec.py")
    step("build-cache", _warm_build_cache, inputs, [])


def npm_packages() -> None:
    lock_file = files.sources("package-lock.json")
    step("npm", _install_npm_packages, lock_file, [paths.ROOT / "node_modules" / "echarts"])


def figure_assets() -> None:
    """Installs what drawing a figure needs."""
    _engine()
    _scripts()


def _engine() -> None:
    npm_packages()
    engine = files.go_sources("./cmd/engine") + files.sources("web/build.js")
    step("engine", lambda: _build_figure_assets("engine"), engine, [paths.FIGURE_ENGINE])


def _scripts() -> None:
    npm_packages()
    scripts = files.sources("web", "internal/view/figure/theme.css", "package-lock.json")
    step("figures", lambda: _build_figure_assets("scripts"), scripts, [paths.FIGURE_SCRIPT])
    renderer.write()


def _is_stamped(name: str) -> bool:
    return (paths.STAMPS / name).exists()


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


def _say(*words: str) -> None:
    """In one write, as JupyterLab may be writing too."""
    sys.stderr.write(" ".join(words) + "\n")


def _compile(*command: str, cwd: Path = paths.ROOT, env: Mapping[str, str] | None = None) -> None:
    """Gives way to JupyterLab and the browser."""
    programs.run("nice", *command, cwd=cwd, env=env)


def _build_kernel_tools() -> None:
    _say("Building GoNB and goimports")
    _go_install(*KERNEL_TOOLS)


def _go_install(*tools: str) -> None:
    env = {"GOBIN": str(paths.BIN), "CGO_ENABLED": "0"}
    _compile("go", "install", "-ldflags=-s -w", *tools, cwd=paths.ROOT / "tools", env=env)


def _warm_build_cache() -> None:
    _say("Compiling the packages that cells import")
    programs.run("go", "mod", "download")
    _compile("go", "build", "./charts", "./kit", "./judge/...", env=kernelspec.build_settings())
    # As a cell builds itself for the browser; the engine imports what such a cell does.
    browser = kernelspec.build_settings() | programs.BROWSER
    _compile("go", "build", "-trimpath", "-o", os.devnull, "./cmd/engine", env=browser)


def _install_npm_packages() -> None:
    _say("Installing ECharts")
    programs.run("npm", "ci", "--no-audit", "--no-fund", "--ignore-scripts", "--no-update-notifier")


def _build_figure_assets(part: str) -> None:
    _say("Building the figures'", part)
    # A running JupyterLab must never serve half a file.
    with tempfile.TemporaryDirectory() as folder:
        _compile("node", "web/build.js", folder, part)
        for asset in filter(Path.is_file, Path(folder).rglob("*")):
            files.write_atomically(paths.KERNEL / asset.relative_to(folder), asset.read_bytes())

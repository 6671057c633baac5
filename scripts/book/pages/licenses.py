"""The notices of all the software that a published page carries."""

from pathlib import Path

from book import paths, programs

NPM_NOTICES = {
    "Apache ECharts": ["echarts/NOTICE", "echarts/LICENSE", "echarts/licenses/LICENSE-d3"],
    "ZRender": ["zrender/LICENSE"],
    "tslib": ["tslib/LICENSE.txt"],
}

# Quarto ships these without their licence files.
QUARTO_NOTICE = """\
Under the MIT License, whose terms are printed above for algonote:

Quarto, Copyright (c) Posit Software, PBC
Bootstrap and Bootstrap Icons, Copyright (c) The Bootstrap Authors
AnchorJS, Copyright (c) Bryan Braun
Autocomplete, Copyright (c) Algolia, Inc. and contributors
clipboard.js, Copyright (c) Zeno Rocha
Headroom.js, Copyright (c) Nick Williams
Popper, Copyright (c) Federico Zivolo
Tippy.js, Copyright (c) atomiks

Under the Apache License 2.0, whose terms are printed above for ECharts:

Fuse.js, Copyright (c) Kiro Risk
"""


def notices() -> str:
    sections = {"algonote": (paths.ROOT / "LICENSE").read_text()}
    for name, files in NPM_NOTICES.items():
        texts = [(paths.ROOT / "node_modules" / file).read_text() for file in files]
        sections[name] = "\n".join(texts)
    sections["Go"] = _go_license().read_text()
    for module, folder in _engine_modules().items():
        sections[module] = "\n".join(file.read_text() for file in sorted(folder.glob("LICENSE*")))
    sections["Quarto and the libraries in its pages"] = QUARTO_NOTICE
    return "\n\n".join(f"{name}\n{'=' * len(name)}\n\n{text}" for name, text in sections.items())


def _go_license() -> Path:
    """Some distributions take the file out of GOROOT; its vendored modules have the same."""
    root = Path(programs.run("go", "env", "GOROOT").strip())
    return root / "src" / "vendor" / "golang.org" / "x" / "text" / "LICENSE"


def _engine_modules() -> dict[str, Path]:
    template = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}"
    command = ("go", "list", "-deps", "-f", template, "./cmd/engine")
    listing = programs.run(*command, env=programs.BROWSER)
    modules = (line.split(" ", 1) for line in sorted(set(listing.splitlines())) if line)
    return {module: Path(folder) for module, folder in modules}

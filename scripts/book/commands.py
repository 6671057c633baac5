"""The commands behind the Makefile."""

import argparse
from pathlib import Path

from book import paths, programs
from book.executing import cell_programs, refresh
from book.printing import export, pdf, slides
from book.reading import lab, reader
from book.setup import environment, install, registration
from book.website import preview
from book.website.site_command import SiteCommand

SINGLE_FILES = {
    "export": "write a notebook as one HTML file",
    "slides": "write a notebook as a deck, in one HTML file",
    "pdf": "typeset a folder of notebooks, or one",
}


def optional_path(text: str) -> Path | None:
    """Make passes an unset variable as an empty argument."""
    return Path(text).expanduser().resolve() if text else None


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(prog="scripts/run.sh")
    commands = root.add_subparsers(dest="command", required=True)

    command = commands.add_parser("lab", help="open JupyterLab")
    command.add_argument("--dir", type=optional_path)
    command.add_argument("--completion", choices=["", "yes", "no"], help="no builds no gopls")
    command.add_argument("jupyter", nargs="*", help="arguments for JupyterLab, after --")

    command = commands.add_parser("reset", help="make a lesson's copy new again")
    command.add_argument("lesson")

    command = commands.add_parser("carry-over", help="bring earlier work to the copies")
    command.add_argument("--dir", type=optional_path)

    command = commands.add_parser("notebooks", help="execute notebooks and save their outputs")
    command.add_argument("notebook", type=optional_path, nargs="?")

    command = commands.add_parser("site", help="write the site")
    SiteCommand.add_options(command)

    command = commands.add_parser("preview", help="serve the site, and keep it up to date")
    SiteCommand.add_options(command)
    command.add_argument("--port", type=int, default=8000)

    for name, purpose in SINGLE_FILES.items():
        command = commands.add_parser(name, help=purpose)
        command.add_argument("notebook", type=optional_path, nargs="?")
        command.add_argument("--output", type=optional_path, help="a folder")
        command.add_argument("--copy", default="", help="students or teacher")
        if name == "pdf":
            command.add_argument("--dir", type=optional_path)
            command.add_argument("--url", default="", help="where the site is published")

    command = commands.add_parser("kernel", help="register the kernel in your own Jupyter")
    command.add_argument("--dir", type=optional_path, help="a folder to open in VS Code")
    command.add_argument("--completion", choices=["", "yes", "no"], help="no builds no gopls")

    command = commands.add_parser("unkernel", help="remove what kernel registered")
    command.add_argument("--dir", type=optional_path)

    commands.add_parser("build", help="bring the kernel and the figures' files up to date")

    command = commands.add_parser("exec", help="set up, then run a program in the environment")
    command.add_argument("program", nargs=argparse.REMAINDER)
    return root


def run(arguments: argparse.Namespace) -> None:
    links = registration.links(arguments.dir) if arguments.command.endswith("kernel") else {}
    if arguments.command == "unkernel":
        registration.remove(links)
        return
    environment.enter()
    if arguments.command == "reset":
        return reader.reset(arguments.lesson)
    if arguments.command == "carry-over":
        return reader.bring(arguments.dir)
    if arguments.command == "preview":
        return preview.serve(arguments.port, SiteCommand.parse(arguments))
    # Before the kernel, since a preview's first pages wait for the engine.
    if arguments.command in ("site", "export", "slides", "kernel", "build"):
        install.figure_assets()
    if arguments.command == "lab":
        install.for_reading()
    else:
        install.kernel()
    cell_programs.prune()
    match arguments.command:
        case "lab":
            lab.start(
                arguments.dir or paths.COPIES, arguments.jupyter, arguments.completion != "no"
            )
        case "notebooks":
            refresh.refresh(arguments.notebook or paths.NOTEBOOKS)
        case "site":
            SiteCommand.parse(arguments).build()
        case "export":
            export.export(arguments.notebook, arguments.output or paths.DIST, arguments.copy)
        case "slides":
            slides.write(arguments.notebook, arguments.output or paths.DIST, arguments.copy)
        case "pdf":
            write = pdf.write_handout if arguments.notebook else pdf.write_book
            source = arguments.notebook or arguments.dir or paths.NOTEBOOKS
            write(source, arguments.output or paths.DIST, arguments.copy, arguments.url)
        case "kernel":
            if arguments.completion != "no":
                install.completion()
            if not arguments.dir:
                reader.update()
            registration.register(links)
        case "exec":
            install.npm_packages()
            programs.replace_process(arguments.program)

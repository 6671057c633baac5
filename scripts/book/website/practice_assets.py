"""What a site with problems carries in its folder practice/."""

import shutil
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from book import files, paths, programs
from book.errors import BookError
from book.setup import install

FOLDER = "practice"
BUILT = paths.STATE / "practice"
COMMANDS = paths.STATE / "cache" / "commands"
SOLUTIONS = paths.ROOT / "solutions"

LANGUAGES = ("python", "cpp", "java", "go")
# The systems that the command is offered for, as Go names them.
SYSTEMS = ("windows-amd64", "darwin-arm64", "darwin-amd64", "linux-amd64")


@dataclass(frozen=True)
class Offer:
    """What the publisher chose to carry."""

    languages: tuple[str, ...] = LANGUAGES
    systems: tuple[str, ...] = SYSTEMS

    @classmethod
    def parse(cls, languages: str, systems: str) -> "Offer":
        return cls(_chosen("LANGUAGES", languages, LANGUAGES), _chosen("SYSTEMS", systems, SYSTEMS))


def _chosen(variable: str, text: str, known: tuple[str, ...]) -> tuple[str, ...]:
    words = set(text.lower().replace("c++", "cpp").replace(",", " ").split())
    if unknown := sorted(words - {*known, "none"}):
        raise BookError(f"{variable} takes some of {','.join(known)}, or none; not {unknown[0]}")
    return tuple(name for name in known if name in words or not words)


def copy(site: Path, offer: Offer, numbers: list[str]) -> None:
    """numbers are those of the book's problems that the site has."""
    grader = BUILT / "grader.bin"
    inputs = files.go_sources("./cmd/grader") + files.sources("web/practice/build.js")
    install.step("grader", _build_grader, inputs, [grader])
    inputs = [grader, *files.sources("web", "package-lock.json")]
    install.step("practice", _build_panel, inputs, [BUILT / "panel.js"])
    folder = site / FOLDER
    unneeded = ["cards.js"] + ([] if numbers and offer.languages else ["grader.bin"])
    shutil.copytree(BUILT, folder, ignore=shutil.ignore_patterns(*unneeded))
    languages = ",".join(offer.languages) or "none"
    print("Packing the languages:", languages, flush=True)
    programs.run("node", "web/practice/languages/build.js", folder / "languages", languages)
    if numbers:
        _copy_programs(folder / "solutions", numbers)
    if numbers and offer.systems:
        _copy_commands(folder / "command", offer.systems)


def script(name: str, to_root: str) -> str:
    """Its address changes with its content."""
    version = files.digest([BUILT / name])[:8]
    return f'<script defer src="{to_root}{FOLDER}/{name}?v={version}"></script>'


def cards_script() -> str:
    return (BUILT / "cards.js").read_text().strip()


def _build_grader() -> None:
    print("Building the practice panel's grader", file=sys.stderr)
    programs.run("node", "web/practice/build.js", BUILT)


def _build_panel() -> None:
    programs.run("node", "web/practice/build.js", BUILT, "scripts")


def _copy_programs(folder: Path, numbers: list[str]) -> None:
    """The model solutions, and the lessons' mistakes as whole programs."""
    with tempfile.TemporaryDirectory() as mistakes:
        programs.run("go", "run", "./cmd/statements", "-mistakes", mistakes)
        for source in (SOLUTIONS, Path(mistakes)):
            for found in filter(Path.is_dir, (source / number for number in numbers)):
                edits = shutil.ignore_patterns("*.txt")
                shutil.copytree(found, folder / found.name, ignore=edits, dirs_exist_ok=True)


def _copy_commands(folder: Path, systems: tuple[str, ...]) -> None:
    folder.mkdir()
    COMMANDS.mkdir(parents=True, exist_ok=True)
    for system in systems:
        goos, goarch = system.split("-")
        built = COMMANDS / f"algonote-{system}{'.exe' if goos == 'windows' else ''}"
        flags = ("-trimpath", "-buildvcs=false", "-ldflags=-s -w")
        # Linked on the same disk, the file arrives by a rename, so never in part.
        env = {"GOOS": goos, "GOARCH": goarch, "CGO_ENABLED": "0", "GOTMPDIR": str(COMMANDS)}
        if not built.exists():
            print("Building the command for", system, flush=True)
        # Go links nothing when the file that it would write is up to date.
        with files.lock("commands"):
            programs.run("go", "build", *flags, "-o", built, "./cmd/algonote", env=env)
            shutil.copy(built, folder)

"""The Go that a notebook's outputs can depend on: the core, its lessons and their problems."""

import re
from collections.abc import Iterable
from pathlib import Path

from nbformat import NotebookNode

from book import files, notebooks, paths

# What every cell is built and run with.
RUNNER = (
    "go.mod",
    "tools/go.mod",
    "scripts/book/executing/execute.py",
    "scripts/book/setup/kernelspec.py",
    "scripts/cells",
)
CHARTS = "charts"
PACKAGES = ("algo", "charts", "internal", "judge", "kit", "lessons", "problems", "solutions")
# A shell command, any but the plainest magic, and the packages that open files or run programs.
OUTSIDE = re.compile(
    r"(?m)^(//gonb:)?(!|%(?!%\s|%$|noautoget|main\b))"
    r"|\bos\s*\.\s*(?!Std|Exit\b|Args\b)"
    r"|\b(exec|ioutil|filepath|syscall)\s*\."
    r'|[\w.](?<!import)[ \t]+"(os|os/exec|io/ioutil|syscall)"'
)
# A package of ours through which no name shows which lessons and problems a cell reaches.
OTHER_PACKAGE = re.compile(
    r'/algonote/(?!(algo|charts|kit(/board)?|judge/problem)")'
    r'|[\w.](?<!import)[ \t]+"[^"\n]*/algonote/charts"'
    r"|\b(judge|lessons?|problems|solutions)\.[A-Z]"
)
# The functions of charts that find their way at run time, with the problem if it is spelt out.
LOOK_UP = re.compile(
    r'\bcharts\s*\.\s*(?:Contents|Grade|Practice|Code|Mistake)\b(?:\("([\w-]+)[\w/-]*"\s*[,)])?'
)


def state(notebook: NotebookNode) -> str:
    return files.digest(filter(Path.exists, used_by(notebook)))


def reaches_outside(notebook: NotebookNode) -> bool:
    """Whether its cells may read or write what their code does not name."""
    return any(OUTSIDE.search(cell.source) for cell in notebooks.code_cells(notebook))


def used_by(notebook: NotebookNode) -> list[Path]:
    """Everything, where its code leaves a doubt."""
    code = "\n".join(cell.source for cell in notebooks.code_cells(notebook))
    found = files.sources(*RUNNER, *PACKAGES)
    if reaches_outside(notebook) or OTHER_PACKAGE.search(code):
        return sorted({*found, *files.go_sources()})
    owners = _owners(found)
    texts = dict.fromkeys(owners.values(), "")
    for file, owner in owners.items():
        texts[owner] += file.read_text() if file.suffix == ".go" else ""
    reached = _reached(code, texts)
    return [file for file in found if file not in owners or owners[file] in reached]


def _owners(found: Iterable[Path]) -> dict[Path, str]:
    """For each file outside the core, its problem's number or its lesson's file in charts."""
    lessons = {file.stem for file in (paths.ROOT / CHARTS).glob("*.go")}
    lessons &= {folder.name for folder in (paths.ROOT / "lessons").iterdir()}
    owners = {}
    for file in found:
        top, name, *_ = (*file.parts[len(paths.ROOT.parts) :], "")
        if top in ("problems", "solutions") and name.isdecimal():
            owners[file] = name
        elif top in ("lessons", CHARTS) and name.removesuffix(".go") in lessons:
            owners[file] = f"{CHARTS}/{name.removesuffix('.go')}.go"
    return owners


def _reached(code: str, texts: dict[str, str]) -> set[str]:
    """texts is the Go of each lesson and problem."""
    problems = set()
    for key in LOOK_UP.findall(code):
        named = re.compile(rf'\bName:\s*"{key}"')
        meant = {p for p in texts if p.isdecimal() and (p == key or named.search(texts[p]))}
        if not meant:
            return set(texts)
        problems |= meant

    # A lesson draws the counterexamples of the problems that it mentions.
    calls = set(re.findall(r"\bcharts\s*\.\s*(\w+)", code))
    lessons = {owner for owner in texts if owner.startswith(CHARTS)}
    reached = problems | {
        lesson
        for lesson in lessons
        if problems & _numbers(texts[lesson]) or calls & _charts(lesson)
    }
    while more := _numbers("".join(texts[each] for each in reached)) & texts.keys() - reached:
        reached |= more
    return reached


def _charts(lesson: str) -> set[str]:
    """What a cell calls it by, with other words of that file."""
    return set(
        re.findall(r"(?m)^(?:func |var |type |const |\t)(\w+)", (paths.ROOT / lesson).read_text())
    )


def _numbers(text: str) -> set[str]:
    return set(re.findall(r"\d+", text))

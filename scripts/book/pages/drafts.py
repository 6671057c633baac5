"""Which of a folder's files are not for students, going by their names and first lines."""

import json
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from book.pages import prose, secrecy, settings_file
from book.pages.resources import composed

# The words of the name that Jupyter or VS Code gives a new notebook.
UNNAMED = (["untitled"], ["untitled", "copy"], ["제목", "없음"], ["제목없음"])


def is_empty(notebook: Path) -> bool:
    content = notebook.read_bytes()
    try:
        return not any("".join(cell["source"]).strip() for cell in json.loads(content)["cells"])
    except (ValueError, LookupError, TypeError):
        # The build names a damaged one.
        return not content.strip()


def why_a_draft(notebook: Path, is_ordered: bool) -> str:
    """Empty if it is none. is_ordered says that the settings' order gives its very name."""
    try:
        written = json.loads(notebook.read_bytes())
        if prose.DRAFT.search(prose.front_matter(written["cells"])):
            return "its front matter says draft"
        if written["metadata"].get("draft"):
            return "its metadata says draft"
    except (ValueError, LookupError, TypeError, AttributeError):
        pass
    if is_ordered:
        return ""
    if notebook.name.startswith("_"):
        return "its name starts with _"
    return "it has no name yet" if secrecy.words(notebook.stem) in UNNAMED else ""


def why_hidden(name: str, withheld: Iterable[Path], answers_are_public: bool) -> str:
    """For a linked file, by its path from the notebooks. Empty if it may be copied."""
    stems = {composed(path.stem).casefold(): path for path in withheld}
    for part in PurePosixPath(name).parts:
        stem = PurePosixPath(part).stem.casefold()
        if part == "..":
            continue
        if part.startswith(("_", ".")):
            return f"{part} starts with {part[0]}"
        if part == settings_file.NAME:
            return "it names the drafts"
        # Such as its export, its slides or its data.
        for draft in stems:
            if stem == draft or stem.startswith((f"{draft}.", f"{draft}-", f"{draft}_")):
                return f"it is named after the draft {stems[draft].name}"
        if secrecy.is_in_name(part.partition(".")[0], answers_are_public):
            return f"the name {part} says so"
    return ""

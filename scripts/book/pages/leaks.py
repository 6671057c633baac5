"""Stops the students' copy at what looks meant to be hidden, and would be published."""

import gzip
import re
from collections.abc import Iterator
from pathlib import Path

from nbformat import NotebookNode

from book import paths
from book.errors import BookError
from book.executing import cell_programs
from book.pages import drafts, hidden, prose, secrecy
from book.pages.resources import Reference
from book.pages.settings import Settings

# The lines with which nbgrader and Otter mark a part of a cell, and their likes.
MARKER = re.compile(
    r"(?m)^[^\w\n]*(?i:(?:begin|end|start)[ _-]*(?:solution|answer|hidden|mark scheme)"
    r"[ _-]*(?:tests?|region|s)?|(?:solution|answer)[ _-]*(?:begin|start)s?"
    r"|(?:정답|해답|답안|비공개)\s*(?:시작|끝))[^\w\n]*$"
    r"|(?<!#)(?:#|//) ?(?:SOLUTION|HIDDEN)(?: NO PROMPT| TESTS?)?[ \t]*$"
)
# What nbgrader leaves in a cell when it has taken the solution out.
RELEASED = re.compile(r"YOUR (CODE|ANSWER) HERE")
# Pandoc's attributes on a block, a span or code, and an HTML tag's.
ATTRIBUTES = re.compile(r"(?m)^[ \t>]*:{3,}.+|(?<=[\]`~]) ?\{[^{}\n]*\}|<[a-zA-Z][^<>]*>")
HIDING_ATTRIBUTE = re.compile(
    r"(?i)content-(hidden|visible)|display\s*:\s*none|visibility\s*[:=]\W*hidden"
    r"|^<[^\"']*(?:(?:\"[^\"]*\"|'[^']*')[^\"']*)*?\shidden\b"
    r"|(?:^[ \t>]*:+\s*|[{\s]\.|\bclass\s*=\s*[\"']?(?:[\w-]+\s+)*)"
    r"(?:hidden|hide|d-none|answers?|solutions?|teacher|instructor|정답|해답|풀이|교사용)(?![\w-])"
)
# Hidden in Jupyter, and shown by the site's theme.
OF_SITE = "book-site-link"
TAGS = (
    "To hide the cell, tag it `answer`, `remove-cell`, `remove-input` or `remove-output`; "
    "to publish it, take that off."
)
PARTS = (
    "Only whole cells are hidden: move that part to a cell tagged `answer` or `remove-cell`, "
    "or take the mark off to publish it."
)

DECLARATION = re.compile(r"(?m)^(?=%%|%main\b|(?:func|var|type|const|import)\b)")
DECLARED = re.compile(r"(?m)\A(?:func(?: \([^)]*\))?|var|type|const) (\w+)")
IN_GROUP = re.compile(r"(?m)^[ \t]+(\w+)")
STRING = re.compile(r'"([^"\\\n]*)(?:\\.[^"\\\n]*)*"|`([^`]*)`')
# The bytes of a shorter string may be in any program.
SHORTEST_SECRET = 10


def refuse_marks(notebook: NotebookNode, path: Path) -> None:
    """Its answers are emptied first, unless they are public."""
    cells = zip(notebook.cells, hidden.parts(notebook), strict=True)
    if found := [
        f"{paths.shown(path)}: cell {number} {sign}"
        for number, (cell, parts) in enumerate(cells, 1)
        if "include" not in parts
        for sign in _signs(cell, is_source_shown="echo" not in parts)
    ]:
        raise BookError("\n".join(found))


def _signs(cell: NotebookNode, is_source_shown: bool) -> Iterator[str]:
    known = set().union(*hidden.HIDING_TAGS.values())
    for label, typed in hidden.labels(cell).items():
        is_known = label in known or label.replace("-", "") in hidden.ANSWER_TAGS
        if not is_known and secrecy.is_in_tag(typed):
            yield f"is marked `{typed}`, which hides nothing. {TAGS}"
    if not is_source_shown:
        return
    text = cell.source if cell.cell_type == "code" else prose.without_comments(cell.source)
    marks = [match[0] for match in MARKER.finditer(text) if _is_marker(match[0], cell)]
    if cell.cell_type != "code":
        attributes = ATTRIBUTES.findall(prose.markup(cell.source))
        marks += [tag for tag in attributes if HIDING_ATTRIBUTE.search(tag) and OF_SITE not in tag]
        # These come in pairs, with what they hide between two comments.
        comments = re.findall(r"<!--(.*?)-->", cell.source)
        marks += [f"<!--{comment}-->" for comment in comments if MARKER.match(comment)]
    if marks:
        yield f"has `{marks[0].strip()}`, which hides nothing. {PARTS}"
    elif _is_marked_solution(cell) and not RELEASED.search(cell.source):
        yield f"is marked as a solution in its metadata, which hides nothing. {TAGS}"


def _is_marker(mark: str, cell: NotebookNode) -> bool:
    """In prose, `# SOLUTION` is a heading."""
    return cell.cell_type == "code" or not re.match(r"\W*(SOLUTION|HIDDEN)\s*$", mark)


def _is_marked_solution(cell: NotebookNode) -> bool:
    """By nbgrader, or by Jupyter's exercise extensions."""
    graded = cell.metadata.get("nbgrader")
    is_folded = any(
        key in cell.metadata and not cell.metadata.get(f"{key}_first")
        for key in ("solution", "solution2")
    )
    is_solution = is_folded or (isinstance(graded, dict) and graded.get("solution"))
    return bool(is_solution) and not hidden.is_answer(cell)


def refuse_link(reference: Reference, settings: Settings) -> None:
    """For a file about to be copied or embedded. A picture that the page shows is no secret."""
    if settings.for_teacher or reference.tag.name == "img" or not reference.file():
        return
    is_public = settings.answers is hidden.Answers.PUBLIC
    if cause := drafts.why_hidden(reference.name, settings.withheld, is_public):
        raise BookError(
            f"{paths.shown(reference.notebook)} links to {reference.name}, which is not for "
            f"students: {cause}. Move the link to a cell tagged `answer`, or rename the file."
        )


def refuse_in_programs(notebook: NotebookNode, path: Path) -> None:
    """Go keeps a variable that a call initialises, though the cell never uses it."""
    hidden_code = hidden.code(notebook)
    if not hidden_code:
        return
    shown = hidden.shown_cells(notebook)
    used = "\n".join(cell.source for cell in shown.values() if cell.cell_type == "code")
    unused = []
    for number, source in hidden_code.items():
        for part in DECLARATION.split(source):
            if part.startswith(("%%", "%main", "func main(")):
                used += part if number in shown else ""
            elif names := DECLARED.findall(part) or IN_GROUP.findall(part):
                unused.append((number, set(names), part))
    while reached := [each for each in unused if each[1] & set(re.findall(r"\w+", used))]:
        used += "".join(part for _, _, part in reached)
        unused = [each for each in unused if each not in reached]
    secrets = {
        text: number
        for number, _, part in unused
        if part.startswith(("var", "func init("))
        for text in map("".join, STRING.findall(part))
        if len(text.encode()) >= SHORTEST_SECRET and text not in used
    }
    for number, cell in shown.items() if secrets else ():
        for packed in cell_programs.built(cell):
            program = gzip.decompress(packed)
            if text := next((text for text in secrets if text.encode() in program), None):
                raise BookError(
                    f"{paths.shown(path)}: the program of cell {number} would hold `{text[:40]}` "
                    f"from the hidden cell {secrets[text]}, which it does not use. "
                    "Tag that cell `answer`, or move it to the end."
                )

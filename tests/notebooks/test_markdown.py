"""Finds Markdown that JupyterLab shows otherwise than its Korean writer meant."""

import re
import unicodedata

import pytest

from book import notebooks


def paragraphs(markdown):
    """The prose, with code and formulas reduced to the marks that the parser sees."""
    text = re.sub(r"(?ms)^ *```.*?^ *```", "", markdown)
    text = re.sub(r"`[^`\n]+`", "`x`", text)
    text = re.sub(r"(?s)\$\$.+?\$\$|\$[^$]+\$", "@@0@@", text)
    text = re.sub(r"\\.", ".", text)
    return re.split(r"\n\s*\n|\n(?= *(?:[-*|]|\d+\.) )| \| ", text)


def can_delimit(inside, outside):
    """CommonMark: a mark next to punctuation needs a space or punctuation on its other side."""

    def punctuation(character):
        return unicodedata.category(character)[0] in "PS"

    return not inside.isspace() and (
        not punctuation(inside) or outside.isspace() or punctuation(outside)
    )


def faults(markdown):
    found = []
    for paragraph in paragraphs(markdown):
        text = f" {paragraph} "
        for bold in re.finditer(r"(?s)(?<=(.))\*\*(.+?)\*\*(?=(.))", text):
            before, words, after = bold.groups()
            if not (can_delimit(words[0], before) and can_delimit(words[-1], after)):
                found.append(bold[0] + after)
        if text.count("**") % 2:
            found.append(paragraph)
        # Two ranges such as 1~3 and 4~6 strike out what lies between them.
        found += re.findall(r"(?s)~\S.*?(?<=\S)~", text)
    return found


@pytest.mark.parametrize(
    "markdown",
    ["**분할 정복(divide)**은", "**`f`**는", "**$n$**개", "그**(가)** 말", "**굵게", "1~3과 4~6"],
)
def test_finds_a_fault(markdown):
    assert faults(markdown)


@pytest.mark.parametrize(
    "markdown",
    ["**분할 정복**(divide)은", "**끝.** 다음", "`2**3`", "```go\n**p\n```", "1~3", r"1\~3과 4\~6"],
)
def test_passes_sound_text(markdown):
    assert not faults(markdown)


def test_lesson_shows_no_stray_marks(path):
    prose = [cell.source for cell in notebooks.read(path).cells if cell.cell_type == "markdown"]
    assert [fault for source in prose for fault in faults(source)] == []

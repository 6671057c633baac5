"""Cells that JupyterLab shows in the reader's copies, and that are never saved in them."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import quote

from nbformat.v4 import new_markdown_cell

from book import paths
from book.reading import carry_over, originals, progress, trust
from book.reading.copies import NEWER, OWN, Copies
from book.reading.originals import Cell, Originals

GUIDE = "00-guide.ipynb"
MARK = "algonote-note"
MOST_NAMED = 5

Link = Callable[[str], str]


def add(notebook: dict[str, Any], name: str, root: Path = paths.ROOT) -> None:
    cells, copies = notebook["cells"], Copies(root / paths.COPIES.name)
    if name == GUIDE:
        book = originals.read(root)
        said = notices(copies, book, _link)
        cells.insert(1, _note("progress", _progress(copies, book)))
    else:
        said = _notices_about(name, copies, _link)
    if said:
        cells.insert(0, _note("notices", "\n>\n".join(f"> **알림** {text}" for text in said)))


def remove(notebook: dict[str, Any]) -> None:
    """A note that has come to hold other text is the reader's, and stays."""
    notebook["cells"] = [
        cell
        for cell in notebook["cells"]
        if cell.get("metadata", {}).get(MARK) != _seal("".join(cell.get("source", "")))
    ]


def _note(name: str, text: str) -> Cell:
    metadata = {MARK: _seal(text), "editable": False, "deletable": False}
    cell: Cell = new_markdown_cell(text, id=f"algonote-{name}", metadata=metadata)
    return cell


def _seal(text: str) -> str:
    return trust.checksum(text.encode(errors="replace"))


def notices(copies: Copies, book: Originals, link: Link) -> list[str]:
    """What the reader has yet to decide. Each goes away with its cause."""
    said = [text for name in sorted(book.files) for text in _notices_about(name, copies, link)]
    if names := carry_over.leftovers(book):
        more = f" 외 {len(names) - MOST_NAMED}개" if len(names) > MOST_NAMED else ""
        listed = ", ".join(map(str if link is str else _text, names[:MOST_NAMED]))
        said.append(
            f"원본 폴더 `{originals.SOURCES}`에 고치거나 더한 파일이 있어서 다음 `git pull`이 멈출 "
            f"수 있습니다({listed}{more}). 내 풀이라면 터미널에서 `make carry-over`를 실행하세요. "
            f"빠짐없이 `{paths.COPIES.name}`로 옮긴 뒤 원본을 되돌립니다. "
            f"책을 고치는 중이라면 `make lab DIR={originals.SOURCES}`로 여세요."
        )
    return said


def _notices_about(name: str, copies: Copies, link: Link) -> list[str]:
    said = []
    if (newer := copies.beside(name, NEWER)) and not copies.is_untouched(name):
        text = f"책이 바뀌었습니다. 내가 고친 {link(name)} 파일은 그대로 두고, "
        text += f"새 내용은 {link(newer[-1])} 파일에 담았습니다."
        if originals.is_notebook(name):
            text += f" 새 판으로 바꾸려면 `make reset NB={Path(name).stem}` 명령을 실행하세요"
            text += "(내 풀이는 보관됩니다)."
        said.append(f"{text} 새 판이 필요 없으면 그 파일을 지우세요.")
    if own := copies.beside(name, OWN):
        said.append(f"{link(name)} 파일을 다르게 고친 것도 있습니다: {', '.join(map(link, own))}")
    return said


def _progress(copies: Copies, book: Originals) -> str:
    lessons, former = progress.exercises(copies.folder, book)
    every = [exercise for listed in lessons.values() for exercise in listed]
    solved = sum(exercise.solved_in is not None for exercise in every)
    rows = [(_link(name, _title(book, name)), listed) for name, listed in lessons.items()]
    rows += [("예전 판의 연습 문제", former)] if former else []
    return "\n".join(
        [
            f"<details><summary><b>내가 푼 문제</b>: 연습 문제 {len(every)}개 가운데 "
            f"{solved}개를 풀었습니다</summary>\n",
            "저장된 채점 결과를 셉니다. 문제를 푼 뒤에는 그 노트북을 저장하고, "
            "이 노트북을 닫았다가 다시 여세요.\n",
            "| 장 | 연습 문제 |\n|:--|:--|",
            *(f"| {where} | {'<br>'.join(map(_state, listed))} |" for where, listed in rows),
            "\n</details>",
        ]
    )


def _state(exercise: progress.Exercise) -> str:
    name = f"{exercise.title} ({exercise.number})"
    if exercise.solved_in:
        return f"✓ {_link(exercise.solved_in, name)} **맞았습니다**"
    if exercise.tried_in:
        return f"✗ {_link(exercise.tried_in, name)} 푸는 중"
    return f"○ {_text(name)}"


def _title(book: Originals, name: str) -> str:
    first = (originals.cells(book.files[name]) or [{"source": ""}])[0]["source"]
    heading = re.match(r"# (.+)", first)
    return heading[1] if heading else name


def _link(name: str, label: str = "") -> str:
    return f"[{_text(label or name)}]({quote(name, errors='surrogateescape')})"


def _text(text: str) -> str:
    """Keeps a name from being read as Markdown, markup or a formula."""
    plain = re.sub(r"[^\w\s.,:()/$-]|_", lambda sign: f"&#{ord(sign[0])};", text)
    return " ".join(plain.replace("$", "<span>&#36;</span>").split())

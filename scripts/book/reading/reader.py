"""The commands that look after the reader's copies. They speak Korean, as the book does."""

import sys
from pathlib import Path

from book import paths
from book.errors import BookError
from book.reading import carry_over, copies, notes, originals


def update(root: Path = paths.ROOT) -> None:
    """Makes or refreshes the copies. The first time, it brings what was done in notebooks/."""
    book = originals.read(root)
    with copies.opened(root / paths.COPIES.name) as mine:
        if mine.carried is None:
            _tell_of(carry_over.bring(mine, book, book))
        mine.follow(book)
    for notice in notes.notices(mine, book, link=str):
        _say(notice)


def reset(lesson: str, root: Path = paths.ROOT) -> None:
    book = originals.read(root)
    with copies.opened(root / paths.COPIES.name) as mine:
        _say(mine.reset(book, lesson))


def bring(other: Path | None, root: Path = paths.ROOT) -> None:
    """Copies the work in another checkout, or moves that in this one's notebooks/."""
    book = originals.read(root)
    checkout = _checkout_at(other or root)
    with copies.opened(root / paths.COPIES.name) as mine:
        brought = []
        if checkout == root or mine.carried is None:
            brought += carry_over.bring(mine, book, book)
        if checkout != root:
            brought += carry_over.bring(mine, book, originals.read(checkout))
        mine.follow(book)
        _tell_of(brought)
        if not brought:
            _say("새로 가져올 것이 없습니다.")
        if checkout == root and (restored := carry_over.restore_sources(mine, book)):
            _say(
                f"{originals.SOURCES}/를 받은 그대로 되돌렸습니다: {', '.join(restored)}\n"
                f"되돌리기 전의 파일은 {paths.COPIES.name}/{copies.ASIDE}/에 있습니다."
            )


def _checkout_at(folder: Path) -> Path:
    """Takes a checkout, or its folder of notebooks."""
    if (folder / originals.SOURCES).is_dir():
        return folder
    if folder.is_dir() and folder.name in (originals.SOURCES, paths.COPIES.name):
        return folder.parent
    raise BookError(f"{folder} is no algonote folder: it has no {originals.SOURCES}/")


def _tell_of(brought: list[str]) -> None:
    if brought:
        _say(f"내 파일을 {paths.COPIES.name}/로 가져왔습니다: {', '.join(brought)}")


def _say(text: str) -> None:
    print(text, file=sys.stderr)

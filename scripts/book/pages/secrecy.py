"""Whether a tag or a file's name says that students should not see what bears it."""

import re
import unicodedata
from difflib import get_close_matches

ANSWERS = ("answer", "answers", "solution", "solutions", "정답", "해답", "답안", "답지", "모범답안")
TEACHERS = ("teacher", "instructor", "private", "secret", "hidden", "draft")
TEACHERS_IN_KOREAN = ("교사", "강사", "교수", "선생", "비공개", "비밀", "초안")
# A file is often named by one of these and means no harm, as in 문제 풀이.ipynb. A tag is not.
IN_TAGS = ("hide", "remove", "delete", "exclude", "omit", "invisible", "unpublished", "nbgrader")
IN_TAGS_IN_KOREAN = ("답", "풀이", "해설", "숨", "감추", "감춤", "삭제", "제거", "제외", "채점")
ABBREVIATIONS = {"ans", "sol", "soln", "sols", "key"}
REFUSALS = re.compile(r"(no|not|dont|never)(publish|export|show|public|render|forstudent|student)")


def words(text: str) -> list[str]:
    """Those of removeCell, remove_cell and Remove Cell are the same."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", text))
    return re.findall(r"[a-z]+|[^\W\d_a-z]+", spaced.lower())


def is_in_name(name: str, answers_are_public: bool) -> bool:
    """name is a file's without its ending, or a folder's."""
    found = words(name)
    if _has(found, TEACHERS + TEACHERS_IN_KOREAN):
        return True
    is_answer = _has(found, ANSWERS) or not ABBREVIATIONS.isdisjoint(found[-1:])
    return is_answer and not answers_are_public


def is_in_tag(tag: str) -> bool:
    """It may be misspelt."""
    found = words(tag)
    english = [word for word in ANSWERS + TEACHERS + IN_TAGS if word.isascii()]
    return bool(
        _has(found, ANSWERS + TEACHERS + TEACHERS_IN_KOREAN + IN_TAGS + IN_TAGS_IN_KOREAN)
        or ABBREVIATIONS.intersection(found[-1:])
        or REFUSALS.search("".join(found))
        or any(
            word[0] == near[0]
            for word in found
            for near in get_close_matches(word, english, 3, 0.82)
        )
    )


def _has(found: list[str], signs: tuple[str, ...]) -> bool:
    """Korean joins its words. An English sign starts one, so that resolution is no solution."""
    return any(
        word.startswith(sign) if sign.isascii() else sign in word
        for word in found
        for sign in signs
    )

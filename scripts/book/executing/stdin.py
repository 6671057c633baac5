"""Notices a cell that will wait for standard input, which GoNB holds open and never fills."""

import re

COMMENT_OR_STRING = re.compile(r"""(?s)//[^\n]*|/\*.*?\*/|`[^`]*`|"(?:\\.|[^"\\\n])*"|'\\?.'""")
DECLARATION = re.compile(r"(?m)^(?=%%|%main\b|(?:func|var|type|const|import)\b)")
DECLARED_NAME = re.compile(r"(?:func|var)\s+(\w+)")
MAIN = re.compile(r"%%|%main\b|func\s+main\b")
READ = re.compile(r"\bfmt\.Scan(f|ln)?\b|\bos\.Stdin\b")
REPLACEMENT = re.compile(r"\bos\.Stdin\s*(,\s*\w+\s*)?=(?!=)")
PROMPT = re.compile(r"\bRequestInput\b")


class Watcher:
    """Reads the cells of one kernel in the order they run. It judges by their text alone."""

    def __init__(self, can_prompt: bool) -> None:
        self._can_prompt = can_prompt
        self._declarations: dict[str, str] = {}

    def waits(self, source: str) -> bool:
        code = COMMENT_OR_STRING.sub('""', source)
        main = ""
        for part in DECLARATION.split(code):
            # GoNB takes all that follows %% as the body of main.
            if MAIN.match(part) or main.startswith("%"):
                main += part
            elif name := DECLARED_NAME.match(part):
                self._declarations[name[1]] = part
        reached = self._with_what_it_uses(main, set())
        if REPLACEMENT.search(reached) or (self._can_prompt and PROMPT.search(reached)):
            return False
        return bool(READ.search(reached))

    def _with_what_it_uses(self, code: str, seen: set[str]) -> str:
        used = set(re.findall(r"(?<![.\w])\w+", code)) - set(re.findall(r"(\w+)\s*:=", code))
        new = (used & self._declarations.keys()) - seen
        seen |= new
        return code + "".join(self._with_what_it_uses(self._declarations[n], seen) for n in new)

"""Records the calls of the reader's own functions, as `Calls` of types.d.ts."""

import inspect
import sys
import types
from collections import defaultdict
from collections.abc import Callable, Iterator

LONGEST_VALUE = 40
UNREAD = "…"
# How many frames recording a call may take.
FRAMES = 10


class Recorder:
    def __init__(
        self, program: types.CodeType, max_calls: int, events: bool, on_cap: Callable[[], None]
    ) -> None:
        self._max_calls = max_calls
        self._wants_events = events
        self._on_cap = on_cap
        self._events: list[dict[str, object]] = []
        self._open: list[types.FrameType] = []
        self._calls = self._depth = 0
        self._capped = False
        self._calls_of: defaultdict[str, int] = defaultdict(int)
        self._open_of: defaultdict[str, int] = defaultdict(int)
        self._depth_of: defaultdict[str, int] = defaultdict(int)

        monitoring = sys.monitoring  # type: ignore[attr-defined, unused-ignore]
        self._tool, kinds = monitoring.PROFILER_ID, monitoring.events
        monitoring.use_tool_id(self._tool, "algonote")
        monitoring.register_callback(self._tool, kinds.PY_START, self._enter)
        monitoring.register_callback(self._tool, kinds.PY_RETURN, self._leave)
        monitoring.register_callback(self._tool, kinds.PY_UNWIND, self._unwind)
        monitoring.set_events(self._tool, kinds.PY_UNWIND)
        for code in _functions(program):
            monitoring.set_local_events(self._tool, code, kinds.PY_START | kinds.PY_RETURN)

    def summary(self) -> dict[str, object]:
        while self._open:
            self._close(None)
        functions = [
            {"name": name, "calls": calls, "depth": self._depth_of[name]}
            for name, calls in self._calls_of.items()
        ]
        return {
            "calls": self._calls,
            "depth": self._depth,
            "capped": self._capped,
            "functions": functions,
            "events": self._events,
        }

    def _enter(self, code: types.CodeType, _offset: int) -> None:
        if self._calls == self._max_calls:
            self._capped = True
            self._on_cap()
        frame, name = sys._getframe(1), code.co_name
        # First, as it may meet the recursion limit: a call is recorded whole or not at all.
        if self._wants_events:
            texts = [_text(value) for value in _arguments(frame)]
            args = [UNREAD if text is None else text for text in texts]
            event = {"kind": "enter", "name": name, "args": args, "exact": None not in texts}
            self._events.append(event)
        self._calls += 1
        self._calls_of[name] += 1
        self._open.append(frame)
        self._open_of[name] += 1
        if len(self._open) > self._depth:
            self._depth = len(self._open)
        if self._open_of[name] > self._depth_of[name]:
            self._depth_of[name] = self._open_of[name]

    def _leave(self, _code: types.CodeType, _offset: int, value: object) -> None:
        self._close_through(sys._getframe(1), value)

    def _unwind(self, _code: types.CodeType, _offset: int, _error: object) -> None:
        self._close_through(sys._getframe(1), None)

    def _close_through(self, frame: types.FrameType, value: object) -> None:
        """Unfinished generators may lie above the frame."""
        if self._open_of[frame.f_code.co_name] and frame in reversed(self._open):
            while self._open[-1] is not frame:
                self._close(None)
            self._close(value)

    def _close(self, value: object) -> None:
        if self._wants_events:
            result = {} if value is None else {"value": _text(value) or UNREAD}
            self._events.append({"kind": "leave", **result})
        self._open_of[self._open.pop().f_code.co_name] -= 1


def _functions(code: types.CodeType) -> Iterator[types.CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            if constant.co_flags & inspect.CO_OPTIMIZED and not _is_scaffolding(constant):
                yield constant
            yield from _functions(constant)


def _is_scaffolding(code: types.CodeType) -> bool:
    is_main = code.co_name == "main" and code.co_argcount == 0
    return is_main or code.co_name in ("<genexpr>", "__annotate__")


def _arguments(frame: types.FrameType) -> list[object]:
    names, rest, options, values = inspect.getargvalues(frame)
    return [values[name] for name in (*names, rest, options) if name]


def _text(value: object) -> str | None:
    text = repr(value) if _is_small(value, 2) else None
    return text if text and len(text) <= LONGEST_VALUE else None


def _is_small(value: object, nesting: int) -> bool:
    """Only built-in types count, so that none of the reader's code runs."""
    if type(value) is int or type(value) is bool:
        return value.bit_length() <= 4 * LONGEST_VALUE
    if type(value) is str:
        return len(value) <= LONGEST_VALUE
    if type(value) is list or type(value) is tuple or type(value) is set:
        is_short = nesting > 0 and len(value) <= LONGEST_VALUE
        return is_short and all(_is_small(item, nesting - 1) for item in value)
    return value is None or type(value) is float

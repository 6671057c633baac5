"""Lets recursion through a cache, or through sum(f(x) for ...), go as deep as on a judge.

A call from Python to Python takes none of the browser's small stack, but one through C does.
So the C functions that commonly stand between two calls get a Python function in front.
"""

import builtins
import functools
import importlib
import sys
import types
from collections.abc import Callable, Iterable, Iterator
from typing import Any

# The reader's function, a cache, a consumer and its generator.
FRAMES_PER_CALL = 4

_any, _all, _map = any, all, map


def install() -> None:
    sys.modules["_functools"] = None  # type: ignore[assignment]
    importlib.reload(functools)
    replacements: dict[str, object] = {"any": _lazy_any, "all": _lazy_all, "map": _lazy_map}
    for name in ("sum", "min", "max", "sorted"):
        replacements[name] = _draining(getattr(builtins, name))
    vars(builtins).update(replacements)


def _draining(consume: Callable[..., Any]) -> Callable[..., Any]:
    def drain_first(items: Any, *rest: Any, **options: Any) -> Any:
        if type(items) is types.GeneratorType:
            items = [item for item in items]  # list() would be C again.
        return consume(items, *rest, **options)

    return drain_first


def _lazy_any(items: Iterable[object]) -> bool:
    if type(items) is not types.GeneratorType:
        return _any(items)
    for item in items:  # noqa: SIM110
        if item:
            return True
    return False


def _lazy_all(items: Iterable[object]) -> bool:
    if type(items) is not types.GeneratorType:
        return _all(items)
    for item in items:  # noqa: SIM110
        if not item:
            return False
    return True


def _lazy_map(function: Callable[..., Any], *lists: Any, **options: Any) -> Iterator[Any]:
    if type(function) is not types.FunctionType:
        return _map(function, *lists, **options)
    return (function(*items) for items in zip(*lists, **options))  # noqa: B905

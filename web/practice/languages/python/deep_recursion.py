"""Lets recursion through a cache, or through sum(f(x) for ...), go as deep as on a judge.

A call from Python to Python takes none of the browser's small stack, but one through C does.
So the C functions that commonly stand between two calls get a Python function in front.
Each raises the recursion limit while it runs, since a judge would not count its frame.
"""

import builtins
import functools
import importlib
import sys
import types
from collections.abc import Callable, Iterable, Iterator
from typing import Any

_any, _all, _map = any, all, map
_get_limit, _set_limit = sys.getrecursionlimit, sys.setrecursionlimit


def install() -> None:
    sys.modules["_functools"] = None  # type: ignore[assignment]
    importlib.reload(functools)
    cache = vars(functools)["_lru_cache_wrapper"]
    vars(functools)["_lru_cache_wrapper"] = lambda function, *rest: cache(
        _in_cache(function), *rest
    )
    replacements: dict[str, object] = {
        "any": _deciding(_any, True),
        "all": _deciding(_all, False),
        "map": _lazy_map,
    }
    for name in ("sum", "min", "max", "sorted"):
        replacements[name] = _draining(getattr(builtins, name))
    vars(builtins).update(replacements)


def _in_cache(function: Callable[..., Any]) -> Callable[..., Any]:
    def call(*arguments: Any, **options: Any) -> Any:
        _set_limit(_get_limit() + 2)  # For this frame and the cache's.
        try:
            return function(*arguments, **options)
        finally:
            _set_limit(_get_limit() - 2)

    return call


def _draining(consume: Callable[..., Any]) -> Callable[..., Any]:
    def drain_first(items: Any, *rest: Any, **options: Any) -> Any:
        if type(items) is types.GeneratorType:
            _set_limit(_get_limit() + 1)
            try:
                items = [item for item in items]  # list() would be C again.
            finally:
                _set_limit(_get_limit() - 1)
        return consume(items, *rest, **options)

    return drain_first


def _deciding(usual: Callable[[Iterable[object]], bool], decisive: bool) -> Callable[..., bool]:
    def decide(items: Iterable[object]) -> bool:
        if type(items) is not types.GeneratorType:
            return usual(items)
        _set_limit(_get_limit() + 1)
        try:
            for item in items:
                if bool(item) is decisive:
                    return decisive
            return not decisive
        finally:
            _set_limit(_get_limit() - 1)

    return decide


def _lazy_map(function: Callable[..., Any], *lists: Any, **options: Any) -> Iterator[Any]:
    if type(function) is not types.FunctionType:
        return _map(function, *lists, **options)
    return _mapped(function, zip(*lists, **options))  # noqa: B905


def _mapped(function: Callable[..., Any], calls: Iterable[tuple[Any, ...]]) -> Iterator[Any]:
    for arguments in calls:
        _set_limit(_get_limit() + 1)
        try:
            result = function(*arguments)
        finally:
            _set_limit(_get_limit() - 1)
        yield result

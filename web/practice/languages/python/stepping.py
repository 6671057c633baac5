"""Adds probes to the reader's program, and tells objects.js how to read its values.

The probes are built-in functions that probes.js defines. Every line keeps its number.
"""

import array
import ast
import builtins
import collections
import decimal
import fractions
import functools
import inspect
import json
import sys
import types
from collections.abc import Callable, Iterator
from typing import Any

import like_a_judge

PREFIX = "_algonote_"
# As probes.js has them. An index written as -k means the end, and is no slip.
READ, WRITE, UPDATE, FROM_END = 0, 1, 2, 4
SILENT = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef, ast.Global, ast.Nonlocal)

_get_limit, _set_limit = sys.getrecursionlimit, sys.setrecursionlimit


def instrumented(source: str, file: str) -> types.CodeType:
    tree = ast.fix_missing_locations(_Probing().visit(ast.parse(source)))
    program: types.CodeType = compile(tree, file, "exec", dont_inherit=True)
    _watch_calls(program)
    _watch_caches()
    return program


def _probe(name: str, *arguments: ast.expr | int) -> ast.Call:
    values = [ast.Constant(given) if isinstance(given, int) else given for given in arguments]
    return ast.Call(ast.Name(PREFIX + name, ast.Load()), values, [])


def _after_line(line: int, value: ast.expr) -> ast.expr:
    return ast.BoolOp(ast.Or(), [_probe("line", line), value])


class _Probing(ast.NodeTransformer):
    def __init__(self) -> None:
        self._subscripts = 0
        self._updated: ast.expr | None = None

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        for field in ("body", "orelse", "finalbody"):
            block = getattr(node, field, None)
            if isinstance(block, list) and not isinstance(node, ast.ClassDef):
                block[:] = [part for statement in block for part in _with_probes(statement)]
        if isinstance(node, ast.While):
            node.test = _after_line(node.lineno, node.test)
        if isinstance(node, ast.For):
            node.body.insert(0, ast.Expr(_probe("line", node.lineno)))
        if isinstance(node, ast.For | ast.While):
            node.body.append(ast.Expr(_probe("settle")))
        # Only a lambda with a name is followed, and not the key of a sort.
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
            node.value.body = _after_line(node.lineno, node.value.body)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self._updated = node.target
        return self.generic_visit(node)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        access = READ if isinstance(node.ctx, ast.Load) else WRITE
        if node is self._updated:
            access = UPDATE
        if isinstance(node.slice, ast.UnaryOp):
            access += FROM_END
        self.generic_visit(node)
        parts = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
        if not any(isinstance(part, ast.Slice) for part in parts):
            self._subscripts += 1
            node.value = _probe("on", node.value, self._subscripts)
            node.slice = _probe("at", node.slice, self._subscripts, access)
        return node


def _with_probes(statement: ast.stmt) -> list[ast.stmt]:
    is_docstring = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    if is_docstring or isinstance(statement, (*SILENT, ast.Try)):
        return [statement]
    probes = [_probe("line", statement.lineno)]
    if isinstance(statement, ast.Continue):
        probes.append(_probe("settle"))
    return [*(ast.copy_location(ast.Expr(probe), statement) for probe in probes), statement]


def _watch_calls(program: types.CodeType) -> None:
    monitoring = sys.monitoring  # type: ignore[attr-defined, unused-ignore]
    tool, events = monitoring.PROFILER_ID, monitoring.events
    monitoring.use_tool_id(tool, "algonote")
    local = {
        events.PY_START: "enter",
        events.PY_RESUME: "enter",
        events.PY_RETURN: "leave",
        events.PY_YIELD: "leave",
    }
    for event, name in {**local, events.PY_UNWIND: "unwind"}.items():
        monitoring.register_callback(tool, event, getattr(builtins, PREFIX + name))
    monitoring.set_events(tool, events.PY_UNWIND)
    for code in _functions(program):
        monitoring.set_local_events(tool, code, sum(local))


def _functions(code: types.CodeType) -> Iterator[types.CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            if PREFIX + "line" in constant.co_names:
                yield constant
            yield from _functions(constant)


def _watch_caches() -> None:
    """A call that a functools cache answers runs no function, so a wrapper tells of it."""
    make_cache = vars(functools)["_lru_cache_wrapper"]
    tell = getattr(builtins, PREFIX + "cached")

    def make_watched(function: Callable[..., Any], *settings: Any) -> Callable[..., Any]:
        cache = make_cache(function, *settings)

        def call(*arguments: Any, **options: Any) -> Any:
            _set_limit(_get_limit() + 1)  # A judge would not count this frame.
            try:
                # In a deep build, cache_info is a Python function that calls another.
                misses = _with_room(cache.cache_info).misses
                result = cache(*arguments, **options)
                if _with_room(cache.cache_info).misses == misses:
                    tell(function.__name__, (*arguments, *options.values()), result)
                return result
            finally:
                _set_limit(_get_limit() - 1)

        vars(call).update(cache_info=cache.cache_info, cache_clear=cache.cache_clear)
        return call

    vars(functools)["_lru_cache_wrapper"] = make_watched


def _with_room(function: Callable[[], Any]) -> Any:
    _set_limit(_get_limit() + 4)
    try:
        return function()
    finally:
        _set_limit(_get_limit() - 4)


# objects.js calls the rest. None of it runs the reader's code.


def heading(code: types.CodeType) -> str:
    starred = inspect.CO_VARARGS | inspect.CO_VARKEYWORDS
    parameters = code.co_argcount + code.co_kwonlyargcount + (code.co_flags & starred).bit_count()
    return json.dumps([code.co_name, code.co_firstlineno, parameters])


def kind_of(kind: type) -> str:
    for base in (bool, int, float, str, list, tuple, dict, set, frozenset, types.NoneType):
        if issubclass(kind, base):
            return base.__name__
    if kind is collections.deque:
        return "deque"
    if kind in (bytes, bytearray, array.array, like_a_judge.Array):
        return "packed"
    if kind in (range, complex, decimal.Decimal, fractions.Fraction):
        return "printable"
    module = vars(kind).get("__module__")
    if module == "queue":
        return {"PriorityQueue": "heap", "LifoQueue": "stack"}.get(kind.__name__, "queue")
    return "record" if module == "__main__" else "hidden"


def fields(value: object) -> dict[str, object]:
    found: dict[str, object] = {}
    for owner in type(value).__mro__:
        for name, slot in vars(owner).items():
            if name == "__dict__" and isinstance(slot, types.GetSetDescriptorType):
                found.update(slot.__get__(value))
            elif isinstance(slot, types.MemberDescriptorType):
                try:
                    found[name] = slot.__get__(value)
                except AttributeError:
                    continue
    return found

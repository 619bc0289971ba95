"""Fails if a chain of public attributes and methods leads to a secret from where none may.

The import contracts say who may name a secret's type, and Ruff forbids private attributes. This
closes the third way: `entry.runtime_data.a.b().c` needs neither. It walks the types that mypy
infers, through attributes, return values and whatever a signal sends.
"""

from collections.abc import Iterator
import sys

from mypy import build
from mypy.main import process_options
from mypy.nodes import Decorator, FuncDef, MypyFile, TypeInfo, Var
from mypy.types import (
    CallableType,
    Instance,
    TupleType,
    Type,
    TypedDictType,
    UnionType,
    get_proper_type,
)

PACKAGE = "custom_components.werewolf."
_WHOLE_TABLE = (
    "game.engine.Game",
    "game.state.State",
    "game.state.Player",
    "moderator.table.SavedSeat",
)
_ONE_SEAT = ("game.views.SeatView", "moderator.seats.SeatAccess", "web.screen.Screen")
FORBIDDEN = {
    "runtime.Runtime": (*_WHOLE_TABLE, *_ONE_SEAT),
    "moderator.moderator.Moderator": _WHOLE_TABLE,
}
"""The runtime is all that Home Assistant's doors are given, and it holds the room and the feed."""


def leaks(files: dict[str, MypyFile]) -> Iterator[str]:
    """One path to each secret that can be reached."""
    for root, secrets in FORBIDDEN.items():
        module, _, name = (PACKAGE + root).rpartition(".")
        start = files[module].names[name].node
        assert isinstance(start, TypeInfo)  # noqa: S101
        paths, todo = {start.fullname: name}, [start]
        for owner in todo:
            for member, kind in _public_members(owner):
                for found in _classes_in(kind):
                    if found.fullname.startswith(PACKAGE) and found.fullname not in paths:
                        paths[found.fullname] = f"{paths[owner.fullname]}.{member}"
                        todo.append(found)
        yield from [f"{paths[PACKAGE + s]} leads to {s}" for s in secrets if PACKAGE + s in paths]


def _public_members(owner: TypeInfo) -> Iterator[tuple[str, Type | None]]:
    for base in owner.mro:
        for name, symbol in base.names.items():
            if not name.startswith("_") and isinstance(symbol.node, Var | FuncDef | Decorator):
                yield name, symbol.node.type


def _classes_in(kind: Type | None) -> Iterator[TypeInfo]:
    """The classes that can be had from a value of this type."""
    inside: list[Type] = []
    match kind := get_proper_type(kind):
        case Instance():
            yield kind.type
            inside = list(kind.args)
        case CallableType():
            # Whoever hands in a listener is handed its arguments.
            listeners = [get_proper_type(each) for each in kind.arg_types]
            inside = [
                a for each in listeners if isinstance(each, CallableType) for a in each.arg_types
            ]
            inside.append(kind.ret_type)
        case TupleType():
            inside = [*kind.items, kind.partial_fallback]
        case UnionType():
            inside = list(kind.items)
        case TypedDictType():
            inside = list(kind.items.values())
    for each in inside:
        yield from _classes_in(each)


def typed_modules() -> dict[str, MypyFile]:
    """The integration, as mypy sees it."""
    _, options = process_options([])
    # A module that is fresh in mypy's cache is loaded only if something that is not imports it.
    imports = "\n".join(f"import {PACKAGE}{root.rpartition('.')[0]}" for root in FORBIDDEN)
    return build.build([build.BuildSource(None, "boundary_probe", imports)], options).files


if __name__ == "__main__":
    if found := list(leaks(typed_modules())):
        sys.exit("\n".join(found))
    print("No public attribute leads to a secret.")

"""Dataclasses from JSON's own types, led by their annotations.

Loading checks every value, so that a damaged file is refused as a whole. A missing field takes its
default: adding a field that has one needs no migration.
"""

from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType
from typing import Any, TypeAliasType, Union, get_args, get_origin, get_type_hints


class DamagedError(ValueError):
    """Stored data does not have the shape that it should."""


def load[T](kind: type[T], data: object) -> T:
    """Build a dataclass of this kind from JSON data, or raise `DamagedError`."""
    loaded: T = _load(kind, data, kind.__name__)
    return loaded


@cache
def _hints(kind: Any) -> dict[str, Any]:  # noqa: ANN401
    hints = get_type_hints(kind)
    return {field.name: hints[field.name] for field in fields(kind)}


def _load(kind: Any, data: Any, where: str) -> Any:  # noqa: ANN401, PLR0911
    if isinstance(kind, TypeAliasType):
        return _load(kind.__value__, data, where)
    if kind is Any:
        return data
    origin, args = get_origin(kind), get_args(kind)
    if origin is Union:
        (present,) = (arg for arg in args if arg is not NoneType)
        return None if data is None else _load(present, data, where)
    if origin in (list, tuple) and isinstance(data, list):
        return origin(_load(args[0], item, f"{where}[{index}]") for index, item in enumerate(data))
    if origin is dict and isinstance(data, dict):
        return {key: _load(args[1], item, f"{where}.{key}") for key, item in data.items()}
    if is_dataclass(kind) and isinstance(data, dict):
        return _load_dataclass(kind, data, where)
    if origin is None and issubclass(kind, Enum) and data in list(kind):
        return kind(data)
    if type(data) is kind:
        return data
    # The value itself stays out of the message: it may be a secret.
    raise DamagedError(f"{where} has the wrong type or an unknown value")


def _load_dataclass(kind: Any, data: dict[str, Any], where: str) -> Any:  # noqa: ANN401
    values = {
        name: _load(hint, data[name], f"{where}.{name}")
        for name, hint in _hints(kind).items()
        if name in data
    }
    try:
        return kind(**values)
    except TypeError as error:
        raise DamagedError(f"{where} lacks a field") from error

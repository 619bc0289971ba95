"""Reads the beginning of a storage file that is cut short or garbled further on."""

import json
import re
from typing import Any

_KEY = re.compile(r'\s*[{,]\s*"(\w+)"\s*:\s*')
_END_OF_VALUE = re.compile(r"\s*[,}]")


def readable_part(content: bytes) -> dict[str, Any]:
    """Return the fields of the file, and of the `data` in it, that come before the damage.

    Any other field is either whole or left out. Half a list of seats would look like a whole one.
    """
    try:
        text = content.decode()
    except UnicodeDecodeError as error:
        text = content[: error.start].decode()
    stored, broken = _whole_fields(text, 0)
    if broken and broken[1] == "data":
        stored["data"], _ = _whole_fields(text, broken.end())
    return stored


def _whole_fields(text: str, position: int) -> tuple[dict[str, Any], re.Match[str] | None]:
    """Read the object that starts at a position, and also return the key of a broken value."""
    fields: dict[str, Any] = {}
    while key := _KEY.match(text, position):
        try:
            value, position = json.JSONDecoder().raw_decode(text, key.end())
        except ValueError:
            return fields, key
        # Without what follows it, there is no telling 12 from the beginning of 123.
        if type(value) in (int, float) and not _END_OF_VALUE.match(text, position):
            return fields, key
        fields[key[1]] = value
    return fields, None

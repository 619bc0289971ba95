"""A living-room screen of Home Assistant's own cards, drawn from the board sensor alone."""

from typing import Any

from ..wording.catalogue import Words
from .stock_templates import FRAME, HEADING, SEATS, STAGE

type Card = dict[str, Any]

_DUSK = "linear-gradient(#06070f, #0b0d17 60%, #120f2e)"
_BASE_SIZES = {
    "(max-width: 1799.9px), (max-height: 999.9px)": 3,
    "(min-width: 1800px) and (min-height: 1000px)": 5,
}
"""Stock cards do not grow with the screen, so it picks a `<font size>`: 16 or 24 pixels."""


def view(words: Words) -> Card:
    """The view. Its cards are transparent, so it is dark in any theme."""
    layouts = [
        _layout(size) | {"visibility": [{"condition": "screen", "media_query": screen}]}
        for screen, size in _BASE_SIZES.items()
    ]
    return {
        "title": words.text("host.stock_view"),
        "icon": "mdi:view-dashboard",
        "path": "stock",
        "type": "panel",
        "background": _DUSK,
        "cards": [_stack("vertical", *layouts)],
    }


def _layout(base_size: int) -> Card:
    def card(content: str) -> Card:
        template = FRAME.replace("BASE_SIZE", str(base_size)).replace("CONTENT", content.strip())
        return {"type": "markdown", "text_only": True, "content": template.strip()}

    return _stack("horizontal", _stack("vertical", card(HEADING), card(STAGE)), card(SEATS))


def _stack(direction: str, *cards: Card) -> Card:
    return {"type": f"{direction}-stack", "cards": list(cards)}

"""A living-room screen of Home Assistant's own cards, drawn from the entities alone.

A Markdown card reads no markup inside an HTML block. So each template is one such block on one
line, in which every text from a user is escaped.
"""

from typing import Any

from ..game.step_names import Phase
from ..wording.catalogue import Words

type Card = dict[str, Any]

_PHASE = "sensor.werewolf_phase"
_AS_A_NAME = r".split() | map('wordwrap', 12, true, '\u200b') | join(' ') | e"
"""The template filters for a name. They escape it, and let a long word break across lines."""
_HEADLINE = (
    "<div><center><h1><font size='7'>"
    "{% if is_state('sensor.werewolf_phase', 'over') %}"
    "{{ state_translated('sensor.werewolf_winner') | e }}"
    "{% else %}{{ state_translated('sensor.werewolf_phase') | e }}{% endif %}</font></h1>"
    "<i><font size='6'>"
    "{{ (state_attr('sensor.werewolf_narration', 'text')"
    " or states('sensor.werewolf_narration')) | e }}"
    "&nbsp;</font></i></center></div>"
)
_SEATS = (
    "<table role='presentation' width='100%'>"
    "{% set seats = state_attr('sensor.werewolf_players_alive', 'seats') or [] %}"
    "{% set crowd = seats | count > 16 %}"
    "{% for row in seats | batch(3 if crowd else 2) %}<tr>{% for seat in row %}"
    "<td><font size='{{ 4 if crowd else 5 }}'><ha-icon icon='mdi:{{ 'trophy' if seat.won"
    " else 'grave-stone' if not seat.alive"
    " else 'check-circle' if seat.voted else 'police-badge' if seat.sheriff else 'account' }}'>"
    "</ha-icon> {{ '<b>' if seat.alive else '<del>' }}"
    "{{ seat.name" + _AS_A_NAME + " }}"
    "{{ '</b>' if seat.alive else '</del>' }} <i>{{ (seat.role_name or '') | e }}</i></font></td>"
    "{% endfor %}</tr>{% endfor %}</table>"
)
_VOTES = (
    "{% set voted = states('sensor.werewolf_votes') | int(0) %}"
    "{% set expected = state_attr('sensor.werewolf_votes', 'expected') or 0 %}"
    "<div><center><font size='7'>{{ voted }} / {{ expected }}</font><br>"
    "<font size='5'>{{ '●&#8203;' * voted }}{{ '○&#8203;' * (expected - voted) }}"
    "</font></center></div>"
)
_LEADERS = (
    "<table role='presentation' width='100%'>"
    "{% for each in (state_attr('sensor.werewolf_leaderboard', 'ranking') or [])[:5] %}"
    "<tr><td><font size='5'>{{ each.name" + _AS_A_NAME + " }}</font></td>"
    "<td align='right'><font size='5'><b>{{ each.wins }}</b>/{{ each.games }}</font></td>"
    "</tr>{% endfor %}</table>"
)
_DUSK = "linear-gradient(#141033, #4a2456 70%, #8a3f55)"
_UNKNOWN = ["unknown", "unavailable"]


def view(words: Words) -> Card:
    """The view, with its titles in the room's language."""

    def markdown(content: str, title: str | None = None) -> Card:
        return {"type": "markdown", "content": content} | ({"title": title} if title else {})

    def when(card: Card, entity: str, **state: object) -> Card:
        return card | {"visibility": [{"condition": "state", "entity": entity, **state}]}

    def tile(entity: str, **state: object) -> Card:
        return when({"type": "tile", "entity": entity, "name": {"type": "entity"}}, entity, **state)

    def stack(kind: str, *cards: Card) -> Card:
        return {"type": f"{kind}-stack", "cards": list(cards)}

    votes, leaders = "sensor.werewolf_votes", "sensor.werewolf_leaderboard"
    join = {"type": "picture", "image_entity": "image.werewolf_join_code"}
    now = stack(
        "vertical",
        when(join, _PHASE, state=Phase.LOBBY),
        tile("binary_sensor.werewolf_paused", state="on"),
        tile("sensor.werewolf_deadline", state_not=_UNKNOWN),
        tile("sensor.werewolf_round", state_not=["0", *_UNKNOWN]),
        when(markdown(_VOTES, words.text("screen.phase.vote")), votes, state_not=_UNKNOWN),
    )
    ranking = when(
        markdown(_LEADERS, words.text("screen.leaderboard")), leaders, state_not=_UNKNOWN
    )
    below = stack("horizontal", markdown(_SEATS), stack("horizontal", now, ranking))
    return {
        "title": words.text("host.stock_view"),
        "path": "stock",
        "type": "panel",
        "background": _DUSK,
        "cards": [stack("vertical", markdown(_HEADLINE), below)],
    }

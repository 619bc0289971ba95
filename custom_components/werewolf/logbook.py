"""The game's happenings as lines in the logbook."""

from collections.abc import Callable

from homeassistant.core import Event, HomeAssistant, callback

from .common.const import DOMAIN, EVENT
from .runtime import words_of

type _Describe = Callable[[Event], dict[str, str]]


@callback
def async_describe_events(
    hass: HomeAssistant, describe_event: Callable[[str, str, _Describe], None]
) -> None:
    """Tell the logbook how to describe the game's events, in Home Assistant's language."""

    @callback
    def describe(event: Event) -> dict[str, str]:
        words, facts = words_of(hass), event.data
        role, outcome = facts.get("role"), facts.get("outcome")
        message = words.text(
            f"log.{facts['type']}",
            round=facts.get("round"),
            name=facts.get("name"),
            role=words.role(role or ""),
            outcome=words.text(f"terms.outcome.{outcome}") if outcome else "",
        )
        return {"name": words.text("terms.game", facts.get("ruleset", "")), "message": message}

    describe_event(DOMAIN, EVENT, describe)

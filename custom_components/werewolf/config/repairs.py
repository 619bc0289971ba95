"""Raises a repair for an entity or a seated player's phone that is gone, or a missing language."""

from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import CALLBACK_TYPE, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.start import async_at_started

from ..common.const import DOMAIN
from ..moderator.feed import TableView
from ..phones import app
from ..runtime import Runtime
from ..wording.catalogue import language_for

_ISSUES = ("entities_gone", "phones_gone")


def watch(hass: HomeAssistant, runtime: Runtime) -> CALLBACK_TYPE:
    """Raise and clear the repairs as things change, until the returned function is called."""

    @callback
    def review(*_: object) -> None:
        if hass.is_running:
            _report(hass, "entities_gone", entities_gone(hass, runtime))
            _report(hass, "phones_gone", phones_gone(hass, runtime))

    def seats_changed(view: TableView, old: TableView) -> None:
        if view.phones != old.phones:
            review()

    def review_the_language() -> None:
        _report_the_language(hass, runtime.entry.options.get("language") or hass.config.language)

    review_the_language()
    stops = [
        runtime.preferences.changed.listen(review_the_language),
        async_at_started(hass, review),
        runtime.preferences.changed.listen(review),
        runtime.feed.changed.listen(seats_changed),
        hass.bus.async_listen(EVENT_STATE_CHANGED, review, _is_removal),
        hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, review),
        hass.bus.async_listen(dr.EVENT_DEVICE_REGISTRY_UPDATED, review),
    ]

    def stop() -> None:
        for each in stops:
            each()
        for issue in _ISSUES:
            ir.async_delete_issue(hass, DOMAIN, issue)

    return stop


@callback
def _is_removal(change: EventStateChangedData) -> bool:
    return change["new_state"] is None


def entities_gone(hass: HomeAssistant, runtime: Runtime) -> list[str]:
    """The entities in the options that Home Assistant does not know."""
    options, registry = runtime.preferences.options(), er.async_get(hass)
    chosen = (
        *options.speakers,
        *options.lights,
        *options.hold_off,
        *(options.voice, options.tv, options.tales, options.night_scene, options.day_scene),
    )
    return [
        entity_id
        for entity_id in chosen
        if entity_id
        and not registry.async_get(entity_id)
        # An entity that was just removed keeps its state for a moment.
        and (not (state := hass.states.get(entity_id)) or state.attributes.get("restored"))
    ]


def phones_gone(hass: HomeAssistant, runtime: Runtime) -> list[str]:
    """The players whose phone has been deleted."""
    seats = runtime.feed.view.players
    return [seat.name for seat in seats if seat.device_id and not app.find(hass, seat.device_id)]


def _report(hass: HomeAssistant, issue: str, gone: list[str]) -> None:
    if not gone:
        ir.async_delete_issue(hass, DOMAIN, issue)
        return
    ir.async_create_issue(
        hass,
        DOMAIN,
        issue,
        is_fixable=False,
        severity=ir.IssueSeverity.WARNING,
        translation_key=issue,
        # A repair is Markdown, and shows these as code so that a name stays text.
        translation_placeholders={"gone": ", ".join(gone).replace("`", "'")},
    )


def _report_the_language(hass: HomeAssistant, tag: str) -> None:
    """Say that the game is in English. The repair outlasts a reload, so it stays ignored."""
    if language_for(tag):
        ir.async_delete_issue(hass, DOMAIN, "language_missing")
        return
    ir.async_create_issue(
        hass,
        DOMAIN,
        "language_missing",
        is_fixable=False,
        severity=ir.IssueSeverity.WARNING,
        translation_key="language_missing",
        translation_placeholders={"language": tag},
    )

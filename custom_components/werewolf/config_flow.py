"""Set-up and options. Nothing is required: a game can be played with phones alone."""

from typing import Any, override

from homeassistant.components import tts
from homeassistant.config_entries import ConfigEntry, ConfigFlow, ConfigFlowResult, OptionsFlow
from homeassistant.core import HomeAssistant, callback
from homeassistant.data_entry_flow import section
import probatio

from .common.const import DOMAIN
from .config import option_fields
from .config.options import PANEL_ONLY_OPTIONS, Options, without_bad_numbers
from .game.errors import RefusedError
from .room import engine

_FORM_FIELD_OF_ERROR = {
    "bad_address": "guests",
    "mute_speaker": "speakers",
    "cannot_announce": "speakers",
    "long_village": "narration",
    "cannot_write_tales": "narration",
}


class WerewolfConfigFlow(ConfigFlow, domain=DOMAIN):
    """Asks for the room's devices."""

    VERSION = 1

    @override
    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        errors, details = _errors(self.hass, user_input or {}, {})
        if user_input is not None and not errors:
            return self.async_create_entry(title="Werewolf", data={}, options=user_input)
        schema = probatio.Schema(option_fields.DEVICES)
        return self.async_show_form(
            step_id="user",
            data_schema=self.add_suggested_values_to_schema(schema, user_input),
            errors=errors,
            description_placeholders=details,
        )

    @staticmethod
    @callback
    @override
    def async_get_options_flow(config_entry: ConfigEntry) -> OptionsFlow:
        return WerewolfOptionsFlow()


class WerewolfOptionsFlow(OptionsFlow):
    """Shows the devices, and the other options in sections.

    Changes apply at once, even mid-game.
    """

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Show the form, or store it."""
        stored = without_bad_numbers(self.config_entry.options)
        options = Options.read(stored, self.hass.config.language)
        chosen = options.voice or tts.async_default_engine(self.hass) or ""
        voices = engine.voices(self.hass, chosen, options.language)
        sections = option_fields.sections({v.voice_id or "": f"{v.name} ({v.tag})" for v in voices})
        automatic = {"tv_sound": not options.speakers}
        errors: dict[str, str] = {}
        details: dict[str, str] = {}
        if user_input is not None:
            # A field that was emptied is missing from the input. If a whole section is missing, its
            # stored values are kept.
            entered = {key: value for key, value in user_input.items() if key not in sections}
            for name, fields in sections.items():
                kept = {str(key): stored[key] for key in fields if key in stored}
                entered |= user_input.get(name, kept)
            if options.tv_sound is None and automatic.items() <= entered.items():
                # The owner left this switch at its automatic value. It is not stored, so that it
                # goes on depending on whether there are speakers.
                del entered["tv_sound"]
            errors, details = _errors(self.hass, entered, stored)
            if not errors:
                kept = {key: stored[key] for key in PANEL_ONLY_OPTIONS if key in stored}
                return self.async_create_entry(data=entered | kept)
            stored = entered

        shown = {**option_fields.DEFAULTS, **automatic, **stored}
        folded = {
            probatio.Optional(name): section(
                probatio.Schema(fields), {"collapsed": name not in errors}
            )
            for name, fields in sections.items()
        }
        schema = self.add_suggested_values_to_schema(
            probatio.Schema({**option_fields.DEVICES, **folded}),
            {**shown, **dict.fromkeys(sections, shown)},
        )
        return self.async_show_form(
            step_id="init", data_schema=schema, errors=errors, description_placeholders=details
        )


def _errors(
    hass: HomeAssistant, new: dict[str, Any], old: dict[str, Any]
) -> tuple[dict[str, str], dict[str, str]]:
    """Check the options, and return the form's errors by field and their placeholders."""
    try:
        option_fields.check(hass, new, old)
    except RefusedError as error:
        return {_FORM_FIELD_OF_ERROR[error.key]: error.key}, error.details
    return {}, {}

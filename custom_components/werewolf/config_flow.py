"""Set-up and options. Nothing is required: a game can be played with phones alone."""

from typing import Any, override

from homeassistant.config_entries import ConfigEntry, ConfigFlow, ConfigFlowResult, OptionsFlow
from homeassistant.core import callback
from homeassistant.data_entry_flow import section
import probatio

from . import option_fields
from .const import DOMAIN
from .options import Options
from .room import engine


class WerewolfConfigFlow(ConfigFlow, domain=DOMAIN):
    """Asks for the room's devices."""

    VERSION = 1

    @override
    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        if user_input is not None:
            return self.async_create_entry(title="Werewolf", data={}, options=user_input)
        schema = probatio.Schema(option_fields.DEVICES)
        return self.async_show_form(step_id="user", data_schema=schema)

    @staticmethod
    @callback
    @override
    def async_get_options_flow(config_entry: ConfigEntry) -> OptionsFlow:
        return WerewolfOptionsFlow()


class WerewolfOptionsFlow(OptionsFlow):
    """The devices, and the finer points in sections. Changes apply at once, even mid-game."""

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Show the form, or store it."""
        stored = dict(self.config_entry.options)
        options = Options.read(stored, self.hass.config.language)
        voices = engine.voices(self.hass, options.voice, options.language) if options.voice else {}
        sections = option_fields.sections(voices)
        errors = {}
        if user_input is not None:
            # A field that was emptied is left out of the input. A section that is left out stands.
            entered = {key: value for key, value in user_input.items() if key not in sections}
            for name, fields in sections.items():
                kept = {str(key): stored[key] for key in fields if key in stored}
                entered |= user_input.get(name, kept)
            if option_fields.is_address(entered.get("address")):
                return self.async_create_entry(data=entered)
            errors["base"], stored = "bad_address", entered

        shown = {**option_fields.DEFAULTS, **stored}
        collapsed = {
            probatio.Optional(name): section(probatio.Schema(fields), {"collapsed": True})
            for name, fields in sections.items()
        }
        schema = self.add_suggested_values_to_schema(
            probatio.Schema({**option_fields.DEVICES, **collapsed}),
            {**shown, **dict.fromkeys(sections, shown)},
        )
        return self.async_show_form(step_id="init", data_schema=schema, errors=errors)

"""The host's controls as buttons. Each is the action of the same name, with its defaults."""

from typing import override

from homeassistant.components.button import ButtonEntity, ButtonEntityDescription
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .automation import schemas
from .automation.actions import ACTIONS
from .automation.entity import WerewolfEntity
from .automation.services import perform
from .runtime import WerewolfEntry

PARALLEL_UPDATES = 0

BUTTONS = (
    "new_game",
    "invite",
    "practice_call",
    "fill_with_bots",
    "start_game",
    "next_round",
    "pause",
    "resume",
    "advance",
    "extend",
    "repeat",
    "declare_draw",
    "end_game",
    "sound_check",
    "show_on_tv",
)


async def async_setup_entry(
    _hass: HomeAssistant, entry: WerewolfEntry, add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the buttons."""
    add_entities(Button(entry, ButtonEntityDescription(key=key)) for key in BUTTONS)


class Button(WerewolfEntity, ButtonEntity):
    """A button that runs an action. If that is refused, the press raises the action's error."""

    platform_name = "button"

    @override
    async def async_press(self) -> None:
        name = self.entity_description.key
        await perform(self.hass, name, schemas.schema(ACTIONS[name].fields)({}), self._context)

"""Conditions for the automation editor."""

from abc import abstractmethod
from typing import Unpack, cast, override

from homeassistant.const import CONF_OPTIONS
from homeassistant.core import HomeAssistant
from homeassistant.helpers.condition import Condition, ConditionCheckParams
from homeassistant.helpers.typing import ConfigType
import probatio

from .game.errors import RefusedError
from .game.step_names import Phase
from .moderator.feed import TableView
from .runtime import running

_SCHEMA = probatio.Schema({probatio.Required(CONF_OPTIONS, default=dict): {}})


class _TableCondition(Condition):
    @override
    @classmethod
    async def async_validate_config(cls, hass: HomeAssistant, config: ConfigType) -> ConfigType:
        return cast("ConfigType", _SCHEMA(config))

    @override
    def _async_check(self, **kwargs: Unpack[ConditionCheckParams]) -> bool:
        try:
            return self.holds(running(self._hass).feed.view)
        except RefusedError:
            return False

    @abstractmethod
    def holds(self, view: TableView) -> bool:
        """Whether the condition is met."""


class _IsRunning(_TableCondition):
    @override
    def holds(self, view: TableView) -> bool:
        return view.running


class _IsNight(_TableCondition):
    @override
    def holds(self, view: TableView) -> bool:
        return view.phase is Phase.NIGHT


async def async_get_conditions(_hass: HomeAssistant) -> dict[str, type[Condition]]:
    """The conditions by name."""
    return {"is_running": _IsRunning, "is_night": _IsNight}

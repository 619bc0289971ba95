"""Triggers for the automation editor. Each carries the happening's public facts."""

from typing import ClassVar, cast, override

from homeassistant.const import CONF_OPTIONS
from homeassistant.core import CALLBACK_TYPE, Event, HomeAssistant, callback
from homeassistant.helpers.trigger import (
    Trigger,
    TriggerActionRunner,
    TriggerConfig,
    TriggerNotTriggeredReporter,
)
from homeassistant.helpers.typing import ConfigType
import probatio

from .automation import schemas
from .common.const import EVENT
from .game.rulesets import OUTCOMES, RULESETS

CALLED_ROLES = list({action.role.id: 0 for each in RULESETS.values() for action in each.night})


class _GameEventTrigger(Trigger):
    """A trigger for one kind of game event. An option limits it to events with that value."""

    kind: ClassVar[str]
    options: ClassVar[schemas.Fields] = {}

    @override
    @classmethod
    async def async_validate_config(cls, hass: HomeAssistant, config: ConfigType) -> ConfigType:
        options = schemas.schema(cls.options)
        schema = probatio.Schema({probatio.Required(CONF_OPTIONS, default=dict): options})
        return cast("ConfigType", schema(config))

    def __init__(self, hass: HomeAssistant, config: TriggerConfig) -> None:
        super().__init__(hass, config)
        self._wanted = {"type": self.kind, **(config.options or {})}

    @override
    async def async_attach_runner(
        self,
        run_action: TriggerActionRunner,
        did_not_trigger: TriggerNotTriggeredReporter | None = None,
    ) -> CALLBACK_TYPE:
        @callback
        def happened(event: Event) -> None:
            if all(event.data.get(fact) == value for fact, value in self._wanted.items()):
                run_action(dict(event.data), f"werewolf {self.kind}", event.context)

        return self._hass.bus.async_listen(EVENT, happened)


class _NightFalls(_GameEventTrigger):
    kind = "night_falls"


class _Dawn(_GameEventTrigger):
    kind = "dawn"


class _RoleCalled(_GameEventTrigger):
    kind = "role_called"
    options: ClassVar = {"role": schemas.one_of("role", CALLED_ROLES)}


class _PlayerOut(_GameEventTrigger):
    kind = "player_out"


class _NewSheriff(_GameEventTrigger):
    kind = "new_sheriff"


class _Runoff(_GameEventTrigger):
    kind = "runoff"


class _LastWords(_GameEventTrigger):
    kind = "last_words"


class _Growl(_GameEventTrigger):
    kind = "growl"


class _GameOver(_GameEventTrigger):
    kind = "game_over"
    options: ClassVar = {"outcome": schemas.one_of("outcome", OUTCOMES)}


TRIGGERS = (
    _NightFalls,
    _Dawn,
    _RoleCalled,
    _PlayerOut,
    _NewSheriff,
    _Runoff,
    _LastWords,
    _Growl,
    _GameOver,
)


async def async_get_triggers(_hass: HomeAssistant) -> dict[str, type[Trigger]]:
    """The triggers by name."""
    return {each.kind: each for each in TRIGGERS}

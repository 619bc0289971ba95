"""The sensors: enough to follow a game without any of the integration's own screens."""

from base64 import b64encode
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, cast, override

from homeassistant.components.sensor import SensorDeviceClass, SensorEntity, SensorEntityDescription
from homeassistant.const import MATCH_ALL, MAX_LENGTH_STATE_STATE
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from .automation.board import board
from .automation.entity import WerewolfEntity
from .game.facts import Move
from .game.needs import Asks
from .game.rulesets import OUTCOMES
from .game.step_names import Phase
from .history.records import Score
from .moderator.feed import TableView
from .runtime import WerewolfEntry
from .web import qr
from .wording.catalogue import Words

PARALLEL_UPDATES = 0

type Reading = tuple[str | int | None, dict[str, Any]]


@dataclass(frozen=True, kw_only=True)
class WerewolfSensorDescription(SensorEntityDescription):
    """Describes a sensor. `read` returns its state and attributes from the public view."""

    read: Callable[[TableView, Words], Reading]


def _names(view: TableView, *, alive: bool) -> list[str]:
    return [name for name, seat in zip(view.names, view.seats, strict=True) if seat.alive is alive]


def _players(view: TableView, words: Words) -> Reading:
    living, sheriff = _names(view, alive=True), view.game and view.game.sheriff
    seats = [
        {
            "name": player.name,
            "bot": player.bot,
            **seat._asdict(),
            "role_name": words.role(seat.role) if seat.role else None,
            "sheriff": seat.seat == sheriff,
        }
        for player, seat in zip(view.players, view.seats, strict=True)
    ]
    return len(living), {"living": living, "dead": _names(view, alive=False), "seats": seats}


def _ballots(ballots: Sequence[Move], names: Sequence[str]) -> dict[str, str]:
    return {
        names[move.seat - 1]: names[move.targets[0] - 1] if move.targets else move.verb
        for move in ballots
    }


def _votes(view: TableView, _words: Words) -> Reading:
    if view.game is None or view.needs.asks is not Asks.BALLOT:
        return None, {}
    names, voters = view.names, [seat for seat in view.seats if seat.alive and seat.has_ballot]
    voted = [names[seat.seat - 1] for seat in voters if seat.voted]
    return len(voted), {
        "expected": len(voters),
        "voted": voted,
        "waiting": [names[seat.seat - 1] for seat in voters if not seat.voted],
        "ballots": _ballots(view.game.ballots, names),
    }


def _winner(view: TableView, _words: Words) -> Reading:
    winners = [name for name, seat in zip(view.names, view.seats, strict=True) if seat.won]
    return view.game.outcome if view.game else None, {"winners": winners}


def _last_result(view: TableView, words: Words) -> Reading:
    if view.game is None or (result := view.game.result) is None:
        return None, {}
    names = dict(enumerate(view.names, 1))
    return view.result_text(result, words), {
        "kind": result.kind.value,
        "round": result.round,
        "out": [names[seat] for seat in result.out],
        "tally": [
            {"verb": count.verb, "name": names.get(count.seat or 0), "votes": count.votes}
            for count in result.tally
        ],
        "ballots": _ballots(result.ballots, view.names),
        "mark": names.get(view.game.mark or 0),
        "marked": names.get(result.marked or 0),
        "counted_twice": names.get(result.counted_twice or 0),
        "revealed": {
            names[seat.seat]: seat.role for seat in (view.untold_from or view).seats if seat.role
        },
    }


def _sheriff(view: TableView, _words: Words) -> Reading:
    seat = view.game.sheriff if view.game else None
    return view.names[seat - 1] if seat else None, {}


def _done(view: TableView, _words: Words) -> Reading:
    if view.game is None or view.needs.asks is not Asks.DONE_TALKING:
        return None, {}
    return view.game.done, {"expected": len(_names(view, alive=True))}


def _narration(view: TableView, words: Words) -> Reading:
    return view.caption.caption(words) if view.caption else "", {}


SENSORS = (
    WerewolfSensorDescription(
        key="phase",
        device_class=SensorDeviceClass.ENUM,
        options=[phase.value for phase in Phase],
        read=lambda view, _: (
            view.phase.value,
            {
                "scene": view.scene,
                "call": view.call,
                "eyes_closed": view.eyes_closed,
                "dark": view.dark,
                "wave": view.wave,
            },
        ),
    ),
    WerewolfSensorDescription(key="round", read=lambda view, _: (view.round, {})),
    WerewolfSensorDescription(key="players_alive", read=_players),
    WerewolfSensorDescription(
        key="living", read=lambda view, _: (", ".join(_names(view, alive=True)), {})
    ),
    WerewolfSensorDescription(
        key="dead", read=lambda view, _: (", ".join(_names(view, alive=False)), {})
    ),
    WerewolfSensorDescription(key="sheriff", read=_sheriff),
    WerewolfSensorDescription(key="votes", read=_votes),
    WerewolfSensorDescription(key="done", read=_done),
    WerewolfSensorDescription(key="narration", read=_narration),
    WerewolfSensorDescription(key="last_result", read=_last_result),
    WerewolfSensorDescription(
        key="winner", device_class=SensorDeviceClass.ENUM, options=list(OUTCOMES), read=_winner
    ),
)
DEADLINE = SensorEntityDescription(key="deadline", device_class=SensorDeviceClass.TIMESTAMP)
LEADERBOARD = SensorEntityDescription(key="leaderboard")
BOARD = SensorEntityDescription(key="board")
_RANKED = 24
_RANKED_ON_THE_BOARD = 5


def _time_of(hass: HomeAssistant, deadline: float | None) -> datetime | None:
    """The time of day of a deadline, which is on the event loop's clock."""
    if deadline is None:
        return None
    return dt_util.utcnow() + timedelta(seconds=deadline - hass.loop.time())


async def async_setup_entry(
    _hass: HomeAssistant, entry: WerewolfEntry, add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the sensors."""
    add_entities(
        [
            *[Sensor(entry, sensor) for sensor in SENSORS],
            Deadline(entry, DEADLINE),
            Leaderboard(entry, LEADERBOARD),
            Board(entry, BOARD),
        ]
    )


class Sensor(WerewolfEntity, SensorEntity):
    """A sensor that reads the public view.

    A text that is too long for a state is shortened, and the `text` attribute has all of it.
    """

    platform_name = "sensor"
    entity_description: WerewolfSensorDescription
    _unrecorded_attributes = frozenset({"seats"})

    @override
    def facts(self) -> Reading:
        value, attributes = self.entity_description.read(
            self.view, self.runtime.preferences.words()
        )
        if isinstance(value, str) and len(value) > MAX_LENGTH_STATE_STATE:
            return f"{value[: MAX_LENGTH_STATE_STATE - 1]}…", {**attributes, "text": value}
        return value, attributes

    @property
    @override
    def native_value(self) -> str | int | None:
        return self.facts()[0]

    @property
    @override
    def extra_state_attributes(self) -> dict[str, Any]:
        return self.facts()[1]


class Deadline(WerewolfEntity, SensorEntity):
    """When the present wait ends."""

    platform_name = "sensor"

    @override
    def facts(self) -> float | None:
        return self.view.deadline

    @property
    @override
    def native_value(self) -> datetime | None:
        return _time_of(self.hass, self.view.deadline)


class Leaderboard(WerewolfEntity, SensorEntity):
    """The name of the leading player. A game counts once the room has heard how it ended."""

    platform_name = "sensor"
    _unrecorded_attributes = frozenset({"ranking"})
    _ranking: list[dict[str, Any]] | None = None

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        self.async_on_remove(self.runtime.history.changed.listen(self._table_changed))

    @override
    def facts(self) -> list[dict[str, Any]]:
        if self._ranking is None or not self.view.running:
            standings = self.runtime.history.records.leaderboard(_RANKED)
            self._ranking = [{"name": s.name, "wins": s.wins, "games": s.games} for s in standings]
        return self._ranking

    @property
    @override
    def native_value(self) -> str | None:
        return next((each["name"] for each in self.facts()), None)

    @property
    @override
    def extra_state_attributes(self) -> dict[str, Any]:
        return {"ranking": self.facts()}


class Board(WerewolfEntity, SensorEntity):
    """All that the stock view shows, in the room's language. Its state is the scene's title."""

    platform_name = "sensor"
    _unrecorded_attributes = frozenset({MATCH_ALL})
    _drawn_link: str | None = None
    _picture: str | None = None

    @override
    async def async_added_to_hass(self) -> None:
        await self._draw_the_link()
        await super().async_added_to_hass()
        self.async_on_remove(self.runtime.history.changed.listen(self._table_changed))

    @override
    def facts(self) -> dict[str, Any]:
        view, words, link = self.view, self.runtime.preferences.words(), self._link()
        return {
            **board(view, words)._asdict(),
            # The stock view finds this sensor by its kind, in case its id has been changed.
            "kind": "board",
            "dark": view.dark,
            "deadline": view.deadline,
            "join_url": link,
            "join_picture": self._picture if link and link == self._drawn_link else None,
            **self._ranking(words),
        }

    def _ranking(self, words: Words) -> dict[str, Any]:
        """The evening's score after a one-night game, and between other games the leaderboard."""
        view, records = self.view, self.runtime.history.records
        if tonight := view.over and view.one_night:
            scores = records.evening(view.ruleset, view.names)
        else:
            leaders = [] if view.running else records.leaderboard(_RANKED_ON_THE_BOARD)
            scores = [Score(name=s.name, wins=s.wins, games=s.games) for s in leaders]
        return {
            "ranking_title": words.text("screen.score" if tonight else "screen.leaderboard"),
            "ranking": [
                {
                    "name": s["name"],
                    "record": words.text("screen.wins_of", wins=s["wins"], games=s["games"]),
                }
                for s in scores
            ],
        }

    @property
    def _shown(self) -> dict[str, Any]:
        """The facts that were last worked out. Wording them is too slow to do three times."""
        return cast("dict[str, Any]", self._written)

    @property
    @override
    def native_value(self) -> str:
        return str(self._shown["title"])

    @property
    @override
    def extra_state_attributes(self) -> dict[str, Any]:
        return self._shown | {"deadline": _time_of(self.hass, self.view.deadline)}

    @callback
    @override
    def _table_changed(self, *_views: TableView) -> None:
        super()._table_changed()
        if self._link() not in (None, self._drawn_link):
            self.runtime.entry.async_create_task(self.hass, self._show_the_new_link())

    def _link(self) -> str | None:
        code = self.view.join_code
        return self.runtime.web.links.join(code) if code and self.view.in_lobby else None

    async def _show_the_new_link(self) -> None:
        await self._draw_the_link()
        self._table_changed()

    async def _draw_the_link(self) -> None:
        """Make the QR code a data URL. A cast dashboard could not fetch it by a path."""
        if link := self._link():
            png = await self.hass.async_add_executor_job(qr.image, link, "png")
            self._drawn_link = link
            self._picture = f"data:image/png;base64,{b64encode(png).decode()}"

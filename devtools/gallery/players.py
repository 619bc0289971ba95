"""A table of players who steer games of each ruleset through every scene."""

import asyncio
from collections.abc import Callable
from random import Random
from typing import Any
from unittest.mock import patch

from custom_components.werewolf.game.views import Choice
from custom_components.werewolf.moderator.feed import TableView
from custom_components.werewolf.moderator.moderator import Moderator
from custom_components.werewolf.moderator.seats import SeatAccess

from .one_night import OneNightPlayers

FULL_CAST = 12
"""With fewer players there is no room for the deaths that some scenes need."""
_THREE_WAY_TIE = 16
_ROLES = ["seer", "witch", "raven", "idiot", "hunter", "cupid", "tanner", "minion", "piper"]
_ROLES += ["cursed"]
_FOR_A_CROWD = ["elder", "lycan", "mason", "little_girl", "fox", "bear_tamer"]
_CROWD = 24
_RULES = {"reveal": "role", "sheriff": True, "runoff": True, "last_words": True}
_PACE = {"call_seconds": 15, "discussion_seconds": 180, "vote_seconds": 60}
_MAFIA = {"ruleset": "mafia", "ballots": "live", "lawyer": True}
_QUICK = {"ruleset": "werewolf", "roles": ["seer", "witch", "cupid"], "quick_night": True}
_THIEF = {"roles": ["thief", "wolf_hound", "witch"], "both_potions": True, "sheriff": False}
_RAVENS_VOTES = 2
_SECONDS_BETWEEN_TAPS = 0.3

type Answer = tuple[str, tuple[int, ...]] | None


class Players:
    """They see all the cards, so that the same things happen whatever the deal."""

    def __init__(self, moderator: Moderator, names: list[str]) -> None:
        self._moderator, self._host, self._names = moderator, moderator.host, names
        self.tokens: list[str] = []

    async def play(self, lobby_is_full: Callable[[], None]) -> None:
        """Play the evening. `lobby_is_full` is called before each deal."""
        for settings, answer, enough in (
            (self._werewolf_settings(), self._in_werewolf, self._end_werewolf),
            (_MAFIA, self._in_mafia, self._end_mafia),
            (_QUICK, self._in_a_quick_night, self._end_the_quick_game),
        ):
            await self._host.new_game(settings)
            await self._fill_the_seats()
            lobby_is_full()
            await self._host.start_game()
            while self._view.running and not await enough():
                await self._tap_once(answer)
            await asyncio.sleep(60)
        await self._host.end_game(None)
        await self._nights_with_a_thief()
        await OneNightPlayers(self._moderator, lambda: self.seats).play()

    async def finish_one_more_game(self) -> None:
        """Let the wolves leave at once, so that everyone has the games that a place takes."""
        await self.open_a_full_lobby()
        await self._host.start_game()
        for seat in self.seats:
            if seat.view and seat.view.role == "werewolf":
                await self._host.remove_player(seat.name, None)
        await asyncio.sleep(120)

    async def open_a_full_lobby(self) -> None:
        """Seat everyone for one more game of Werewolf."""
        await self._host.new_game(_QUICK)
        await self._fill_the_seats()

    async def _nights_with_a_thief(self) -> None:
        """Play one night of each kind. Whoever is called only looks, but for the pack."""
        for quick in (False, True):
            await self._host.new_game({**_THIEF, "quick_night": quick})
            # Unshuffled, the deck leaves two Villagers in the centre, and every role has a seat.
            with patch.object(Random, "shuffle"):
                await self._host.start_game()
            while self._view.phase != "dawn":
                await self._tap_once(self._in_a_quick_night)
            await self._host.end_game(None)
            await asyncio.sleep(60)

    @property
    def seats(self) -> list[SeatAccess]:
        """Those who have not left, in the table's order."""
        opened = (
            seat for token in self.tokens for seat in self._moderator.seating.opened_by(token)
        )
        return sorted(opened, key=lambda seat: seat.number or 0)

    @property
    def _view(self) -> TableView:
        return self._moderator.feed.view

    def _werewolf_settings(self) -> dict[str, Any]:
        players = len(self._names)
        roles = _ROLES[: players - 3] if players >= FULL_CAST else _ROLES[: min(4, players - 2)]
        roles = roles + _FOR_A_CROWD * (players == _CROWD)
        return {"ruleset": "werewolf", "roles": roles, **_RULES, **_PACE}

    async def _fill_the_seats(self) -> None:
        seated = {player.name for player in self._view.players}
        for name in self._names:
            if name not in seated:
                self.tokens.append((await self._moderator.seating.join(name)).token)

    async def _tap_once(self, answer: Callable[[int, dict[str, Choice]], Answer]) -> None:
        """Let the first player who has something to answer do so, once the clock runs."""
        await asyncio.sleep(_SECONDS_BETWEEN_TAPS)
        if self._view.deadline is None and self._view.wait not in ("ready", "floor"):
            return
        for seat in self.seats:
            if not (seat.view and seat.number):
                continue
            ghost = [(seat.view.guessing, seat.view.guess), (seat.view.predicting, None)]
            for prompt, answered in [(seat.prompt, seat.view.choice), *ghost]:
                choices = {choice.verb: choice for choice in prompt.choices} if prompt else {}
                if "predict" in choices and seat.view.prediction is not None:
                    continue
                if prompt and not answered and (move := answer(seat.number, choices)):
                    await seat.act(prompt.id, *move)
                    return

    def _holding(self, *roles: str) -> list[int]:
        """The living players who hold these cards, in the order of the cards."""
        alive = {seat.seat for seat in self._view.seats if seat.alive}
        return [
            seat.number
            for role in roles
            for seat in self.seats
            if seat.view and seat.view.role == role and seat.number in alive
        ]

    @property
    def _sheriff(self) -> int:
        return (self._view.game and self._view.game.sheriff) or self._holding("minion", "seer")[0]

    @property
    def _suspect(self) -> int:
        return self._holding("idiot", "villager", "witch")[0]

    def _in_werewolf(self, seat: int, choices: dict[str, Choice]) -> Answer:
        """The first night kills several, and the first day is a tie that the Sheriff leaves open.

        On the second day the Sheriff is voted out. At a small table the Witch heals instead.
        """
        the, first = self._holding, self._view.round <= 1
        wanted: dict[str, Callable[[], list[int]]] = {
            "ready": list,
            "link": lambda: the("hunter", "cupid"),
            "attack": lambda: the("hunter", "seer")[:1],
            "poison": lambda: the("tanner"),
            "heal": lambda: the("seer"),
            "inspect": lambda: the("werewolf")[:1],
            "mark": lambda: [self._suspect],
            "charm": lambda: the("seer", "witch"),
            "shoot": lambda: the("werewolf")[:1],
            "elect": lambda: [self._sheriff],
            "vote": lambda: self._tied_ballots().get(seat, []),
            "revote": lambda: [self._suspect],
            "abstain": list,
        }
        if not first:
            wanted = {
                "done": list,
                "vote": lambda: [self._sheriff],
                "abstain": list,
                "bequeath": lambda: the("witch"),
                "guess": lambda: the("werewolf")[:1],
                "predict": lambda: [self._sheriff],
            }
        for verb, pick in wanted.items():
            if choice := choices.get(verb):
                targets = tuple(pick())
                if len(targets) >= choice.min and set(targets) <= set(choice.targets):
                    return verb, targets
        return None

    def _tied_ballots(self) -> dict[int, list[int]]:
        """Ballots that tie, counting the Sheriff's double vote and the Raven's mark."""
        voters = [seat.seat for seat in self._view.seats if seat.alive]
        others = [seat for seat in voters if seat not in (self._suspect, self._sheriff)]
        tied = [self._suspect, *others[: 2 if len(self._names) >= _THREE_WAY_TIE else 1]]
        marked = self._view.game and self._view.game.mark
        votes = {seat: _RAVENS_VOTES * (seat == marked) for seat in tied}
        each = (len(voters) + 1 + sum(votes.values())) // len(tied)
        ballots = {}
        for voter in dict.fromkeys([self._sheriff, *tied, *voters]):
            weight = 2 if voter == self._sheriff else 1
            open_to = [seat for seat in tied if seat != voter and votes[seat] + weight <= each]
            if open_to:
                ballots[voter] = [pick := min(open_to, key=votes.__getitem__)]
                votes[pick] += weight
        return ballots

    async def _end_werewolf(self) -> bool:
        """The host pauses the first discussion, and ends the game by removing the wolves."""
        view = self._view
        if view.wait == "discussion" and view.round == 1 and view.deadline:
            await self._host.pause(None)
            await self._host.resume(None)
            await asyncio.sleep(_PACE["discussion_seconds"] / 2)
            await self._host.advance(None)
        if view.scene == "react" and view.round > 1 and view.open:
            for wolf in self._holding("werewolf"):
                await self._host.remove_player(view.players[wolf - 1].name, None)
            await asyncio.sleep(60)
        return False

    def _in_mafia(self, seat: int, choices: dict[str, Choice]) -> Answer:
        """A Mafioso is accused on the first day, appoints a Lawyer, and is convicted."""
        for verb in ("ready", "second", "guilty" if seat % 4 else "innocent"):
            if verb in choices:
                return verb, ()
        if "accuse" in choices and (accused := self._holding("mafioso")[0]) != seat:
            return "accuse", (accused,)
        return ("appoint", choices["appoint"].targets[:1]) if "appoint" in choices else None

    async def _end_mafia(self) -> bool:
        if self._view.phase == "verdict":
            await asyncio.sleep(60)
            await self._host.end_game(None)
        return not self._view.running

    def _in_a_quick_night(self, _seat: int, choices: dict[str, Choice]) -> Answer:
        """Only the pack, the Seer and Cupid answer, each with the last names on offer."""
        for verb in ("ready", "attack", "inspect", "link"):
            if choice := choices.get(verb):
                return verb, choice.targets[len(choice.targets) - choice.max :]
        return None

    async def _end_the_quick_game(self) -> bool:
        return self._view.phase == "dawn"

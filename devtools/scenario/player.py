"""Plays a scenario through the product's own rules."""

from copy import deepcopy
import secrets
from typing import Any

from custom_components.werewolf.game.engine import Game
from custom_components.werewolf.game.errors import RefusedError
from custom_components.werewolf.game.facts import CENTRE_VERBS
from custom_components.werewolf.game.roles import fox, sorcerer
from custom_components.werewolf.game.roles.bear_tamer import Growl
from custom_components.werewolf.game.step_names import Phase, Wait
from custom_components.werewolf.game.suspicions import SUSPECT

from .reader import Line, Scenario

_NOBODY = 0
_AFTER_A_VERDICT = ("shoot", "bequeath")
_ONLY_VERB = {"election": "elect", "runoff": "revote"}
"""An abstention is the main vote's. In these scenes, whoever has no such move abstains."""


class Replay:
    """One playing of a scenario. Random draws follow `seed`, or differ each time without one."""

    def __init__(self, scenario: Scenario, seed: int | None = None) -> None:
        self._scenario = scenario
        self._names = list(scenario.seats)
        self._seats = {name.casefold(): seat for seat, name in enumerate(self._names, 1)}
        self._accepted: set[Line] = set()
        self.game = Game.deal(
            scenario.ruleset,
            list(scenario.seats.values()),
            scenario.rules,
            secrets.randbits(63) if seed is None else seed,
            centre=scenario.centre,
        )
        self.game.advance()
        for index, lines in enumerate(scenario.phases):
            if index % 2 == 0:
                self._night(lines)
            elif self.game.ruleset.has_trials(self.game.state.rules):
                self._day_of_accusations(lines)
            else:
                self._day(lines)

    def result(self) -> dict[str, Any]:
        """The line that `script/replay` prints."""
        view = self.game.public_view()
        looks = [look for seat in view.seats for look in self.game.seat_view(seat.seat).seen]
        notes = [note for seat in view.seats for note in self.game.seat_view(seat.seat).notes]
        players = list(zip(self._names, self.game.state.players, strict=True))
        saw = {name: [card for note in p.notes for card in note.cards] for name, p in players}
        one_night = {"saw": {name: cards for name, cards in saw.items() if cards}}
        return {
            "name": self._scenario.name,
            "dead": [self._names[seat.seat - 1] for seat in view.seats if not seat.alive],
            "outcome": view.outcome,
            "winners": [self._names[seat.seat - 1] for seat in view.seats if seat.won],
            "seen": [[self._names[look.seat - 1], look.wolf] for look in looks],
            "refused": [line.text for line in self._lines() if line not in self._accepted],
            "sniffed": [
                [self._names[note.whom[0] - 1], note.key == fox.FOUND]
                for note in notes
                if note.key in (fox.FOUND, fox.NOT_FOUND)
            ],
            "growls": [day.round for day in view.days if any(f.key == Growl.id for f in day.facts)],
            "turned": [self._names[seat - 1] for seat in sorted(self._turned())],
            "scried": [
                [self._names[note.whom[0] - 1], note.key == sorcerer.A_SEER]
                for note in notes
                if note.key in (sorcerer.A_SEER, sorcerer.NO_SEER)
            ],
            "sheriff": self._names[view.sheriff - 1] if view.sheriff else None,
            "held": {name: player.holds for name, player in players},
            **(one_night if self.game.ruleset.one_night else {}),
        }

    def strangers(self) -> list[tuple[Line, str]]:
        """The names that are in a move but not in a seat: most likely typing mistakes."""
        return [
            (line, name)
            for line in self._lines()
            for name in (line.targets if _is_removal(line) else (line.actor, *_names_in(line)))
            if self._seat(name) == _NOBODY
        ]

    def _turned(self) -> list[int]:
        story = self.game.state.story
        facts = [fact for page in story for fact in (*page.night, *(page.day or ()))]
        return [fact.who[0] for fact in facts if fact.key == "turned"]

    def _lines(self) -> list[Line]:
        return [line for lines in self._scenario.phases for line in lines]

    def _seat(self, name: str) -> int:
        return self._seats.get(name.casefold(), _NOBODY)

    def _offer(self, line: Line, game: Game) -> bool:
        targets = tuple(self._seat(name) for name in line.targets)
        if line.verb in CENTRE_VERBS:
            targets = tuple(int(each) if each.isdecimal() else _NOBODY for each in line.targets)
        try:
            if _is_removal(line) and len(targets) == 1:
                game.remove(targets[0])
            else:
                game.act(self._seat(line.actor), line.verb, targets)
        except RefusedError:
            return False
        self._accepted.add(line)
        return True

    def _play_step(self, lines: list[Line]) -> None:
        """Offer the moves that have not been played yet, then let the step time out."""
        for line in lines:
            if line not in self._accepted:
                self._offer(line, self.game)
        if not self.game.over:
            self.game.advance()

    def _night(self, lines: list[Line]) -> None:
        while self.game.step.needs.dark:
            self._play_step([x for x in lines if not self._is_a_pass_for_another_step(x, lines)])
        while self.game.step.phase in (Phase.DAWN, Phase.SHOT):
            self._play_step([line for line in lines if not _is_removal(line)])

    def _is_a_pass_for_another_step(self, line: Line, lines: list[Line]) -> bool:
        """A player who is asked twice in a night passes in the step of their move before that.

        With no such move, they pass where they have a power, and not where they could only suspect.
        """
        if line.verb != "pass" or not (prompt := self.game.prompt(seat := self._seat(line.actor))):
            return False
        before = lines[: lines.index(line)]
        last_verb = [x.verb for x in before if self._seat(x.actor) == seat and x.targets][-1:]
        offered = {choice.verb for choice in prompt.choices}
        if SUSPECT in offered:
            return last_verb != [SUSPECT]
        later_actions = self.game.night_plan.actions_of(self.game.state.at(seat).role)[1:]
        return any(
            verb in action.verbs and not offered & {*action.verbs}
            for verb in last_verb
            for action in later_actions
        )

    def _day(self, lines: list[Line]) -> None:
        # Moves keep the file's order, so a removal written after a shot follows that shot.
        shot = next((n for n, line in enumerate(lines) if line.verb == "shoot"), len(lines))
        late = [line for line in lines[shot:] if _is_removal(line)]
        while _is_day(self.game):
            step = self.game.step
            if step.wait is Wait.VOTE and step.scene:
                self._play_step([line for line in lines if line.verb == _ONLY_VERB[step.scene]])
            elif step.wait is Wait.VOTE:
                self._play_step([line for line in lines if line not in late])
            elif step.wait in (Wait.SHOT, Wait.DECISION, Wait.DISCUSSION):
                self._play_step([line for line in lines if not _is_removal(line)])
            else:
                self._play_step(late if self._chain_has_ended() else [])

    def _chain_has_ended(self) -> bool:
        state, step = self.game.state, self.game.step
        return (
            step.needs.tells_a_result
            and step.phase is not Phase.VOTE
            and not (state.tied or state.chain_is_open())
        )

    def _day_of_accusations(self, lines: list[Line]) -> None:
        while _is_day(self.game) and self.game.step.wait is not Wait.FLOOR:
            self._play_step([line for line in lines if line.verb == _ONLY_VERB["election"]])
        for line in (line for line in lines if line not in self._accepted):
            if self._is_possible_accusation(line):
                self._run_out_accusation()
            # The speeches before a verdict time out only for a move that is then accepted.
            game = Game(deepcopy(self.game.state))
            while _is_day(game):
                if self._offer(line, game):
                    self.game = game
                    if game.settled:
                        game.advance()
                    break
                follows_a_verdict = (
                    line.verb in _AFTER_A_VERDICT and game.step.wait is not Wait.FLOOR
                )
                if game.step.wait is not Wait.SPEECH and not follows_a_verdict:
                    break
                game.advance()
        self._run_out_accusation()
        while _is_day(self.game):
            self.game.advance()

    def _is_possible_accusation(self, line: Line) -> bool:
        seats = [self._seat(name) for name in (line.actor, *line.targets)]
        living = self.game.state.living()
        match seats:
            case [accuser, accused] if line.verb == "accuse":
                return accuser != accused and accuser in living and accused in living
        return False

    def _run_out_accusation(self) -> None:
        game = self.game
        while game.step.wait is not Wait.FLOOR and _is_day(game):
            game.advance()


def _names_in(line: Line) -> tuple[str, ...]:
    return () if line.verb in CENTRE_VERBS else line.targets


def _is_removal(line: Line) -> bool:
    return (line.actor.casefold(), line.verb) == ("host", "remove")


def _is_day(game: Game) -> bool:
    return not (game.over or game.step.needs.dark)

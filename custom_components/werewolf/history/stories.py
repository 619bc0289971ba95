"""Finished games in words."""

from typing import TypedDict

from ..game.facts import Fact
from ..wording.catalogue import Words
from .archive import GameRecord


class ToldFact(TypedDict):
    """A fact, both as data and as a sentence."""

    what: str
    who: list[str]
    whom: list[str]
    text: str


class GameSummary(TypedDict):
    """Who was what in a finished game, and who won."""

    ruleset: str
    outcome: str
    winners: list[str]
    roles: dict[str, str]
    awards: list[ToldFact]


class PastGame(GameSummary):
    """A game in the history's list."""

    ended: str


class ToldRound(TypedDict):
    """A night, and the day after it."""

    round: int
    night: list[ToldFact]
    day: list[ToldFact]


class Story(GameSummary):
    """A game with all that happened in it."""

    rounds: list[ToldRound]


class StoredGame(PastGame):
    """A game in the panel's list, with the number by which its story is asked for."""

    number: int


def listed(game: GameRecord, words: Words) -> PastGame:
    """A game in short."""
    return {"ended": game.ended, **_summary(game, words)}


def told(game: GameRecord, words: Words) -> Story:
    """A game with all its rounds."""
    rounds: list[ToldRound] = [
        {
            "round": number,
            "night": _worded_facts(each.night, game, words),
            "day": _worded_facts(each.day, game, words),
        }
        for number, each in enumerate(game.story, 1)
    ]
    return {**_summary(game, words), "rounds": rounds}


def seat_names(game: GameRecord, words: Words) -> list[str]:
    """The name in each seat. Somebody who has been forgotten is called by their seat."""
    seats = enumerate(game.players, 1)
    return [part.name or words.text("terms.seat", count=seat) for seat, part in seats]


def _worded_facts(facts: tuple[Fact, ...], game: GameRecord, words: Words) -> list[ToldFact]:
    players = seat_names(game, words)
    return [
        {
            "what": fact.key,
            "who": [players[seat - 1] for seat in fact.who],
            "whom": [players[seat - 1] for seat in fact.whom],
            "text": words.fact("recap", fact, players, game.ruleset),
        }
        for fact in facts
    ]


def _summary(game: GameRecord, words: Words) -> GameSummary:
    parts = dict(zip(seat_names(game, words), game.players, strict=True))
    return {
        "ruleset": game.ruleset,
        "outcome": game.outcome,
        "winners": [name for name, part in parts.items() if part.won],
        "roles": {name: part.role for name, part in parts.items()},
        "awards": _worded_facts(game.awards, game, words),
    }

"""The board: what a room needs to read now, in its own language. The stock view draws it."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple, TypedDict

from ..game.facts import Count, Fact, Move, Result
from ..game.needs import Asks, OpenEyes, Reveals, Talk
from ..game.views import PublicSeat, PublicView
from ..moderator.feed import TableView
from ..wording.catalogue import Words

_ROWS_OF_A_COUNT = 6
"""In a longer count, the options that have equal votes share a row."""
_LATEST_STATEMENTS = 3
_QUESTIONS_OF_VOTES = {"election": "screen.who_is_sheriff"}


class Row(TypedDict):
    """One row of a count: a number of votes, and who or what has got it."""

    votes: int
    options: str


class Seat(TypedDict):
    """A player, with what is public about them. `in_focus` is for those whom the step is about."""

    name: str
    alive: bool
    in_focus: bool
    notes: list[str]


class Board(NamedTuple):
    """Every text is plain, and may have a player's name in it."""

    title: str
    question: str
    progress: str
    tally: list[Row]
    lines: list[str]
    caption: str
    seats: list[Seat]


def board(view: TableView, words: Words) -> Board:
    """Word the table. It is made of the public view alone, so it is never ahead of the voice."""
    wording = _Wording(view, words)
    return Board(
        title=wording.title(),
        question=wording.question(),
        progress=wording.progress(),
        tally=wording.tally(),
        lines=[line for line in wording.lines() if line],
        caption=view.caption.caption(words) if view.caption else "",
        seats=[wording.seat(seat) for seat in view.seats],
    )


def _result_in_view(view: TableView) -> Result | None:
    """The dawn or the vote that the room is busy with.

    While a new vote is on its way, that is today's dawn, or an old count would pass for the new.
    """
    game, needs = view.game, view.needs
    if view.telling:
        return view.telling
    if game is None or view.over or needs.dark or needs.reveals is Reveals.REPLAY:
        return None
    today = [result for result in game.days if result.round == view.round]
    if not needs.tells_a_result and (needs.takes_statements or needs.asks is Asks.BALLOT):
        today = [result for result in today if result.is_dawn]
    return today[-1] if today else None


class _Wording:
    """Words each part of the board."""

    def __init__(self, view: TableView, words: Words) -> None:
        self._view, self._words = view, words
        self._names = view.names
        self._result = _result_in_view(view)

    def title(self) -> str:
        if self._view.game and (outcome := self._view.game.outcome):
            return self._text(f"terms.outcome.{outcome}")
        return self._text(f"screen.phase.{self._view.scene}", count=self._view.round)

    def question(self) -> str:
        """What the table is to do now, or who has its attention."""
        view, game = self._view, self._view.game
        if view.pause:
            return self._text("screen.eyes_closed" if view.eyes_closed else "screen.paused")
        if view.in_lobby:
            return self._text("screen.locked" if view.locked else "screen.scan")
        if view.call:
            return self._words.role(view.call)
        if game and game.step.speaker:
            return self._names[game.step.speaker - 1]
        key = self._key_of_the_question(game) if game else None
        return self._text(key) if key else ""

    def progress(self) -> str:
        """How many have joined, or have answered."""
        view = self._view
        living = [seat for seat in view.seats if seat.alive]
        if view.game is None:
            return self._text("screen.players", count=len(living)) if view.in_lobby else ""
        match view.needs.asks:
            case Asks.READY:
                ready = sum(seat.ready for seat in living)
                return self._text("screen.ready_count", count=ready, all=len(living))
            case Asks.DONE_TALKING:
                return self._text("screen.done_count", count=view.game.done, all=len(living))
            case Asks.BALLOT:
                voted = [seat.voted for seat in living if seat.has_ballot]
                return self._text("screen.voted_count", count=sum(voted), all=len(voted))
            case _:
                return ""

    def tally(self) -> list[Row]:
        """The count, as far as it has been read out."""
        if (result := self._result) is None:
            return []
        crowded = len(result.tally) > _ROWS_OF_A_COUNT
        rows = groupby(result.tally, lambda each: (each.votes, each.verb if crowded else each))
        return [
            {"votes": votes, "options": ", ".join(self._option(each, result) for each in equals)}
            for (votes, _), equals in rows
        ]

    def lines(self) -> Iterator[str]:
        """The sentences that stay in view after the narrator has moved on."""
        view, game = self._view, self._view.game
        if view.idle:
            yield self._text("screen.idle")
        if view.pause:
            yield self._text(f"terms.pause.{view.pause.value}")
        if game is None:
            return
        if view.needs.asks is Asks.READY or (game.deck and view.needs.leads_to_a_vote):
            yield from self._cards_in_play()
        if game.accusation and not view.over:
            yield self._naming("screen.accused", game.accusation.accused)
        if game.tied and view.needs.asks is Asks.BALLOT:
            yield self._naming("screen.tied", *game.tied)
        if result := self._result:
            yield view.result_text(result, self._words)
            sheriff = result.counted_twice
            if sheriff and result.tally and all(move.seat != sheriff for move in result.ballots):
                # No row says where the second vote went, as the ballot is secret or was not cast.
                yield self._fact("recap", Fact("counts_twice", (sheriff,)))
        if view.needs.takes_statements:
            yield from self._latest_statements(game)
        yield from self._cards_on_the_table(game)

    def seat(self, seat: PublicSeat) -> Seat:
        game, name = self._view.game, self._names[seat.seat - 1]
        if game is None:
            return {"name": name, "alive": True, "in_focus": False, "notes": []}
        if game.outcome:
            in_focus = bool(seat.won)
            notes = [self._card(seat), self._text("screen.won") if seat.won else ""]
        else:
            accused = game.accusation and game.accusation.accused
            in_focus = seat.seat in (*game.tied, accused, game.step.speaker, game.condemned)
            notes = [*self._standing(seat, game), self._card(seat), self._answer(seat, game)]
        notes = [note for note in notes if note]
        return {"name": name, "alive": seat.alive, "in_focus": in_focus, "notes": notes}

    def _key_of_the_question(self, game: PublicView) -> str | None:
        needs = game.step.needs
        if needs.in_plain_sight:
            choosing = "screen.wave.hurry" if self._view.nearly_over else "screen.wave.choose"
            return choosing if needs.asks is Asks.SECRET_ACTION else "screen.wave.read"
        if needs.dark:
            on_their_phone = needs.open_eyes is OpenEyes.EVERYONE_ON_THEIR_PHONE and self._view.open
            return "screen.look" if on_their_phone else "screen.eyes_closed"
        if needs.asks is Asks.BALLOT:
            plain = _QUESTIONS_OF_VOTES.get(self._view.scene, "terms.ask.vote")
            return "screen.guilty_or_not" if game.accusation else plain
        return {
            Asks.READY: "screen.read_your_card",
            Asks.DONE_TALKING: "screen.talk",
            Asks.VOLUNTEER: "screen.seconds_it" if game.accusation else "screen.floor",
            # Any other single pick has a speaker, whose name is shown in place of a question.
            Asks.ONE_PICK: "screen.takes_aim",
        }.get(needs.asks)

    def _cards_in_play(self) -> Iterator[str]:
        yield ", ".join(
            f"{count} \N{MULTIPLICATION SIGN} " * (count > 1) + self._words.role(role)
            for role, count in Counter(self._view.roles).items()
        )
        if self._view.settings.rules_in_force.mystery_deal:
            yield self._text("screen.roles_maybe")

    def _latest_statements(self, game: PublicView) -> Iterator[str]:
        today = [said for said in game.statements if said.round == game.round]
        for said in today[-_LATEST_STATEMENTS:]:
            yield self._words.facts("narration", said.facts, self._names, game.ruleset)

    def _cards_on_the_table(self, game: PublicView) -> Iterator[str]:
        """In a one-night game: the disputed claims, then the night's moves, then the centre."""
        if not game.days or not game.days[-1].is_verdict:
            for entry in filter(lambda each: each.disputed, game.deck):
                role, count = self._words.role(entry.role), len(entry.claimed_by)
                yield self._text("screen.disputed", count, role=role, cards=entry.cards)
        elif turned := tuple(filter(None, game.centre)):
            yield self._fact("narration", Fact("shown.centre", cards=turned))
        else:
            yield from (self._fact("narration", move.fact) for move in game.replay)

    def _option(self, count: Count, result: Result) -> str:
        """An option of a count, with the votes in it that are more than one for each voter."""
        extras = [
            f"{self._text('screen.sheriff')} \N{MULTIPLICATION SIGN}2"
            for move in result.ballots
            if move == Move(result.counted_twice or 0, count.verb, count.targets)
        ]
        if count.seat and count.seat == result.marked:
            extras.append(self._text("screen.marked"))
        label = self._choice(count.verb, count.targets)
        return f"{label} ({', '.join(extras)})" if extras else label

    def _standing(self, seat: PublicSeat, game: PublicView) -> Iterator[str]:
        """The player's part in the game today."""
        case, needs, number = game.accusation, game.step.needs, seat.seat
        parts = {
            "screen.out": not seat.alive,
            "screen.leaving" if needs.dark else "screen.leaving_now": seat.leaving,
            "screen.speaking": number == game.step.speaker and needs.talk is Talk.SPEECH,
            "screen.sheriff": number == game.sheriff,
            "screen.tied": number in game.tied,
            "screen.marked": number == game.mark,
            "screen.no_vote": seat.alive and not seat.has_ballot,
        }
        if case and seat.alive:
            parts |= {
                "screen.accused": number == case.accused,
                "screen.accuser": number == case.accuser,
                "screen.seconder": number == case.seconder,
                "screen.lawyer": number == case.lawyer,
            }
        return (self._text(key) for key, holds in parts.items() if holds)

    def _card(self, seat: PublicSeat) -> str:
        if seat.role:
            return self._words.role(seat.role)
        if seat.side:
            return self._text(f"terms.side.{seat.side}")
        return self._text("screen.claims", role=self._words.role(seat.claim)) if seat.claim else ""

    def _answer(self, seat: PublicSeat, game: PublicView) -> str:
        """The player's ballot if it is public, or else that they have answered."""
        counted = self._result.ballots if self._result else ()
        for move in counted or game.ballots:
            if move.seat == seat.seat:
                return f"→ {self._choice(move.verb, move.targets)}"
        if seat.ready and game.step.needs.asks is Asks.READY:
            return f"✓ {self._text('terms.verb.ready')}"
        return f"✓ {self._text('screen.voted')}" if seat.voted else ""

    def _choice(self, verb: str, targets: tuple[int, ...]) -> str:
        if targets:
            return self._words.name(targets[0], self._names)
        return self._text(f"terms.verb.{verb}")

    def _naming(self, key: str, *seats: int) -> str:
        names = [self._words.name(seat, self._names) for seat in seats]
        return f"{self._text(key)}: {self._words.join(names)}"

    def _fact(self, catalogue: str, fact: Fact) -> str:
        return self._words.fact(catalogue, fact, self._names, self._view.ruleset)

    def _text(self, key: str, count: int | None = None, **values: object) -> str:
        return self._words.text(
            key, self._view.ruleset, count=count, variant=0, turn=None, **values
        )

"""Checks a saved game against itself, without playing it and without any later settings."""

from collections.abc import Iterable, Iterator

from .codec import DamagedError
from .engine import Game
from .facts import Accusation, Fact, Move, Result
from .role import ROLES
from .rulesets import OUTCOMES
from .state import Player, State
from .step_kinds import StepKind
from .step_names import Phase


def check(state: State, players: int) -> None:
    """Raise unless this can be a game of so many players. An unknown id raises a `KeyError`."""
    require(state.story)
    game, step, seats = Game(state), state.step, range(1, players + 1)
    require(
        [player.seat for player in state.players] == list(seats),
        all(ROLES[player.role_id] and ROLES[player.card] for player in state.players),
        all(ROLES[card] for card in _other_cards_in(state) if card is not None),
        len(state.centre)
        == len(state.dealt_to_the_centre)
        == game.ruleset.centre_cards(state.in_play()),
        all(seat in seats for seat in _seats_named_in(state) if seat is not None),
        step.cues,
        step.call in (None, *ROLES),
        step.phase not in (Phase.IDLE, Phase.LOBBY),
        state.outcome in OUTCOMES if step.kind is StepKind.ENDING else state.outcome is None,
        game.over or game.stage.can_be_in(state),
        all(result.facts for result in game.public_view().days),
    )
    for seat in seats:
        game.seat_view(seat)


def require(*conditions: object) -> None:
    """Raise unless every condition holds. The error names none, since it could hold a secret."""
    if not all(conditions):
        raise DamagedError("what was saved is impossible")


def seats_in(facts: Iterable[Fact]) -> list[int]:
    """Every seat that some facts name."""
    return [seat for fact in facts for seat in (*fact.who, *fact.whom)]


def _other_cards_in(state: State) -> Iterator[str | None]:
    yield from state.centre
    for player in state.players:
        yield from (player.swapped_for, player.shown_as, player.becoming)


def _seats_named_in(state: State) -> Iterator[int | None]:
    night = state.night
    yield from (state.step.speaker, state.mark, state.shooter, state.sheriff, state.condemned)
    yield from (*state.lovers, *state.charmed, *state.tied, *state.pleaded, *state.leaving)
    yield from (
        *state.new_wolves,
        *state.winners,
        *state.departures.out,
        night.mark,
        night.infected,
    )
    yield from (attack.target for attack in (*night.attacks, *state.wounds))
    yield from (shield.target for shield in (*night.shields, *state.last_shields))
    yield from (shot.seat for shot in state.shots_due)
    yield from _seats_in_moves((*state.moves, *state.closed, *state.void))
    yield from _seats_in_accusation(state.accusation)
    yield from seats_in((*state.step.cues, *state.departures.facts))
    yield from seats_in(fact for statement in state.statements for fact in statement.facts)
    if showdown := state.showdown:
        yield from (*showdown.present, *_seats_in_moves(showdown.ballots))
    for page in state.story:
        yield from seats_in((*page.night, *(page.day or ())))
    for player in state.players:
        yield from _seats_known_to(player)
    for result in filter(None, (*state.earlier, state.result)):
        yield from _seats_in_result(result)


def _seats_in_moves(moves: Iterable[Move]) -> list[int]:
    return [seat for move in moves for seat in (move.seat, *move.seats)]


def _seats_in_accusation(case: Accusation | None) -> tuple[int | None, ...]:
    return (case.accuser, case.accused, case.seconder, case.lawyer) if case else ()


def _seats_known_to(player: Player) -> tuple[int, ...]:
    looked_at = [look.seat for look in (*player.seen, *player.suspicions)]
    guessed = *player.guess, *(player.prediction or ())
    return (
        *player.knows,
        *guessed,
        *looked_at,
        *seats_in((*player.notes, *player.just_learnt, *player.learnt_tonight)),
    )


def _seats_in_result(result: Result) -> Iterator[int | None]:
    yield from (*result.out, *seats_in(result.facts), *_seats_in_moves(result.ballots))
    yield from (result.counted_twice, result.marked)
    yield from (count.seat for count in result.tally)
    yield from _seats_in_accusation(result.accusation)

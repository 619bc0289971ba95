"""How a bot answers a prompt. It knows verbs, not roles, so it can play whatever it is dealt."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from ..game.facts import Move, Seats
from ..game.views import Choice, SeatView

FOLLOWS_RUMOUR = 0.6
POISONS_ON_A_HUNCH = 0.2
HEALS_A_STRANGER = 0.6
BETRAYS = 0.5
SECONDS_ON_A_HUNCH = 0.5
CONVICTS_ON_A_HUNCH = 0.7
CONVICTS_A_FRIEND = 0.1
_ENDEARING = ("lover", "sniffed_none")


class Talk(NamedTuple):
    """What a bot takes from the table, all of it public.

    Bots cannot discuss, so a `rumour` stands in for the discussion: one living player, drawn at
    random, on whom the undecided tend to agree. Without it most votes would tie.
    """

    rumour: int
    accused: int | None


def answer(me: SeatView, talk: Talk, rng: Random) -> Move | None:
    """The bot's answer to its prompt, or None if it stays silent."""
    if me.prompt is None:
        return None
    for choice in me.prompt.choices:
        targets = _TACTICS.get(choice.verb, _anyone)(me, choice, talk, rng)
        if targets is not None:
            return Move(me.seat, choice.verb, targets)
    return None


def _friends(me: SeatView) -> list[int]:
    """The seats that the bot wants alive: itself, its pack, its lover, and those it has cleared."""
    friends = [me.seat, *me.knows]
    friends += [look.seat for look in me.seen if not look.wolf]
    friends += [seat for note in me.notes if note.key in _ENDEARING for seat in note.whom]
    return friends


def _strangers(me: SeatView, choice: Choice) -> list[int]:
    friends = _friends(me)
    return [seat for seat in choice.targets if seat not in friends]


def _one_of(seats: Sequence[int], rng: Random) -> Seats | None:
    return (rng.choice(seats),) if seats else None


def _anyone(_me: SeatView, choice: Choice, _talk: Talk, rng: Random) -> Seats:
    return tuple(rng.sample(choice.targets, choice.max)) if choice.max else ()


def _suspect(me: SeatView, choice: Choice, talk: Talk, rng: Random) -> Seats | None:
    strangers = _strangers(me, choice)
    for look in me.seen:
        if look.seat in strangers:
            return (look.seat,)
    if talk.rumour in strangers and rng.random() < FOLLOWS_RUMOUR:
        return (talk.rumour,)
    return _one_of(strangers, rng)


def _prey(me: SeatView, choice: Choice, _talk: Talk, rng: Random) -> Seats | None:
    """Go along with the pack's latest pick, so that a human wolf has the last word."""
    strangers = _strangers(me, choice)
    if me.picks and me.picks[-1].targets[0] in strangers:
        return me.picks[-1].targets
    return _one_of(strangers, rng)


def _unseen(me: SeatView, choice: Choice, _talk: Talk, rng: Random) -> Seats | None:
    seen = [look.seat for look in me.seen]
    return _one_of([seat for seat in choice.targets if seat not in seen] or choice.targets, rng)


def _trusted(me: SeatView, choice: Choice, _talk: Talk, rng: Random) -> Seats | None:
    friends = [seat for seat in _friends(me) if seat in choice.targets and seat != me.seat]
    return _one_of(friends or choice.targets, rng)


def _heal(me: SeatView, choice: Choice, _talk: Talk, rng: Random) -> Seats | None:
    return choice.targets if not _strangers(me, choice) or rng.random() < HEALS_A_STRANGER else None


def _poison(me: SeatView, choice: Choice, talk: Talk, rng: Random) -> Seats | None:
    return _suspect(me, choice, talk, rng) if rng.random() < POISONS_ON_A_HUNCH else None


def _betray(me: SeatView, choice: Choice, talk: Talk, rng: Random) -> Seats | None:
    if rng.random() >= BETRAYS:
        return None
    return _suspect(me._replace(knows=()), choice, talk, rng)


def _believes_guilty(me: SeatView, talk: Talk, rng: Random, on_a_hunch: float) -> Seats | None:
    if talk.accused in _friends(me):
        # A bot that never turned on a friend would be found out by its ballots.
        chance = CONVICTS_A_FRIEND if talk.accused in me.knows else 0.0
    else:
        chance = 1.0 if any(look.seat == talk.accused for look in me.seen) else on_a_hunch
    return () if rng.random() < chance else None


def _second(me: SeatView, _choice: Choice, talk: Talk, rng: Random) -> Seats | None:
    return _believes_guilty(me, talk, rng, SECONDS_ON_A_HUNCH)


def _guilty(me: SeatView, _choice: Choice, talk: Talk, rng: Random) -> Seats | None:
    return _believes_guilty(me, talk, rng, CONVICTS_ON_A_HUNCH)


# A tactic returns its targets, or None to try the prompt's next choice.
_TACTICS: dict[str, Callable[[SeatView, Choice, Talk, Random], Seats | None]] = {
    "attack": _prey,
    "stab": _prey,
    "betray": _betray,
    "inspect": _unseen,
    "heal": _heal,
    "poison": _poison,
    "ambush": _poison,
    "elect": _trusted,
    "bequeath": _trusted,
    "decide": _suspect,
    "revote": _suspect,
    "mark": _suspect,
    "shoot": _suspect,
    "vote": _suspect,
    "accuse": _suspect,
    "second": _second,
    "guilty": _guilty,
}

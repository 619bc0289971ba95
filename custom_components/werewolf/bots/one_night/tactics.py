"""How a bot answers a prompt in a one-night game."""

from collections import Counter
from random import Random

from ...game.deaths import VOTE
from ...game.facts import Move
from ...game.role import Side
from ...game.views import Choice
from .beliefs import Beliefs

_NO_WOLF_AMONG_US = 0.3
"""With fewer wolves than this expected among the others, a villager wants nobody to be out."""
_HEEDS_A_VOICE = 0.35
"""How much each accusation or open ballot against a player adds to the case against them."""
_BASE_SUSPICION = 0.02


def answer(beliefs: Beliefs, rng: Random) -> Move | None:
    """The bot's answer to its prompt. At night nothing is known yet, so it picks by chance."""
    if (prompt := beliefs.me.prompt) is None:
        return None
    first = prompt.choices[0]
    if first.verb == VOTE:
        return Move(beliefs.seat, VOTE, (suspect(beliefs, rng) or _neighbour(beliefs),))
    choice = rng.choice([each for each in prompt.choices if each.max] or [first])
    return Move(beliefs.seat, choice.verb, tuple(rng.sample(_targets(beliefs, choice), choice.max)))


def cases(beliefs: Beliefs) -> dict[int, float]:
    """How much the bot wants each other player out, given the side that it believes it is on."""
    ballots = {move.seat: move.targets[0] for move in beliefs.table.ballots}
    voices = beliefs.accusations | ballots
    against = Counter(target for seat, target in voices.items() if seat != beliefs.seat)
    hunts = beliefs.side is Side.VILLAGE
    return {
        seat: ((beliefs.wolves[seat] if hunts else 1 - beliefs.wolves[seat]) + _BASE_SUSPICION)
        * (1 + _HEEDS_A_VOICE * against[seat])
        for seat in beliefs.others
    }


def suspect(beliefs: Beliefs, rng: Random) -> int | None:
    """Whom the bot wants out, or None if it believes that both wolves lie in the centre."""
    among_us = sum(beliefs.wolves[seat] for seat in beliefs.others)
    if not beliefs.others or (beliefs.side is Side.VILLAGE and among_us < _NO_WOLF_AMONG_US):
        return None
    weights = cases(beliefs)
    return rng.choice([seat for seat in weights if weights[seat] == max(weights.values())])


def _neighbour(beliefs: Beliefs) -> int:
    """If everyone votes for the next player round the table, nobody is out."""
    return next((seat for seat in beliefs.others if seat > beliefs.seat), beliefs.others[0])


def _targets(beliefs: Beliefs, choice: Choice) -> list[int]:
    """A choice's targets, without players who are leaving if enough others remain."""
    seats = beliefs.table.seats
    staying = [n for n in choice.targets if choice.of_the_centre or not seats[n - 1].leaving]
    return staying if len(staying) >= choice.max else list(choice.targets)

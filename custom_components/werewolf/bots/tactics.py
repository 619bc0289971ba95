"""How a bot answers a prompt. There is a tactic for each verb, so a bot can play any role."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..game.facts import Accusation, Move, Seats
from ..game.role import ROLES
from ..game.roles.bodyguard import Bodyguard
from ..game.roles.doctor import Doctor
from ..game.views import Choice
from .mind import Mind
from .reading import GOOD, is_special

_SURE_ENOUGH_TO_KILL = 0.5
_KILLS_ON_A_HUNCH = 0.1
_HEALS_A_STRANGER = 0.7
_TRIES_A_GUARDED_PLAYER = 0.1
_SILENCES_AN_ACCUSER = 2.5
_BETRAYS = 0.5
_HOWLS = 0.5
_INFECTS_A_STRANGER = 0.5
_IMPATIENCE = 0.1
"""How much likelier a guilty vote is with each acquittal, so that Mafia's day comes to an end."""


class Asked(NamedTuple):
    """One choice of a prompt, with what a tactic needs to know about it.

    `case` is the open accusation in Mafia. `spared` is the only person in a game of bots, who is
    not killed on the first night.
    """

    choice: Choice
    case: Accusation | None
    spared: int | None


def answers(mind: Mind, case: Accusation | None, spared: int | None) -> list[Move]:
    """The bot's answers: none if it is silent, and several if they may all stand."""
    moves: list[Move] = []
    for choice in mind.me.prompt.choices if mind.me.prompt else ():
        if moves and not choice.adds:
            break
        asked = Asked(
            choice if choice.of_the_centre else _without_leavers(mind, choice), case, spared
        )
        targets = _TACTICS.get(choice.verb, _anyone)(mind, asked)
        if targets is not None:
            moves.append(Move(mind.seat, choice.verb, targets))
    return moves


def _without_leavers(mind: Mind, choice: Choice) -> Choice:
    """The choice without the players who are leaving, unless too few targets would remain.

    A pick would be wasted on such a player.
    """
    seats = mind.table.view.seats
    staying = tuple(seat for seat in choice.targets if not seats[seat - 1].leaving)
    return choice._replace(targets=staying) if len(staying) >= choice.max else choice


def _weighted_pick(mind: Mind, seats: Sequence[int], weigh: Callable[[int], float]) -> Seats | None:
    return tuple(mind.rng.choices(seats, [weigh(seat) for seat in seats])) if seats else None


def _victims(mind: Mind, asked: Asked) -> list[int]:
    return [seat for seat in asked.choice.targets if seat not in (*mind.dear, asked.spared)]


def _anyone(mind: Mind, asked: Asked) -> Seats:
    return tuple(mind.rng.sample(asked.choice.targets, asked.choice.max))


def _suspect(mind: Mind, asked: Asked) -> Seats | None:
    seat = mind.suspect(asked.choice.targets, joins=mind.skill.joins_the_majority)
    return (seat,) if seat else None


def _own_suspect(mind: Mind, asked: Asked) -> Seats | None:
    """Pick whom the bot itself believes to be a wolf. Nobody sees it, so it follows no majority."""
    chances = mind.chances()
    return _weighted_pick(mind, asked.choice.targets, lambda seat: chances[seat] ** 2 + 1e-6)


def _pack_victim(mind: Mind, asked: Asked) -> Seats | None:
    """Pick the pack's victim.

    The bot follows the pack's latest pick, so that a human wolf has the last word. Otherwise it
    prefers players who matter to the village or who accuse the pack.
    """
    table, picks = mind.table, mind.me.picks
    if picks and picks[-1].targets[0] not in mind.dear:
        return picks[-1].targets

    def weigh(seat: int) -> float:
        # A Bodyguard covers a claimant on the first night, and a Doctor on every night.
        guard = table.hidden[Bodyguard.id] > 0 and table.claimed_on.get(seat) == table.day
        guarded = table.claims.get(seat) in table.lookers and (guard or table.hidden[Doctor.id] > 0)
        accuses_us = table.accusations.get(seat) in (mind.seat, *mind.pack)
        return (
            mind.standing(seat, mine=False)
            * (_TRIES_A_GUARDED_PLAYER if guarded else 1)
            * (_SILENCES_AN_ACCUSER if accuses_us else 1)
        )

    return _weighted_pick(mind, _victims(mind, asked), weigh)


def _lone_killer_victim(mind: Mind, asked: Asked) -> Seats | None:
    """Pick a suspected wolf, since a lone killer wants the pack gone as the village does."""
    seat = mind.suspect(_victims(mind, asked), joins=0)
    return (seat,) if seat else None


def _most_uncertain(mind: Mind, asked: Asked) -> Seats | None:
    """Pick a player to inspect, preferring those whom the bot is least sure about."""
    chances, targets = mind.chances(), asked.choice.targets
    unseen = [seat for seat in targets if seat not in mind.learned and seat != mind.seat]
    return _weighted_pick(mind, unseen or targets, lambda s: chances[s] * (1 - chances[s]) + 0.01)


def _trusted(mind: Mind, asked: Asked) -> Seats | None:
    friends = (*mind.dear[1:], *mind.pack)
    targets = asked.choice.targets
    return _weighted_pick(
        mind, targets, lambda s: mind.standing(s) * (len(targets) if s in friends else 1)
    )


def _least_noticed(mind: Mind, asked: Asked) -> Seats:
    """Pick players to charm, preferring those who have claimed no role and are not accused.

    A charm is wasted on somebody who is about to be voted out or killed.
    """
    table, targets = mind.table, list(asked.choice.targets)
    mind.rng.shuffle(targets)
    targets.sort(key=lambda seat: seat in table.claims or table.heat[seat] > 1)
    return tuple(targets[: asked.choice.max])


def _heal(mind: Mind, asked: Asked) -> Seats | None:
    (victim,) = asked.choice.targets
    dear = victim in mind.dear or mind.standing(victim) > 1
    return (victim,) if dear or mind.rng.random() < _HEALS_A_STRANGER else None


def _use_single_kill(mind: Mind, asked: Asked) -> Seats | None:
    """Use a once-a-game kill if the target is likely to be a wolf, or now and then on a hunch.

    It is never used on the first night.
    """
    seat = mind.suspect(_victims(mind, asked), joins=1)
    if not (seat and mind.table.day):
        return None
    sure = mind.chances()[seat] >= _SURE_ENOUGH_TO_KILL
    return (seat,) if sure or mind.rng.random() < _KILLS_ON_A_HUNCH else None


def _betray(mind: Mind, asked: Asked) -> Seats | None:
    """Pick a wolf for the White Wolf to kill: always near the end, and by chance before that.

    He needs the pack until the village is nearly beaten.
    """
    due = mind.last_chance() or mind.rng.random() < _BETRAYS
    return _weighted_pick(mind, _victims(mind, asked), mind.standing) if due else None


def _best_centre_card(mind: Mind, asked: Asked) -> Seats | None:
    """Take a centre card that is more than a plain Villager, if one is offered."""
    cards = {fact.centre[0]: ROLES[fact.cards[0]] for fact in mind.me.told if fact.cards}
    worth_it = [
        n for n in asked.choice.targets if cards[n].side not in GOOD or is_special(cards[n])
    ]
    return (mind.rng.choice(worth_it),) if worth_it else None


def _howl(mind: Mind, _asked: Asked) -> Seats | None:
    return () if mind.rng.random() < _HOWLS else None


def _infect(mind: Mind, asked: Asked) -> Seats | None:
    """Win over a victim whom the village trusts, and anyone if the Wolf-Father may not live on."""
    (victim,) = asked.choice.targets
    due = mind.standing(victim, mine=False) > 1 or mind.table.heat[mind.seat] or mind.last_chance()
    return (victim,) if due or mind.rng.random() < _INFECTS_A_STRANGER else None


def _likeliest_seer(mind: Mind, asked: Asked) -> Seats | None:
    """Pick a player to scry, preferring those who claim to be the Seer, and never one twice."""
    unseen = [seat for seat in asked.choice.targets if seat not in mind.scried]
    return _weighted_pick(mind, unseen, lambda seat: mind.standing(seat, mine=False))


def _lawyer(mind: Mind, asked: Asked) -> Seats | None:
    against = (asked.case.accuser, asked.case.seconder) if asked.case else ()
    return _weighted_pick(
        mind, [s for s in asked.choice.targets if s not in against], mind.standing
    )


def _believes_guilty(mind: Mind, asked: Asked) -> Seats | None:
    """Decide whether to second an accusation or vote guilty: `()` for yes, None for no.

    A bot that has accused, seconded or reported the accused stands by that. Otherwise it weighs the
    accused against its other suspects.
    """
    if (case := asked.case) is None or case.accused == mind.seat:
        return None
    if mind.seat in (case.accuser, case.seconder) or mind.story().get(case.accused):
        return ()
    strangers = mind.strangers(mind.table.living)
    chance = _IMPATIENCE * len(mind.table.acquitted)
    if case.accused in strangers and case.accused not in mind.story():
        weights = mind.suspicion(strangers)
        share = weights[strangers.index(case.accused)] / max(weights)
        chance += _IMPATIENCE + mind.skill.joins_the_majority * share
    return () if mind.rng.random() < chance else None


# A tactic returns its targets, or None to try the prompt's next choice. Cupid and the Wild Child
# choose before anything is known, so at random.
_TACTICS: dict[str, Callable[[Mind, Asked], Seats | None]] = {
    "attack": _pack_victim,
    "maul": _pack_victim,
    "infect": _infect,
    "howl": _howl,
    "take": _best_centre_card,
    "scry": _likeliest_seer,
    "stab": _lone_killer_victim,
    "betray": _betray,
    "inspect": _most_uncertain,
    "sniff": _most_uncertain,
    "protect": _trusted,
    "heal": _heal,
    "poison": _use_single_kill,
    "ambush": _use_single_kill,
    "charm": _least_noticed,
    "elect": _trusted,
    "bequeath": _trusted,
    "appoint": _lawyer,
    "decide": _suspect,
    "revote": _suspect,
    "mark": _suspect,
    "suspect": _own_suspect,
    "shoot": _suspect,
    "vote": _suspect,
    "accuse": _suspect,
    "second": _believes_guilty,
    "guilty": _believes_guilty,
}

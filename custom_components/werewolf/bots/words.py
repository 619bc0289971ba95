"""What a bot says. A liar talks as the role that it claims would, and invents its findings."""

from ..game import talk
from ..game.facts import Accusation, Seats, Statement
from ..game.role import ROLES
from ..game.roles.detective import Detective
from ..game.roles.fox import Fox
from ..game.rulesets import RULESETS
from .mind import Mind
from .reading import is_special

_ENOUGH_CLEARED = 3
_DEFENDS = 0.3
_LIES_UNPROVOKED = 0.3
_COUNTERS_UNNAMED = 0.3
_FRAMES = 1.5
"""A liar reports a wolf this many times as often as a random inspection would find one."""


def turn(mind: Mind, case: Accusation | None) -> list[Statement]:
    """The statements that a bot makes in one turn of the conversation.

    Every bot says something in its first turn of a day. In later turns it only responds.
    """
    table, seat = mind.table, mind.seat
    opening, claimed = seat not in table.spoken, table.claims.get(seat)
    if case and case.accused in table.living and (part := _trial_statements(case, mind)):
        return part
    accused = case.accused if case else None
    # Until everyone has spoken, the table may yet turn to somebody else.
    in_trouble = seat in (accused, *table.named_a_wolf) or (
        not opening and _is_main_suspect(mind, seat)
    )
    if not (opening or in_trouble or table.claims or mind.learned):
        return []
    role = claimed or _role_to_claim(mind, opening=opening, in_trouble=in_trouble)
    looks = _unreported_looks(mind, role) if role in table.lookers else {}
    said: list[Statement] = []
    if role and (claimed or in_trouble or _should_claim_now(mind, role, looks)):
        said = _claim_and_report(mind, role, looks)
    return said or (_opinion(mind) if opening else [])


def _statement(mind: Mind, verb: str, targets: Seats = (), role: str | None = None) -> Statement:
    why = mind.table.case_against(targets[0], mind.seat) if verb == talk.ACCUSE else None
    return Statement(mind.table.day, mind.seat, verb, targets, role, why)


def _trial_statements(case: Accusation, mind: Mind) -> list[Statement]:
    """What the bot says as the accuser or the Lawyer in Mafia's trial, if it is either."""
    if mind.seat == case.accuser and mind.table.accusations.get(mind.seat) != case.accused:
        return [_statement(mind, talk.ACCUSE, (case.accused,))]
    if mind.seat == case.lawyer and (mind.seat, case.accused) not in mind.table.vouched:
        return [_statement(mind, talk.DEFEND, (case.accused,))]
    return []


def _is_main_suspect(mind: Mind, seat: int) -> bool:
    table = mind.table
    heat = table.heat[seat]
    return seat in table.named_a_wolf or (heat >= 2 and heat == max(table.heat))  # noqa: PLR2004


def _role_to_claim(mind: Mind, *, opening: bool, in_trouble: bool) -> str | None:
    """The role that the bot would claim now, which for a liar is a false one or none."""
    table, rng = mind.table, mind.rng
    if mind.honest:
        return mind.role.id
    taken = [table.claims.get(seat) for seat in mind.pack]
    free = [c for c, left in table.hidden.items() if left > 0 and is_special(ROLES[c])]
    free = [card for card in free if card not in taken]
    looker = [card for card in table.lookers if card in free][:1]
    # A Minion gladly draws suspicion away from the wolves, and a Tanner wants to be voted out.
    reckless = not mind.role.wolf and (mind.evil or mind.role.wins_if_voted_out)
    lies = mind.skill.wolves_lie * (2 if reckless else 1)
    if looker and mind.evil and rng.random() < _urge_to_counter(mind, looker[0], opening=opening):
        return looker[0]
    if in_trouble:
        disputes = mind.seat in table.named_a_wolf and looker
        plain = RULESETS[table.view.ruleset].plain.id
        may_be_plain = plain in talk.claimable(table.view.ruleset, table.view.roles, table.rules)
        if free and (not may_be_plain or rng.random() < lies):
            return looker[0] if disputes else rng.choice(free)
        return plain if may_be_plain else None
    dares = looker and opening and (mind.evil or reckless)
    return looker[0] if dares and rng.random() < lies * _LIES_UNPROVOKED else None


def _urge_to_counter(mind: Mind, role: str, *, opening: bool) -> float:
    """The chance that a liar answers a fresh claim to an inspecting role by claiming it too.

    Whoever was named has nothing to lose. The rest of the pack consider it once a day.
    """
    table = mind.table
    rivals = [seat for seat in table.rivals(mind.seat, role) if seat in table.living]
    if not any(table.claimed_on[seat] >= table.day - 1 for seat in rivals):
        return 0
    if mind.seat in table.named_a_wolf:
        return mind.skill.wolves_counter
    return mind.skill.wolves_counter * _COUNTERS_UNNAMED if opening else 0


def _unreported_looks(mind: Mind, role: str) -> dict[int, bool]:
    """The bot's findings about living players, real or invented, that it has yet to report."""
    table = mind.table
    told = table.reports.get(mind.seat, {})
    looks = mind.learned if role == mind.role.id else _invented_looks(mind, role, told)
    return {
        s: wolf for s, wolf in looks.items() if s in table.living and s not in (*told, mind.seat)
    }


def _invented_looks(mind: Mind, role: str, told: dict[int, bool]) -> dict[int, bool]:
    table, rng = mind.table, mind.rng
    nights = table.day - table.reported_on.get(mind.seat, 0)
    # In a first report, the earlier nights' looks may be at players who have died since.
    seats = table.living if told else range(1, len(table.view.seats) + 1)
    others = [seat for seat in seats if seat not in (*told, mind.seat)]
    # A Detective who eliminates never has a living Mafioso to report, nor a Fox a sure wolf.
    eliminates = role == Detective.id and table.rules.detective_eliminates
    may_frame = not eliminates and role != Fox.id
    looks: dict[int, bool] = {}
    for seat in rng.sample(others, min(nights, len(others))):
        framed = sum((*told.values(), *looks.values()))
        chance = may_frame * _FRAMES * (table.pack - framed) / len(table.view.seats)
        looks[seat] = seat not in (*mind.pack, *mind.dear) and rng.random() < chance
    return looks


def _should_claim_now(mind: Mind, role: str, looks: dict[int, bool]) -> bool:
    """Whether a bot should claim its role now.

    It stays hidden until it has to dispute another's claim, or its findings are worth the risk.
    """
    table = mind.table
    if any(rival in table.living for rival in table.rivals(mind.seat, role)):
        return True
    cleared = looks or mind.learned
    if not cleared:
        return False
    return (
        any(looks.values())
        or len(looks) >= _ENOUGH_CLEARED
        or any(_is_main_suspect(mind, seat) and not cleared[seat] for seat in cleared)
        or mind.last_chance()
    )


def _claim_and_report(mind: Mind, role: str, looks: dict[int, bool]) -> list[Statement]:
    """The statements with which a bot claims a role and reports its findings."""
    table, said = mind.table, []
    if mind.seat not in table.claims:
        if rivals := [seat for seat in table.rivals(mind.seat, role) if seat in table.living]:
            said.append(_statement(mind, talk.COUNTER, (rivals[0],), role))
        elif not looks:
            said.append(_statement(mind, talk.CLAIM, role=role))
        if role not in table.lookers:
            friends = [seat for seat in mind.learned if seat in table.living]
            said += [_statement(mind, talk.DEFEND, (seat,)) for seat in friends[:2]]
    for verb in talk.REPORTS:
        if seats := [seat for seat in looks if looks[seat] == (verb == talk.SAW_WOLF)]:
            said.append(_statement(mind, verb, tuple(sorted(seats)), role))
    return said


def _opinion(mind: Mind) -> list[Statement]:
    table, rng = mind.table, mind.rng
    if table.accusations and rng.random() < _DEFENDS:
        seat, chances = table.heat.index(max(table.heat)), mind.chances()
        usual = sum(chances[other] for other in table.living) / len(table.living)
        stands_by = chances[seat] < usual or not mind.strangers([seat]) or rng.random() < _DEFENDS
        unheard = seat in table.living and seat not in (mind.seat, *table.defended)
        if stands_by and unheard and chances[seat] < 1 / 2:
            return [_statement(mind, talk.DEFEND, (seat,))]
    others = [seat for seat in table.living if seat != mind.seat]
    # A Tanner draws votes by going after whoever is trusted most.
    if mind.role.wins_if_voted_out:
        (target,) = rng.choices(others, [mind.standing(seat) for seat in others])
    else:
        target = mind.suspect(others, joins=0) or others[0]
    return [_statement(mind, talk.ACCUSE, (target,))]

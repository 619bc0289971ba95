"""Secrets change nothing that is public, and a seat sees only what its role may know."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from custom_components.werewolf.bots.driver import take_turns
from custom_components.werewolf.game.engine import Game
from custom_components.werewolf.game.rulesets import RULESETS
from custom_components.werewolf.game.step_names import Phase

from .strategies import SEEDED, games, loaded, saved

WOLVES = {"werewolf", "white_wolf", "wolf_father", "big_bad_wolf", "mafioso", "godfather"}
MAY_BE_TOLD = dict.fromkeys(
    ("victim", "no_victim"), frozenset({"witch", "wolf_father", "big_bad_wolf"})
)
MAY_BE_TOLD |= {
    "lovers": {"cupid"},
    "victim_unseen": {"witch"},
    "about_to_see": {"apprentice_seer"},
}
MAY_BE_TOLD |= {key: {"sorcerer"} for key in ("scried_seer", "scried_no_seer")}
MAY_BE_TOLD |= {key: {"thief"} for key in ("centre_card", "must_take_a_wolf", "still_thief")}
MAY_BE_TOLD |= {"infection_spent": {"wolf_father"}, "no_more_mauling": {"big_bad_wolf"}}
MAY_BE_TOLD |= {"now_role": {"thief", "wolf_hound"}}
MAY_BE_TOLD |= dict.fromkeys(("saw_wolf", "saw_no_wolf"), frozenset({"seer", "detective"}))
MAY_BE_TOLD |= {key: {"detective"} for key in ("find_eliminates", "eliminated")}
MAY_BE_TOLD |= {f"potions.{left}": {"witch"} for left in ("heal_poison", "heal", "poison", "none")}
MAY_BE_TOLD |= {key: {"fox"} for key in ("sniffed_wolf", "sniffed_none", "no_scent")}
MAY_BE_TOLD |= {"model": {"wild_child"}, "ambush_spent": {"vigilante"}}


def seats(game):
    return range(1, len(game.state.players) + 1)


def with_other_secrets(game, rng):
    """The same game, but with every card that the table cannot tell apart dealt anew."""
    twin = loaded(saved(game))
    state, groups = twin.state, {}
    for public in game.public_view().seats:
        if public.role is None and public.seat != state.shooter:
            groups.setdefault(public.side, []).append(state.at(public.seat))
    for players in groups.values():
        cards = [(player.card, player.role_id, player.spent) for player in players]
        for player, card in zip(players, rng.sample(cards, len(cards)), strict=True):
            player.card, player.role_id, player.spent = card
    if state.rules.mystery_deal:
        # One more role was left out.
        for player in rng.sample(hidden := groups.get(None, []), min(1, len(hidden))):
            if not (player.role.wolf or state.centre):
                player.card = player.role_id = RULESETS[state.ruleset].plain.id
    state.seed += 1
    state.charmed = ()
    return Game(state)


@settings(SEEDED, max_examples=120)
@given(games(), st.integers(0, 2**32).map(Random))
def test_a_night_looks_the_same_whoever_holds_what_and_whatever_they_do(game, rng):
    while not game.over:
        if game.step.needs.begins_a_round:
            twin = with_other_secrets(game, rng)
            while game.step.phase is Phase.NIGHT:
                view = game.public_view()
                for each in (game, twin):
                    take_turns(each, seats(game), rng)
                    assert (each.public_view(), each.settled) == (view, False)
                assert twin.call_follows() == game.call_follows()
                game.advance()
                twin.advance()
            assert twin.step.phase is Phase.DAWN
            out = game.public_view().result.out
            if twin.public_view().result.out == out and (
                not out or game.state.rules.reveal == "none"
            ):
                assert twin.public_view() == game.public_view()
        take_turns(game, seats(game), rng)
        game.advance()


@settings(SEEDED, max_examples=60)
@given(games(), st.integers(0, 2**32).map(Random))
def test_a_seat_knows_only_what_its_role_may(game, rng):
    been = {seat: set() for seat in seats(game)}
    while not game.over:
        take_turns(game, seats(game), rng)
        roles = {seat: game.seat_view(seat).role for seat in seats(game)}
        for seat, role in roles.items():
            been[seat].add(role)
        wolves = {seat for seat, role in roles.items() if role in WOLVES}
        dealt_wolves = {player.seat for player in game.state.players if player.card in WOLVES}
        public, state = game.public_view(), game.state
        for seat, role in roles.items():
            me, shown = game.seat_view(seat), public.seats[seat - 1]
            if role in (*WOLVES, "minion"):
                assert dealt_wolves - {seat} <= set(me.knows) <= wolves - {seat}
            else:
                masons = {n for n in roles if role == "mason" and role in been[n]}
                assert set(me.knows) == masons - {seat}
            assert not me.spectacle or me.all_roles
            assert not me.guessing or not shown.alive
            assert not me.seen or been[seat] & {"seer", "detective"}
            assert not me.picks or role in WOLVES
            assert not me.all_roles or (state.rules.dead_see_all and not shown.alive)
            if me.prompt and public.step.phase is Phase.NIGHT:
                verb = me.prompt.choices[0].verb
                mine = game.night_plan.actions_of(state.at(seat).role)
                assert verb == "suspect" or any(verb in action.verbs for action in mine)
                call = public.step.call
                assert public.step.wave or role == call or {role, call} <= WOLVES
            for fact in (*me.notes, *me.told, *me.fine_print, *me.learnt_tonight):
                assert been[seat] & {*MAY_BE_TOLD.get(fact.key, [role])}
                assert fact.key != "lover" or {seat, *fact.whom} == set(state.lovers)
                if fact.key == "charmed" and "piper" not in been[seat]:
                    assert state.rules.tell_charmed
                    assert seat in state.charmed
            by_death = not shown.alive and (state.rules.reveal == "role" or role == "hunter")
            blamed = role == "scapegoat" and (not shown.alive or seat == state.condemned)
            assert shown.role is None or by_death or blamed or not shown.has_ballot
            assert (
                shown.side is None
                or shown.role
                or (not shown.alive and state.rules.reveal == "side")
            )
            assert shown.won is None
        game.advance()

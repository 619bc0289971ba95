"""The whole truth, once the game is over."""

import pytest

from custom_components.werewolf.game.errors import RefusedError
from custom_components.werewolf.game.facts import Fact

from .tables import deal, go_to, vote_out


def told(facts):
    """Each fact as its key, followed by whatever else it has."""
    return [(f.key, *f.who, *f.whom, *filter(None, (f.term, f.count))) for f in facts]


def test_there_is_no_recap_before_the_end():
    game = deal("werewolf", 5)
    go_to(game, "vote")
    with pytest.raises(RefusedError, match="no_recap"):
        game.recap()


def test_every_choice_save_and_cause_of_death_is_told():
    game = deal(
        "werewolf white_wolf serial_killer witch bodyguard elder seer raven piper hunter "
        "cupid idiot",
        14,
    )
    go_to(game, "call.cupid", (11, "link", 13, 14))
    go_to(game, "call.werewolf", (1, "attack", 6))
    go_to(game, "call.seer", (7, "inspect", 2))
    go_to(game, "call.raven", (8, "mark", 12))
    go_to(game, "call.piper", (9, "charm", 1, 2))
    vote_out(game, 12)
    go_to(game, "call.bodyguard", (5, "protect", 3))
    go_to(game, "call.werewolf", (1, "attack", 3))
    go_to(game, "call.white_wolf", (2, "betray", 1))
    go_to(game, "call.serial_killer", (3, "stab", 13))
    go_to(game, "call.witch", (4, "poison", 10))
    go_to(game, "shot", (10, "shoot", 3))
    go_to(game, "call.bodyguard", (5, "protect", 4))
    go_to(game, "call.werewolf", (2, "attack", 4))
    go_to(game, "call.werewolf", (2, "attack", 7))
    go_to(game, "call.witch", (4, "heal", 7))
    go_to(game, "discussion")
    game.remove(2)

    first, second, third, fourth = game.recap().rounds
    assert told(first.night) == [
        ("link", 11, 13, 14),
        ("attack", 1, 6),
        ("saw_wolf", 7, 2),
        ("mark", 8, 12),
        ("charm", 9, 1, 2),
        ("stopped.spare_life", 6),
        ("nobody_died",),
    ]
    assert told(first.day) == [
        ("mark_counts", 12),
        ("ballots.vote", *range(1, 15), 12, 16),
        ("pardoned", 12),
    ]
    assert told(second.night)[5:] == [
        ("stopped.immune", 3),
        ("died.betray", 1, "werewolf"),
        ("died.poison", 10, "hunter"),
        ("died.stab", 13, "villager"),
        ("died.grief", 14, "villager"),
        ("shoots", 10, 3),
        ("died.shoot", 3, "serial_killer"),
    ]
    assert told(second.day) == [
        ("ballots.abstain", 2, 4, 5, 6, 7, 8, 9, 11, 8),
        ("abstains_win", 8),
    ]
    assert Fact("stopped.protect", whom=(4,)) in third.night
    assert Fact("stopped.heal", whom=(7,)) in fourth.night
    assert (fourth.round, told(fourth.day)) == (4, [("died.left", 2, "white_wolf")])
    assert all(seat.role for seat in game.public_view().seats)


def test_random_draws_are_told():
    game = deal("werewolf werewolf cupid", 4, seed=1)
    go_to(game, "call.werewolf", (1, "attack", 3), (2, "attack", 4))
    go_to(game, "dawn")
    game.advance()
    recap = game.recap()
    link, _, _, draw, death, *_ = recap.rounds[0].night
    assert (link.key, len(link.whom)) == ("link_drawn", 2)
    assert draw.key == "victim_drawn"
    assert (death.key, death.who) == ("died.attack", draw.whom)
    assert (recap.ruleset, recap.roles) == (
        "werewolf",
        ("werewolf", "werewolf", "cupid", "villager"),
    )


def test_a_mafia_day_is_told():
    game = deal("mafioso detective", 5, lawyer=True)
    go_to(game, "call.detective", (2, "inspect", 3))
    go_to(game, "floor", (1, "accuse", 2))
    go_to(game, "lapsed")
    for verb in ("innocent", "guilty"):
        go_to(game, "floor_again", (2, "accuse", 1))
        go_to(game, "accused", (3, "second"))
        go_to(game, "seconded", (1, "appoint", 4))
        go_to(game, "ballot", (2, verb), (3, verb), (4, verb))
    go_to(game, "convicted")
    assert game.step.cues == (Fact("convicted", (1,), count=3),)
    game.advance()
    (only,) = game.recap().rounds
    hearing = [("accuse", 2, 1), ("second", 3), ("appoint", 1, 4)]
    assert told(only.night) == [("saw_no_wolf", 2, 3), ("nobody_died",)]
    assert told(only.day) == [
        *[("accuse", 1, 2), ("lapsed", 2)],
        *[*hearing, ("total.guilty",), ("ballots.innocent", 2, 3, 4, 3), ("acquitted", 1)],
        *[
            *hearing,
            ("ballots.guilty", 2, 3, 4, 3),
            ("total.innocent",),
            ("died.vote", 1, "mafioso"),
        ],
    ]

"""The spoken ending and the remarks say only what is so, and the teaching says what is needed."""

from random import Random
import re

import pytest

from custom_components.werewolf.bots.driver import Bots
from custom_components.werewolf.game.engine import Game
from custom_components.werewolf.game.needs import Reveals
from custom_components.werewolf.game.role import ROLES
from custom_components.werewolf.game.settings import Settings
from custom_components.werewolf.history.awards import awards
from custom_components.werewolf.narration import ending, story
from custom_components.werewolf.narration.line import Line
from custom_components.werewolf.narration.memory import LastGame, Memory, Past
from custom_components.werewolf.narration.script import Script
from tests.game.tables import deal, go_to, vote_out

from .test_wording import NAMES, WORDS

EN = WORDS["en"]
DEALS = [
    {"roles": ["seer", "witch", "bodyguard", "cupid", "cursed", "tanner"]},
    {"roles": ["seer", "raven", "idiot"], "sheriff": True, "runoff": True},
    {"roles": ["raven"], "sheriff": True, "ballots": "secret"},
    {"ruleset": "mafia", "detective_eliminates": False},
    {"ruleset": "single_night"},
]


def told(game, memory=None):
    recap = game.recap()
    facts = ending.facts(recap, awards(recap), memory or Memory())
    return [Line((fact,), NAMES, recap.ruleset).caption(EN) for fact in facts]


def test_a_village_win_is_told_with_the_find_and_the_save():
    game = deal("werewolf seer bodyguard", 6)
    go_to(game, "call.bodyguard", (3, "protect", 4))
    go_to(game, "call.werewolf", (1, "attack", 4))
    go_to(game, "call.seer", (2, "inspect", 1))
    vote_out(game, 1)
    go_to(game, "over.village")
    memory = Memory([Past(), Past(5, 3, 2), Past(2, 1, 1)])
    assert told(game, memory) == [
        "The wolf was A.",
        "On night 1, B saw through A.",
        "On night 1, they came for D, but C got there first.",
        "The sharpest voter was B.",
        "The luckiest escape belongs to D.",
        "That makes 3 wins in a row for B.",
    ]


def test_a_wolves_win_is_told_with_the_vote_that_missed_and_not_a_look_that_came_too_late():
    game = deal("werewolf seer", 4)
    go_to(game, "vote", (1, "vote", 3), (4, "vote", 3), (3, "vote", 1))
    go_to(game, "call.werewolf", (1, "attack", 4))
    go_to(game, "call.seer", (2, "inspect", 1))
    go_to(game, "over.wolves")
    assert told(game)[:3] == [
        "The wolf was A.",
        "On day 1, you nearly had A. There was one vote in it.",
        "On day 1, you voted out C, who was on your side all along.",
    ]


def check_against_the_count(fact, view):
    result = view.result
    heard = {count.seat or count.verb: count.votes for count in result.tally if count.votes}
    against = {move.seat: move.targets for move in result.ballots}
    if fact.key == "story.unanimous":
        assert len(heard) == 1
    elif fact.key == "story.all_but_one":
        others = {(m.verb, m.targets) for m in result.ballots if m.seat != fact.who[0]}
        assert others in ({("vote", fact.who)}, {("revote", fact.who)}, {("guilty", ())})
    elif fact.key == "story.close":
        assert heard[fact.who[0]] == max(heard.values()) == heard[fact.whom[0]] + 1
    else:
        one, other = fact.who
        assert (against[one], against[other], one != other) == ((other,), (one,), True)


def test_every_remark_fits_the_count_and_every_ending_its_game_in_every_language():
    made = set()
    for seed in range(90):
        rng, settings = Random(seed), Settings().changed(DEALS[seed % len(DEALS)])
        game, words = Game.shuffled(settings, 8, rng), list(WORDS.values())[seed % len(WORDS)]
        bots = Bots(game, range(1, 9), rng)
        while not game.over:
            view = game.public_view()
            if view.step.needs.reveals is Reveals.COUNT:
                for fact in story.after_the_count(view, Memory()):
                    check_against_the_count(fact, view)
                    made.add(fact.key)
            if seed % 2 and view.step.phase == "vote":
                # People also vote for themselves, and all alike, which bots do not.
                for seat in game.asked():
                    choice = game.prompt(seat).choices[0]
                    game.act(
                        seat,
                        choice.verb,
                        (rng.choice(choice.targets[: 1 + seed % 3]),) if choice.max else (),
                    )
                game.advance()
            else:
                bots.play_step()
        recap = game.recap()
        facts = ending.facts(recap, awards(recap), Memory())
        made |= {fact.key for fact in facts}
        assert facts[0].who == tuple(n for n, r in enumerate(recap.roles, 1) if ROLES[r].wolf)
        for fact in facts:
            assert not set(fact.who) & set(fact.whom), fact
            assert f"narration.{fact.key}" in words.entries
            text = Line((fact,), NAMES, recap.ruleset).caption(words)
            assert all(re.search(rf"\b{NAMES[n - 1]}\b", text) for n in (*fact.who, *fact.whom))
            assert not re.search(r"None|  | [,.]", text), text
    assert made >= {f"story.{k}" for k in ("unanimous", "all_but_one", "close", "each_other")}
    assert made >= {f"ending.{k}" for k in ("found", "knew", "saved", "caught", "turned", "lovers")}


@pytest.mark.parametrize(
    ("people", "last", "keys"),
    [
        ([Past(), Past()], None, []),
        ([Past(), Past(4), None], None, ["newcomers"]),
        ([Past(9, 5, 2), Past(4)], None, ["round_number", "streak"]),
        ([Past(1)], LastGame("wolves", 2, (1,), (), ()), ["run.wolves", "last_wolves"]),
        ([Past(1)], LastGame("tanner", 2, (), (), ()), []),
    ],
)
def test_the_deal_remembers_the_groups_record(people, last, keys):
    facts = story.at_the_deal(Memory(people, last))
    assert [fact.key.removeprefix("story.") for fact in facts] == keys


def dealt(*, teaching, met=(), **changes):
    settings = Settings().changed({"roles": ["seer", "tanner", "elder"], **changes})
    memory = Memory(roles_met=frozenset(met))
    script = Script(settings, NAMES, settings.cards(8), 0, 0, teaching, memory=memory)
    return " ".join(line.caption(EN) for line in script.ahead())


def test_the_teaching_says_how_each_side_wins():
    assert "The wolves win once there are as many" in dealt(teaching=True)
    assert "The Tanner wins alone" in dealt(teaching=True)
    assert "nobody else is left" in dealt(teaching=True, play_to_the_end=True)
    assert " win" not in dealt(teaching=False)


def test_a_role_that_is_new_to_the_table_is_explained_once():
    assert dealt(teaching=False, met=["seer", "tanner"]).count("is new to this table") == 1
    assert "The Elder is new" in dealt(teaching=False, met=["seer", "tanner"])
    assert "is new" not in dealt(teaching=False) + dealt(teaching=True)
    assert dealt(teaching=True, quick_night=True).count("is new") == 1

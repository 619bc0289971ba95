"""The host's settings, and the waits that follow from them."""

from dataclasses import asdict

import pytest

from custom_components.werewolf.game.errors import RefusedError
from custom_components.werewolf.game.house_rules import HouseRules
from custom_components.werewolf.game.needs import Length
from custom_components.werewolf.game.own_cards import OwnCard
from custom_components.werewolf.game.role import Side
from custom_components.werewolf.game.rule_groups import GROUPS, bearing_on
from custom_components.werewolf.game.rulesets import MAFIA, WEREWOLF
from custom_components.werewolf.game.settings import Settings
from custom_components.werewolf.game.step_kinds import StepKind


def test_every_wait_has_its_length():
    settings = Settings(call_seconds=20, discussion_seconds=100, vote_seconds=45)
    called = [kind for kind in StepKind if not kind.needs.in_plain_sight]
    assert {kind.wait: settings.seconds(kind.needs.length, 0.8) for kind in called} == {
        **dict.fromkeys(("none", "ready", "floor")),
        **dict.fromkeys(("call", "look", "second", "words", "decision"), 20),
        **dict.fromkeys(("shot", "speech"), 40),
        "read": 8,
        "vote": 45,
        "discussion": 80,
    }
    assert settings.seconds(Length.DISCUSSION, 0.2) == 50
    assert settings.changed({"untimed_discussion": True}).seconds(Length.DISCUSSION) is None
    assert Settings(call_seconds=3).seconds(Length.READING) == 3


def test_only_the_cards_make_another_deal():
    settings = Settings()
    assert settings.changed({"vote_seconds": 9, "reveal": "side"}).deal == settings.deal
    for change in ({"roles": ["witch"]}, {"werewolves": 3}, {"ruleset": "mafia"}):
        assert settings.changed(change).deal != settings.deal


def test_changes_go_by_the_actions_names_and_each_ruleset_keeps_its_roles():
    changes = {"roles": ["witch", "seer"], "reveal": "side", "lawyer": True, "vote_seconds": 9}
    settings = Settings().changed(changes)
    assert settings.flat().items() >= {**changes, "roles": ["seer", "witch"]}.items()
    mafia = settings.changed({"ruleset": "mafia"})
    assert mafia.roles == ("detective", "doctor")
    assert mafia.changed({"ruleset": "werewolf"}) == settings
    with pytest.raises(RefusedError, match="unknown_role"):
        mafia.changed({"roles": ["witch"]})


def test_a_table_that_cannot_be_dealt_to_has_an_empty_deck():
    assert Settings().deck(5) == ("werewolf", "seer", "bodyguard", "villager", "villager")
    assert Settings().deck(3) == ()


def test_a_ruleset_is_offered_only_the_house_rules_that_matter_to_it():
    werewolf, mafia = set(WEREWOLF.house_rules), set(MAFIA.house_rules)
    assert mafia - werewolf == {"detective_eliminates"}
    assert {"sheriff", "both_potions", "accusations"} <= werewolf - mafia
    grouped = [rule for group in GROUPS.values() for rule in group]
    assert sorted(grouped) == sorted(werewolf | mafia) == sorted(asdict(HouseRules()))


def test_a_rule_bears_on_a_deal_only_if_its_role_or_its_kind_of_day_is_in_it():
    def bearing(ruleset, cards, **rules):
        some = {"both_potions", "loyal_lovers", "cupid_wins", "runoff", "lawyer"}
        return some.intersection(bearing_on(ruleset, HouseRules(**rules), cards))

    assert bearing(WEREWOLF, ["seer"]) == {"runoff"}
    assert bearing(WEREWOLF, ["witch", "cupid"]) == {
        "runoff",
        "both_potions",
        "loyal_lovers",
        "cupid_wins",
    }
    assert bearing(WEREWOLF, ["cupid"], accusations=True) == {"lawyer", "cupid_wins"}
    assert bearing(MAFIA, []) == {"lawyer"}


def test_a_saved_deal_is_taken_over_without_the_cards_that_are_gone():
    baker = Settings().with_card("Baker", OwnCard("Baker", "", "key", Side.VILLAGE))
    saved = baker.changed({"roles": ["seer", "baker"], "vote_seconds": 50})
    assert baker.changed(baker.taking_over(saved)) == saved
    assert Settings().taking_over(saved) == saved.flat() | {"roles": ["seer"]}


def test_a_shared_screen_goes_round_where_everyone_reads_or_votes():
    passed_round = {kind for kind in StepKind if kind.needs.takes_a_turn_each}
    assert passed_round == {StepKind.DEAL, StepKind.CHECK_CARD, StepKind.LOOK, StepKind.VOTE} | {
        kind for kind in StepKind if kind.needs.in_plain_sight
    }


@pytest.mark.parametrize(
    "changes",
    [
        {"roles": ["thief", "white_wolf", "mason"], "werewolves": 3, "sheriff": True},
        {"ruleset": "mafia", "roles": ["godfather", "detective"]},
        {"ruleset": "single_night"},
    ],
)
def test_the_settings_of_a_deal_can_be_told_from_its_cards(changes):
    settings = Settings().changed(changes)
    again = Settings.dealing(settings.ruleset, settings.cards(9), settings.rules)
    assert (again.cards(9), again.rules) == (settings.cards(9), settings.rules)

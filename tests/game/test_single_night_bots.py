"""Bots in Single Night claim, lie, follow swaps and change their minds, from their own view."""

from random import Random

from custom_components.werewolf.bots.driver import Bots
from custom_components.werewolf.bots.simulation import Simulation
from custom_components.werewolf.game.house_rules import Ballots
from custom_components.werewolf.game.settings import Settings

from .tables import go_to
from .test_single_night import claim, deal


def talk(game, bots):
    return [said for turn in bots.conversation() for said in turn]


def votes(game, bots):
    go_to(game, "vote")
    bots.take_turns()
    return {move.seat: move.targets[0] for move in game.state.moves}


def test_the_seer_tells_what_she_saw_the_wolf_lies_and_the_village_finds_him():
    for seed in range(10):
        game = deal("werewolf seer villager robber", "werewolf villager troublemaker")
        go_to(game, "call.seer", (2, "inspect", 1))
        go_to(game, "discussion")
        bots = Bots(game, (1, 2, 3, 4), Random(seed))
        claims = {said.seat: said for said in talk(game, bots) if said.role}
        assert (claims[2].role, claims[2].targets, claims[2].cards) == ("seer", (1,), ("werewolf",))
        assert votes(game, bots)[2] == 1
        assert next(said for said in game.state.statements if said.seat == 1).role != "werewolf"


def test_a_wolf_who_hears_of_a_swap_confesses_and_the_votes_follow_the_card():
    game = deal("werewolf seer villager troublemaker", "werewolf villager robber")
    go_to(game, "call.seer", (2, "inspect", 1))
    go_to(game, "discussion")
    bots = Bots(game, (1, 2), Random(0))
    claim(game, 3, "claim", role="villager")
    talk(game, bots)
    assert game.state.at(1).claim != "werewolf"
    assert [said.targets for said in game.state.statements if said.seat == 2][-1] == (1,)

    # It never happened, and the bots cannot know that.
    claim(game, 4, "swap", 1, 3, role="troublemaker")
    talk(game, bots)
    assert game.state.at(1).claim == "werewolf"
    assert [said.targets for said in game.state.statements if said.seat == 2][-1] == (3,)
    assert votes(game, bots) == {1: 3, 2: 3}


def test_a_troublemaker_sees_through_an_insomniac_who_has_not_noticed_the_swap():
    game = deal("troublemaker werewolf villager villager", "insomniac werewolf seer")
    go_to(game, "call.troublemaker", (1, "swap", 2, 3))
    go_to(game, "discussion")
    claim(game, 2, "wake", role="insomniac", cards=("insomniac",))
    for seat in (3, 4):
        claim(game, seat, "claim", role="villager")
    assert votes(game, Bots(game, (1,), Random(0))) == {1: 3}


def test_a_robber_who_has_taken_a_wolf_hides_it():
    game = deal("werewolf robber villager", "werewolf villager seer")
    go_to(game, "call.robber", (2, "rob", 1))
    go_to(game, "discussion")
    said, *_ = talk(game, Bots(game, (2,), Random(0)))
    assert (said.verb, said.targets) == ("rob", (1,))
    assert said.cards != ("werewolf",)


def test_bots_who_have_seen_both_wolves_in_the_centre_vote_round_the_table():
    game = deal("seer villager robber", "werewolf werewolf troublemaker")
    go_to(game, "call.seer", (1, "peek", 1, 2))
    go_to(game, "discussion")
    bots = Bots(game, (1,), Random(0))
    assert [said.verb for said in talk(game, bots)] == ["peek"]
    assert votes(game, bots) == {1: 2}


def test_a_bot_changes_its_vote_when_live_ballots_show_where_the_table_is_going():
    game = deal("villager villager villager werewolf", "werewolf seer robber", ballots=Ballots.LIVE)
    bots = Bots(game, (1,), Random(0))
    first = votes(game, bots)[1]
    target, voter = (seat for seat in (2, 3, 4) if seat != first)
    game.act(voter, "vote", (target,))
    bots.think_again()
    assert game.seat_view(1).choice.targets == (target,)


def test_the_meter_finds_the_default_deal_open_and_about_ten_minutes_long():
    simulation = Simulation(Settings().changed({"ruleset": "single_night"}), 5)
    simulation.play(80)
    assert 0.35 < simulation.good_share() < 0.7
    assert 6 <= simulation.estimate()["minutes"] <= 12

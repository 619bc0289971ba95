"""The roles that take, turn or take over, and the help with choosing, in a whole home."""

import asyncio
from unittest.mock import patch

import pytest

from custom_components.werewolf.bots.simulation import Simulation
from custom_components.werewolf.game.settings import Settings

from .home import TALKING, refused
from .test_phones import choice, reply, shown
from .test_quick_night import act
from .test_secrecy import Observer

CAST = ["thief", "wolf_hound", "wolf_father", "big_bad_wolf", "sorcerer", "knight", "witch"]
CAST += ["apprentice_seer", "villager", "villager"]
CENTRE = ["seer", "villager"]
WAVES = {"thief": 1, "wolf_hound": 2, "werewolf": 3, "sorcerer": 3}


async def until_asked(home, role, *, quick):
    await home.until(**{"wave": WAVES.get(role, 4)} if quick else {"call": role}, clock=True)


@pytest.mark.parametrize("quick", [False, True])
async def test_a_take_a_howl_and_an_infection_show_nowhere(home, quick):
    speaker, lamp = await home.speaker(), await home.lamp()
    await home.voice(speaker, lights=[lamp.entity_id], style="brief")
    phones = await home.seat_phones(9)
    villager, tv = await home.join("Xia"), await home.watch()
    lobby = "custom_components.werewolf.moderator.lobby.lobby.new_code"
    game = "custom_components.werewolf.moderator.play.current_game.new_token"
    moves = {"thief": (1, "take", 1), "wolf_hound": (2, "howl"), "werewolf": (3, "attack", 9)}
    moves |= {"wolf_father": (3, "infect", 9)}
    reports = []
    for busy in (True, False):
        with patch(lobby, return_value="SAMECODE"), patch(game, return_value="same"):
            await home.do("new_game")
            await home.deal(CAST, CENTRE, quick_night=quick, call_seconds=4, play_to_the_end=True)
        await asyncio.sleep(100)
        observer = Observer(home, speaker, lamp, phones, [tv, villager])
        await home.do("advance")
        for role, move in moves.items():
            await until_asked(home, role, quick=quick)
            if busy:
                await act(home, *move)
        await home.until(**TALKING)
        reports.append(observer.report())
        roles = [home.seat(seat).view.role for seat in (1, 2, 9)]
        assert roles == (["seer", "werewolf", "werewolf"] if busy else [*CAST[:2], "villager"])
        assert ("Your role: Werewolf" in shown(phones[8]).text) == busy
        await home.do("end_game")
        await asyncio.sleep(100)
    for kind, first in reports[0].items():
        assert len(str(first)) > 100
        assert first == reports[1][kind], kind


@pytest.mark.parametrize("quick", [False, True])
async def test_each_new_choice_is_made_from_a_notification_and_survives_a_restart(home, quick):
    thief, hound, father, big_bad, sorcerer, _, witch, *_ = await home.seat_phones(10)
    await home.deal(CAST, CENTRE, quick_night=quick, both_potions=True, play_to_the_end=True)
    await home.do("advance")
    replies = [
        ("thief", thief, "Centre card 1: Seer.", "Take centre 1", "1"),
        ("wolf_hound", hound, "You become a Werewolf", "Howl", "howl"),
        ("werewolf", father, "Bo and Di", None, "Ida"),
        ("wolf_father", father, "The pack's victim is Ida.", "Infect Ida", "infect"),
        ("big_bad_wolf", big_bad, "a second victim", "Maul Flo", "maul flo"),
        ("witch", witch, "You may do both", None, "heal Ida and poison Jo"),
    ]
    replies.insert(3 if quick else 6, ("sorcerer", sorcerer, "if they are a Seer", None, "Ann"))
    for role, phone, asked, button, typed in replies:
        await until_asked(home, role, quick=quick)
        assert asked in shown(phone).text
        if button and not quick:
            await phone.tap(shown(phone), button)
        else:
            box = next(each["title"] for each in shown(phone).buttons if "behavior" in each)
            await reply(home, phone, typed, box)
    await home.reload()
    await home.do("resume")
    await home.until(**TALKING)
    assert home.table["result"]["text"] == "Flo and Jo died in the night."
    assert "Ann is a Seer." in shown(sorcerer).text
    assert "Your role: Seer" in shown(thief).text
    await home.until(phase="dawn", round=2, telling=None)
    assert home.table["result"]["text"] == "Bo died in the night."
    assert (choice(home, 8), home.seat(8).view.role) == (None, "seer")


async def test_a_ballots_list_on_the_lock_screen_does_not_show_whom_a_lover_spares(home):
    wolf, _, other, *_ = await home.seat_phones(5)
    await home.night(["werewolf", "cupid", "villager", "villager", "villager"], loyal_lovers=True)
    await home.until(call="cupid", clock=True)
    await act(home, 2, "link", 1, 4)
    await home.until(**TALKING)
    await home.do("advance")
    await home.until(phase="vote", clock=True)
    assert shown(wolf).text == shown(other).text
    await reply(home, wolf, "Di")
    assert choice(home, 1) is None


async def test_a_day_of_accusations_is_told_in_the_villages_words(home):
    await home.set_options(style="brief")
    await home.seat_guests(5)
    await home.night(["werewolf", "idiot", *["villager"] * 3], accusations=True)
    await home.until(wait="floor")
    await act(home, 1, "accuse", 2)
    await home.until(wait="second")
    await act(home, 3, "second")
    await home.until(phase="vote", clock=True)
    for seat in (1, 3, 4):
        await act(home, seat, "guilty")
    await home.until(scene="react")
    assert home.table["result"]["text"].startswith("Bo is found guilty. But Bo is the Idiot")
    assert home.table["rules_told"] == [
        "A death shows: Nothing",
        "Ballots: Shown at the close",
        "By day, players accuse and then vote guilty or innocent",
    ]


async def test_the_picker_is_told_what_stands_in_a_roles_way_and_which_rules_matter(home):
    await home.seat_guests(6)
    await home.do("configure", roles=["wolf_father", "witch", "raven"], accusations=True)
    with refused("no_vote_to_mark", "The Raven cannot be dealt with accusations"):
        await home.do("start_game")
    assert "The Raven cannot" in (await home.desk())["obstacles"]["raven"]
    await home.do("switch.turn_off", entity_id="switch.werewolf_deal_raven")
    desk = await home.desk()
    assert desk["obstacles"].keys() == {"raven", "scapegoat", "white_wolf", "big_bad_wolf"}
    assert desk["rule_groups"]["roles"] == ["both_potions", "blind_witch"]
    assert {"runoff", "cupid_wins"} <= set(desk["rule_groups"]["idle"])
    assert home.state("switch.werewolf_accusations") == "on"


async def test_a_surprise_is_fair_and_avoids_the_roles_that_the_table_has_met(home):
    met = ["hunter", "witch", "bodyguard"]
    await home.seat_guests(6)
    await home.deal(["werewolf", "seer", *met, "villager"])
    await home.do("remove_player", name="Ann")
    await home.until(phase="over")
    await home.do("new_game")
    assert home.runtime.history.records.roles_met(["bo"]).keys() == {
        "werewolf",
        "seer",
        "villager",
        *met,
    }
    assert not home.runtime.history.records.roles_met(["Stranger"])
    deal = await home.get("surprise_deal")
    assert set(deal["roles"]) > {"seer"}
    assert not set(deal["roles"]) & set(met)
    assert set(deal["roles"]) <= set(home.table["roles"])
    trial = Simulation(Settings().changed(deal), 5)
    trial.play(200)
    assert (trial.unfairness() < 0.15, trial.lone_winner()) == (True, None)

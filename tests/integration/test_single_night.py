"""Single Night in a whole home, through each of its doors."""

import asyncio
from datetime import timedelta
from unittest.mock import patch

from homeassistant.util import dt as dt_util
import pytest

from .home import TALKING, refused
from .test_phones import reply, shown
from .test_quick_night import act
from .test_secrecy import Observer

SEATS = ["werewolf", "seer", "robber", "troublemaker", "drunk"]
CENTRE = ["werewolf", "villager", "insomniac"]
THREE = ["werewolf", "seer", "robber"]


async def night(home, roles=SEATS, centre=CENTRE, **settings):
    await home.deal_one_night(roles, centre, **settings)
    await home.do("advance")
    await home.until(phase="night")


async def vote(home, *ballots):
    await home.until(**TALKING)
    await home.do("advance")
    await home.until(phase="vote", clock=True)
    for voter, target in ballots:
        await act(home, voter, "vote", target)


async def test_three_guests_play_a_game_that_is_spoken_replayed_and_scored(home):
    await home.voice(await home.speaker())
    ann, bo, _ = await home.seat_guests(3)
    tv = await home.watch()
    assert (await home.desk())["offered_game"]["preset"] == "single_night_first_game"
    await night(home, THREE)
    assert (await home.desk())["offered_game"] is None
    await home.until(call="seer", clock=True)
    prompt = bo.view["me"]["prompt"]
    assert [(c["verb"], c.get("of")) for c in prompt["choices"]] == [
        ("inspect", None),
        ("peek", "centre"),
        ("pass", None),
    ]
    error = await bo.ask("act", prompt=prompt["id"], verb="peek", targets=[1, 4])
    assert (error["code"], "none twice: 1, 2, 3" in error["message"]) == ("illegal_target", True)
    await bo.ask("act", prompt=prompt["id"], verb="peek", targets=[1, 2])
    assert bo.view["me"]["told"] == ["You looked at centre cards 1 and 2: Werewolf and Villager."]
    await home.until(call="robber", clock=True)
    await act(home, 3, "rob", 1)
    await home.until(**TALKING)
    assert (ann.view["me"]["role"], bo.view["me"]["centre"]) == (
        "werewolf",
        ["werewolf", "villager", None],
    )

    lines = len(home.lines)
    await ann.ask("say", verb="inspect", role="seer", targets=[3], cards=["robber"])
    await bo.ask("say", verb="claim", role="seer")
    await asyncio.sleep(10)
    assert home.lines[lines:] == []
    assert home.hass.states.get("sensor.werewolf_board").attributes["lines"][-3:] == [
        "Ann says: I was the Seer, and I looked at what Cy had. I saw: Robber.",
        "Bo claims the Seer card.",
        "2 players claim Seer, and the deck has only 1.",
    ]
    await vote(home, (1, 3), (2, 3), (3, 1))
    seen = len(tv.frames)
    await home.until(phase="over")
    showdown = home.lines[-7:-1]
    assert showdown == [
        "Bo woke as the Seer, and looked at centre cards 1 and 2.",
        "Cy woke as the Robber, and swapped cards with Ann.",
        "That leaves the centre, with Werewolf, Villager and Insomniac.",
        "Ann ended up with the Robber card.",
        "Bo still has the Seer card.",
        "Cy ended up with the Werewolf card.",
    ]
    await asyncio.sleep(40)
    assert "When morning came, the wolf was Cy." in home.lines
    # Whatever the TV shows for the first time, it shows with the words that say it.
    news = {}
    for table in (frame["table"] for frame in tv.frames[seen:] if "table" in frame):
        cards = [*table["centre"], *(seat["role"] for seat in table["seats"])]
        news.setdefault(len(table["replay"]) + sum(map(bool, cards)), table["caption"])
    assert list(news.values())[1:] == showdown

    recap = await home.get("get_recap")
    assert (recap["ruleset"], recap["winners"]) == ("single_night", ["Ann", "Bo"])
    assert recap["roles"] == {"Ann": "robber", "Bo": "seer", "Cy": "werewolf"}
    assert "Cy (Robber) swapped cards with Ann, and took: Werewolf." in [
        fact["text"] for fact in recap["rounds"][0]["night"]
    ]
    assert [(each["name"], each["wins"]) for each in tv.view["score"]] == [
        ("Ann", 1),
        ("Bo", 1),
        ("Cy", 0),
    ]


async def test_one_tap_deals_the_next_round_and_the_score_runs_for_the_evening(home):
    await home.do("new_game", ruleset="single_night", quick_night=True, call_seconds=3)
    await home.do("fill_with_bots", players=4)
    tv = await home.watch()

    async def play():
        await home.do("button.press", entity_id="button.werewolf_next_round")
        assert home.table["phase"] == "deal"
        with refused("game_running"):
            await home.do("next_round")
        await home.until(phase="over")
        return {each["games"] for each in tv.view["score"]}

    assert [await play(), await play()] == [{1}, {2}]
    games = (await home.get("get_history"))["games"]
    wins = {each["name"]: each["wins"] for each in tv.view["score"]}
    assert wins == {name: sum(name in game["winners"] for game in games) for name in wins}
    board = home.hass.states.get("sensor.werewolf_board").attributes
    assert (board["ranking_title"], len(board["ranking"])) == ("Tonight's score", 4)
    with patch.object(dt_util, "utcnow", return_value=dt_util.utcnow() + timedelta(hours=7)):
        assert await play() == {1}


async def test_a_next_round_that_cannot_be_dealt_changes_nothing(home):
    await home.seat_guests(3)
    await night(home, THREE, quick_night=True)
    await home.do("remove_player", name="Cy")
    await vote(home)
    await home.until(phase="over")
    with refused("too_few_players", "at least 3"):
        await home.do("next_round")
    assert (home.table["phase"], len(home.table["seats"])) == ("over", 3)


@pytest.mark.parametrize("quick", [False, True])
async def test_two_nights_that_differ_in_secrets_cannot_be_told_apart(home, quick):
    speaker, lamp = await home.speaker(), await home.lamp()
    await home.voice(speaker, lights=[lamp.entity_id], style="brief")
    phones = await home.seat_phones(4)
    villager, tv = await home.join("Xia"), await home.watch()
    lobby = "custom_components.werewolf.moderator.lobby.lobby.new_code"
    game = "custom_components.werewolf.moderator.play.current_game.new_token"
    moves = [(1, "peek", 1), (2, "inspect", 5), (3, "rob", 5), (4, "swap", 1, 5)]
    reports = []
    for roles, centre, busy in (
        ([*SEATS[:4], "villager"], ["werewolf", "drunk", "insomniac"], True),
        (["drunk", "werewolf", "werewolf", "insomniac", "villager"], SEATS[1:4], False),
    ):
        with patch(lobby, return_value="SAMECODE"), patch(game, return_value="same"):
            await home.do("new_game")
            await home.deal_one_night(roles, centre, quick_night=quick)
        await asyncio.sleep(100)
        observer = Observer(home, speaker, lamp, phones, [tv, villager])
        await home.do("advance")
        for role, move in zip(SEATS, moves, strict=False):
            await home.until(**{"wave": 1} if quick else {"call": role}, clock=True)
            if busy:
                await act(home, *move)
        await home.until(**TALKING)
        reports.append(observer.report())
        await home.do("end_game")
        await asyncio.sleep(100)
    for kind, first in reports[0].items():
        assert len(str(first)) > 100
        assert first == reports[1][kind], kind


async def test_a_called_night_is_played_with_buttons_and_typed_replies(home):
    wolf, seer, robber, troublemaker, drunk = phones = await home.seat_phones(5)
    await night(home)
    await home.until(call="werewolf", clock=True)
    assert "No other player was dealt a Werewolf." in shown(wolf).text
    await reply(home, wolf, "card 2", "Type a number")
    await home.until(call="werewolf", wait="read")
    assert "You looked at centre card 2: Villager." in shown(wolf).text
    await home.until(call="seer", clock=True)
    await seer.tap(shown(seer), "Look at centre 1 and 3")
    await home.until(call="robber", clock=True)
    await reply(home, robber, "take from Ann")
    await home.until(call="troublemaker", clock=True)
    await reply(home, troublemaker, "ann & bo")
    await home.until(call="drunk", clock=True)
    assert shown(drunk).titles == ["Take centre 1", "Take centre 2", "Take centre 3"]
    await drunk.tap(shown(drunk), "Take centre 3")
    await home.until(**TALKING)
    for phone, note in (
        (seer, "You looked at centre cards 1 and 3: Werewolf and Insomniac."),
        (robber, "You swapped cards with Ann, and took: Werewolf."),
        (troublemaker, "You swapped the cards of Ann and Bo, unseen."),
        (drunk, "You swapped your card for centre card 3, unseen."),
    ):
        assert (note in shown(phone).text, note in shown(phone).glance) == (True, False)
    await home.do("advance")
    await home.until(phase="vote", clock=True)
    assert shown(seer).titles == [f"Vote for {name}" for name in ("Ann", "Cy", "Di", "Ed")]
    await seer.tap(shown(seer), "Vote for Cy")
    await reply(home, wolf, "3")
    await home.until(scene="replay")
    sent = [len(phone.received) for phone in phones]
    await home.until(phase="over")
    assert [len(phone.received) - 1 for phone in phones] == sent
    assert "You have won!\nYou ended with this card: Seer." in shown(wolf).text


async def test_in_a_quick_night_every_phone_has_the_same_buttons_and_the_drunk_cannot_pass(home):
    wolf, seer, *_, drunk = phones = await home.seat_phones(5)
    await night(home, quick_night=True)
    await home.until(wave=1, clock=True)
    assert {tuple(shown(p).titles) for p in phones} == {("Open the list", "Type a name", "Pass")}
    await reply(home, wolf, "3")
    await reply(home, seer, "centre 2, 3")
    await drunk.tap(shown(drunk), "Pass")
    await asyncio.sleep(11)
    assert "That did not count." in shown(drunk).text
    await home.until(wait="look")
    assert "centre card 3: Insomniac." in shown(wolf).text
    assert "Villager and Insomniac." in shown(seer).text
    assert "chance swapped your card" in shown(drunk).text


async def test_a_restart_in_any_step_resumes_with_the_cards_where_they_were(home):
    await home.seat_guests(3)
    await home.deal_one_night(["werewolf", "drunk", "hunter"], CENTRE, call_seconds=2)
    moves = {"take": [(2, "take", 1)], "vote": [(1, "vote", 3), (2, "vote", 3), (3, "vote", 2)]}
    steps = []
    while not home.table["outcome"]:
        steps.append(step := home.table["step"])
        prompt = home.seat(2).prompt
        for move in moves.pop(prompt.choices[0].verb, ()) if prompt else ():
            await act(home, *move)
        await home.reload()
        if home.table["paused"]:
            await home.do("resume")
        while home.table["step"] == step or not home.table["open"]:
            if home.table["wait"] in ("ready", "discussion"):
                await home.do("advance")
            await asyncio.sleep(0.5)
    assert len(steps) > 15
    assert home.table["centre"] == ["drunk", "villager", "insomniac"]
    assert [(seat["role"], seat["won"]) for seat in home.table["seats"]] == [
        ("werewolf", False),
        ("werewolf", False),
        ("hunter", True),
    ]


async def test_the_presets_follow_the_table_and_the_meter_and_switches_know_the_game(home):
    await home.seat_guests(3)
    await home.do("configure", mystery_deal=True)
    await home.do("use_preset", preset="single_night_classic")
    assert (len(home.table["roles"]), home.table["rules"]["mystery_deal"]) == (6, False)
    assert [
        home.state(f"switch.werewolf_deal_{role}") for role in ("drunk", "tanner", "witch")
    ] == [
        "on",
        "off",
        "unavailable",
    ]
    await home.do("fill_with_bots", players=10)
    assert len(set(home.table["roles"])) == 11
    await home.do("fill_with_bots", players=11)
    for action in ("start_game", "suggest_deal"):
        with refused("too_many_players", "10 players at most"):
            await home.do(action)
    assert (await home.desk())["offered_game"] == {"ruleset": "werewolf", "preset": "first_game"}


async def test_an_own_card_that_is_older_than_the_role_of_its_name_is_kept_and_can_be_edited(home):
    await home.seat_guests(4)
    with patch("custom_components.werewolf.moderator.lobby.saved_deals.ROLES", ()):
        await home.do("save_card", name="Drunk")
    await home.do("save_card", name="Drunk", text="Slurs.")
    assert (await home.get("configure", roles=["drunk"]))["roles"] == ["village:Drunk"]
    both = await home.get("configure", ruleset="single_night", roles=["drunk", "Drunk"])
    assert both["roles"] == ["drunk", "village:Drunk"]

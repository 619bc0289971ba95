"""A table with bots, as the people at it see and hear it."""

import asyncio

import pytest

from .home import FIVE, TALKING, refused

SOLO = ["villager", *FIVE[:4]]
MAFIA = ["townsperson", "mafioso", "detective", "townsperson", "townsperson", "townsperson"]


async def alone(home, players=5):
    (ann,) = await home.seat_guests(1)
    await home.do("fill_with_bots", players=players)
    return ann


async def test_bots_speak_in_turn_and_are_then_done(home):
    ann, tv = await alone(home), await home.watch()
    await home.day(SOLO, peaceful_first_night=True)
    began = home.now
    await home.until(done=4)
    assert home.now - began < 25
    said = tv.table["statements"]
    assert {each["seat"] for each in said} == {2, 3, 4, 5}
    assert said == ann.table["statements"]
    assert all(any(each["text"] in line for line in home.lines) for each in said)
    # Each is shown as it is said, and no sooner.
    shown = 0
    for table in [frame["table"] for frame in tv.frames if frame["type"] == "view"]:
        assert all(each["text"] in table["caption"] for each in table["statements"][shown:])
        shown = len(table["statements"])

    await ann.ask("act", prompt=ann.me["prompt"]["id"], verb="done")
    await home.until(5, phase="vote")


async def test_the_vote_does_not_wait_for_bots_that_are_still_talking(home):
    ann = await alone(home, 12)
    await home.day([*SOLO, *["villager"] * 7], peaceful_first_night=True)
    await ann.act("done")
    await home.until(6, phase="vote")
    assert len({each["seat"] for each in home.table["statements"]}) == 11


async def test_a_person_makes_a_statement_and_the_bots_answer_it(home):
    ann = await alone(home)
    await home.night(SOLO, peaceful_first_night=True)
    assert ann.table["may_say"] == []
    assert (await ann.ask("say", verb="accuse", targets=[2]))["code"] == "no_prompt"
    await home.until(**TALKING, done=4)
    for _ in range(2):
        await ann.ask("say", verb="claim", role="bodyguard")
    await asyncio.sleep(15)
    assert home.lines.count("Ann claims the Bodyguard card.") == 1
    assert "Bot Cedar calls Ann a liar, and claims the Bodyguard card." in home.lines
    assert (await ann.ask("say", verb="claim", role=["seer"]))["code"] == "bad_field"
    await home.reload()
    assert [seat["claim"] for seat in home.table["seats"]][::3] == ["bodyguard"] * 2


async def test_without_bots_people_just_talk(home):
    ann, *_ = await home.seat_guests()
    await home.day()
    assert ann.table["may_say"] == []
    assert (await ann.ask("say", verb="accuse", targets=[2]))["code"] == "no_prompt"


async def test_in_mafia_no_bots_turn_is_waited_out(home):
    await alone(home, 6)
    await home.day(MAFIA, peaceful_first_night=True, trial=True, detective_eliminates=False)
    began = home.now
    await home.until(phase="vote")
    # In full, the floor, the comments and two speeches take 160 s, and that is before any lapse.
    assert home.now - began < 120


@pytest.mark.parametrize("moment", [{"call": "werewolf", "clock": True}, TALKING])
async def test_once_no_person_is_alive_the_host_can_skip_to_the_end(home, moment):
    await alone(home, 9)
    await home.day([*SOLO, *["villager"] * 4], peaceful_first_night=True)
    with refused("people_are_in"):
        await home.do("skip_to_end")
    await home.do("remove_player", name="Ann")
    await home.until(**moment)
    await home.do("skip_to_end")
    await asyncio.sleep(60)
    assert "The host skips to the end." in home.lines
    assert home.lines[-1].startswith("Well played")
    assert not home.table["eyes_closed"]
    assert (await home.get("get_recap"))["outcome"] == home.table["outcome"]


async def test_a_preset_follows_the_table_until_the_deal_is_edited(home):
    def wolves():
        return home.table["roles"].count("werewolf")

    await home.do("new_game", call_seconds=33)
    await home.do("use_preset", preset="classic")
    await home.do("fill_with_bots", players=14)
    guest = await home.join("Ann")
    await home.do("configure", sheriff=True)
    await home.reload()
    await home.do("new_game")
    desk = await home.desk()
    assert (wolves(), desk["presets"]["classic"]) == (3, True)
    assert desk["settings"]["call_seconds"] == 33
    for seat in home.table["seats"][:9]:
        await home.do("remove_player", name=seat["name"])
    assert wolves() == 1
    assert (await home.desk())["settings"]["roles"] != desk["settings"]["roles"]

    await home.do("configure", roles=["hunter"])
    await home.do("fill_with_bots", players=12)
    desk = await home.desk()
    assert (desk["settings"]["roles"], desk["presets"]["classic"]) == (["hunter"], False)
    await home.do("use_preset", preset="mafia_classic")
    assert home.table["roles"].count("mafioso") + home.table["roles"].count("godfather") == 3
    assert (await home.desk())["presets"] == {"mafia_first_game": False, "mafia_classic": True}
    await guest.close()

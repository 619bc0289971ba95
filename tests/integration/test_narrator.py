"""The spoken ending, how names are said, the gentle tone, and a language that is missing."""

import asyncio

from homeassistant.helpers import issue_registry as ir
import pytest

from .home import FIVE, NAMES, TALKING, refused
from .test_phones import shown
from .test_quick_night import act
from .test_records import play, rematch


def spoken_from_now_on(home):
    lines, words = home.count_lines(), home.runtime.preferences.words
    return lambda: [line.speech(words()) for line in lines]


async def test_the_screens_follow_the_ending_line_by_line(home):
    tv = await home.watch()
    await play(home)
    assert tv.table["ending"] == {"unmasked": False, "what": None, "seats": []}
    await asyncio.sleep(60)
    steps = [(t["ending"], t["caption"]) for f in tv.frames if (t := f["table"])["outcome"]]
    told = list({each["what"]: (each["seats"], text) for each, text in steps if each}.items())[1:]
    assert told == [
        ("ending.wolves", ([1], "The wolf was Ann.")),
        ("ending.caught", ([1], "On day 1, you voted out Ann, and you were right.")),
        ("award.voter", ([2], "The sharpest voter was Bo.")),
    ]
    assert (tv.table["ending"], home.lines[-1]) == (None, "Well played, Bo, Cy, Di and Ed.")


@pytest.mark.parametrize("how", ["advance", "skip_to_end", "new_game", "reload"])
async def test_the_ending_can_be_cut_short_and_the_game_still_counts(home, how):
    await play(home)
    await (home.reload() if how == "reload" else home.do(how))
    assert home.table["ending"] is None
    await asyncio.sleep(60)
    assert not [line for line in home.lines if "sharpest" in line]
    assert len((await home.get("get_history"))["games"]) == 1
    with refused("no_game"):
        await home.do("advance")


async def test_a_rematch_speaks_of_the_last_game_and_the_ending_of_the_run(home):
    await play(home)
    await home.do("next_round")
    await asyncio.sleep(60)
    assert home.lines[-1] == "Forget what Ann did last game. This is a new deal."
    await home.do("end_game")
    await rematch(home)
    await rematch(home)
    await asyncio.sleep(60)
    assert "That makes 3 wins in a row for Bo, Cy, Di and Ed." in home.lines


async def test_names_that_look_or_sound_like_anothers_are_refused(home):
    await home.do("new_game")
    await home.join("Sam 🐶"), await home.join("Paul"), await home.join("王芳")
    guest, code = await home.connect(), (await home.get("get_links"))["join_code"]
    for name, why in (
        ("Sam 🐱", "name_sounds_taken"),
        ("王方", "name_sounds_taken"),
        ("P\u0430ul", "name_taken"),
        ("\ufffc", "unseen_name"),
    ):
        assert (await guest.ask("join", code=code, name=name))["code"] == why
    with refused("name_sounds_taken", "Sam 🐶"):
        await home.do("rename_player", name="Paul", new_name="sam!")
    await home.do("set_spoken_name", name="sam 🐶", spoken="Dog Sam")
    await home.join("Sam 🐱")
    with refused("name_sounds_taken", "Sam 🐱"):
        await home.do("set_spoken_name", name="Sam 🐶", spoken="")
    assert [seat["spoken"] for seat in home.table["seats"]] == [
        "Dog Sam",
        "Paul",
        "Wang Fang",
        "Sam",
    ]


async def test_a_respelling_is_heard_remembered_and_forgotten_with_its_person(
    home, hass_admin_user
):
    guest, *_ = await play(home, ["Siobhán", *NAMES[1:5]])
    await home.do("new_game")
    await asyncio.sleep(10)
    spoken = spoken_from_now_on(home)
    await guest.ask("say_name", spoken="<b>{{ Shivawn }}")
    await asyncio.sleep(5)
    await guest.ask("say_name")
    await asyncio.sleep(5)
    assert spoken() == ["Hello, b Shivawn."] * 2
    assert home.lines[-1] == "Hello, Siobhán."
    await home.do("clear_table")
    await home.do("set_spoken_name", name="SIOBHÁN", spoken="Shivawn")
    for name, text, why in (("Zed", "Z", "unknown_player"), ("Bo", "x" * 49, "long_text")):
        with refused(why):
            await home.do("set_spoken_name", name=name, spoken=text)
    await home.reload()
    await home.join("Siobhán")
    spoken = spoken_from_now_on(home)
    await home.do("say", message="The pizza 🍕 is here, siobhán!")
    await asyncio.sleep(5)
    assert (spoken(), "🍕" in home.lines[-1]) == (["The pizza is here, Shivawn!"], True)
    await home.do("forget_person", name="Siobhán", user=hass_admin_user)
    assert home.table["seats"][0]["spoken"] == "Siobhán"


async def test_each_name_in_a_push_keeps_its_direction(home):
    phone, *_ = await home.seat_phones(5, ["Ann", "דנה", "عمر", "Di", "Ed"])
    await home.vote()
    assert "2 \u2068דנה\u2069 · 3 \u2068عمر\u2069 · 4 Di" in shown(phone).text
    for seat in range(1, 6):
        await act(home, seat, "vote", 4)
    await home.until(scene="react")
    assert "(Ann, \u2068דנה\u2069, \u2068عمر\u2069, Di, Ed)" in shown(phone).text


async def test_the_gentle_tone_reaches_the_voice_the_screens_and_the_pushes(home):
    await home.set_options(tone="gentle")
    phones, tv = await home.seat_phones(6), await home.watch()
    await home.night([*FIVE, "witch"])
    await home.until(call="werewolf", clock=True)
    await act(home, 1, "attack", 4)
    await home.until(call="witch", clock=True)
    assert "Send Ed to sleep" in shown(phones[5]).titles
    await home.until(**TALKING)
    assert tv.table["result"]["text"] == "Di was caught in the night."
    assert tv.view["gentle"]
    assert not [line for line in home.lines if "died" in line or "poison" in line]
    words = await (await home.http.get("/ww/words/en.json?gentle")).json()
    assert words["entries"]["terms.verb.attack"] == "Catch {name}"


async def test_a_home_whose_language_is_missing_is_told_once_and_hears_english(
    home, issue_registry
):
    def issue():
        return issue_registry.async_get_issue("werewolf", "language_missing")

    assert issue() is None
    home.hass.config.language = "ja"
    await home.reload()
    await home.voice(await home.speaker())
    assert home.runtime.room.narrator.voice().tag.startswith("en")
    ir.async_ignore_issue(home.hass, "werewolf", "language_missing", ignore=True)
    await home.reload()
    assert issue().dismissed_version
    await home.set_options(language="pt")
    assert (issue(), home.runtime.preferences.words().language) == (None, "pt-BR")

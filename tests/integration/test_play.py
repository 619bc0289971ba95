"""The clock, the host's controls, and whole games."""

import asyncio

import pytest

from .home import FIVE, FULL_CAST, NAMES, OTHER_CAST, TALKING, refused

SEVEN = [*FIVE, "werewolf", "hunter"]
MAFIA = ["mafioso", "detective", "doctor", "townsperson", "townsperson"]


def left(home):
    return pytest.approx(home.table["seconds_left"], abs=0.11)


async def test_guests_play_a_game_to_the_recap(home):
    wolf, seer, guard, *_ = guests = await home.seat_guests()
    await home.deal()
    assert [guest.me["role"] for guest in guests] == FIVE
    for guest in guests:
        await guest.act("ready")
    await home.until(call="bodyguard")
    await guard.act("protect", 2)
    await home.until(call="werewolf")
    await wolf.act("attack", 4)
    await home.until(call="seer")
    assert (await seer.act("inspect", 1))["me"]["seen"] == [{"seat": 1, "wolf": True}]
    await home.until(phase="vote")
    assert home.hass.states.get("sensor.werewolf_players_alive").attributes["dead"] == ["Di"]
    with refused("no_recap"):
        await home.get("get_recap")
    for guest in (seer, guard, guests[4]):
        await guest.act("vote", 1)
    await home.until(phase="over")

    recap = await home.get("get_recap")
    assert (recap["outcome"], recap["winners"]) == ("village", ["Bo", "Cy", "Di", "Ed"])
    assert recap["roles"] == dict(zip(NAMES, FIVE, strict=False))
    assert [entry["text"] for entry in recap["rounds"][0]["night"]] == [
        "Cy protected Bo.",
        "Ann picked Di as the victim.",
        "Bo looked at Ann: a wolf.",
        "Di (Villager) was killed by the pack.",
    ]
    assert home.state("sensor.werewolf_winner") == "village"
    assert home.state("binary_sensor.werewolf_running") == "off"
    result = home.hass.states.get("sensor.werewolf_last_result").attributes
    assert (result["out"], result["ballots"]) == (["Ann"], {"Bo": "Ann", "Cy": "Ann", "Ed": "Ann"})


@pytest.mark.parametrize(
    ("roles", "rules"),
    [
        (FULL_CAST, {"tell_charmed": True, "reveal": "side"}),
        (FULL_CAST, {"peaceful_first_night": True, "ballots": "secret", "reveal": "role"}),
        (OTHER_CAST, {"centre": ["mason", "mason"], "accusations": True, "both_potions": True}),
        (MAFIA + ["townsperson"] * 3, {"lawyer": True, "trial": True}),
    ],
)
@pytest.mark.long
async def test_bots_finish_a_game_on_their_own(home, roles, rules):
    await home.do("new_game")
    await home.do("fill_with_bots", players=len(roles))
    await home.deal(roles, **rules)
    await home.until(phase="over", seconds=20_000)
    assert (await home.get("get_recap"))["rounds"]
    assert (await home.get("get_history"))["leaderboard"] == []


async def test_a_prompt_opens_with_its_line_and_the_clock_starts_after_it(home):
    wolf, *_ = await home.seat_guests()
    await home.night()
    await home.until(call="werewolf")
    assert wolf.me["prompt"]
    assert wolf.table["seconds_left"] is None
    assert "Werewolves, open your eyes" in wolf.table["caption"]
    began = home.now
    await home.until(clock=True)
    assert home.now - began > 1.5
    started = home.now
    await wolf.act("attack", 2)
    await home.until(call=None)
    assert home.now - started == pytest.approx(20, abs=0.01)


async def test_those_who_are_not_ready_are_named_after_a_minute(home):
    guests = await home.seat_guests()
    await home.deal()
    for guest in guests[:3]:
        await guest.act("ready")
    await asyncio.sleep(300)
    assert home.lines[-1] == "We are still waiting for Di and Ed."
    assert home.table["phase"] == "deal"


async def test_the_discussion_shrinks_with_the_table(home):
    wolf, *_ = await home.seat_guests()
    await home.night(discussion_seconds=100)
    await home.until(call="werewolf")
    await wolf.act("attack", 4)
    await home.until(**TALKING)
    assert left(home) == 80


async def test_the_vote_drops_to_ten_seconds_once_and_can_still_be_changed(home):
    guests = await home.seat_guests()
    await home.vote()
    for guest in guests:
        assert left(home) == 45
        await guest.act("vote", 2)
    assert left(home) == 10
    await home.do("extend", seconds=20)
    for guest in guests:
        await guest.act("vote", 1)
    assert left(home) == 30
    await home.until(outcome="village")


async def test_those_who_have_not_voted_are_named_with_fifteen_seconds_left(home):
    guests = await home.seat_guests()
    await home.vote()
    await guests[0].act("abstain")
    await home.until(caption="Fifteen seconds. No vote yet from Bo, Cy, Di and Ed.")
    assert left(home) == 15


async def test_each_control_is_announced_with_who_used_it(home):
    kim, _ = await home.add_user("Kim")
    await home.seat_guests(7)
    await home.day(SEVEN)
    last = home.lines[-1]
    for action, data in (
        ("extend", {"seconds": 30}),
        ("repeat", {}),
        ("pause", {}),
        ("resume", {}),
        ("remove_player", {"name": "ed"}),
        ("advance", {}),
        ("end_game", {}),
    ):
        await home.do(action, user=kim, **data)
        await asyncio.sleep(10)
    assert [line for line in home.lines if "Kim" in line] == [
        "Kim adds 30 seconds.",
        "Kim asks to hear that again.",
        "Kim has paused the game.",
        "Kim has resumed the game.",
        "Kim takes Ed out of the game.",
        "Kim moves the game on.",
        "Kim has ended the game. Everyone, open your eyes.",
    ]
    assert home.lines[home.lines.index("Kim asks to hear that again.") + 1] == last
    assert [seat["name"] for seat in home.table["seats"]] == ["Ann", "Bo", "Cy", "Di", "Flo", "Gus"]


async def test_a_pause_at_night_keeps_the_prompt_the_choice_and_gives_the_full_time_again(home):
    wolf, *_ = await home.seat_guests()
    await home.night()
    await home.until(call="werewolf", clock=True)
    await wolf.act("attack", 4)
    prompt = wolf.me["prompt"]["id"]
    await asyncio.sleep(13)
    await home.do("pause")
    await home.settle()
    assert wolf.me["prompt"] is None
    assert wolf.table["caption"].startswith("Phones down, eyes closed")
    assert (await wolf.ask("act", prompt=prompt, verb="attack", targets=[2]))["code"] == "paused"
    await asyncio.sleep(600)

    await home.do("resume")
    await home.until(caption="It is still night. Everyone, close your eyes.")
    assert wolf.me["prompt"] is None
    await home.until(call="werewolf", clock=True)
    assert left(home) == 20
    assert wolf.me["prompt"]["id"] == prompt
    assert wolf.me["choice"] == {"verb": "attack", "targets": [4]}


async def test_a_paused_discussion_goes_on_where_it_was(home):
    await home.seat_guests()
    await home.day()
    await asyncio.sleep(100)
    await home.do("pause")
    await home.do("resume")
    await home.until(**TALKING)
    assert left(home) == 80


async def test_a_player_removed_at_night_is_out_at_dawn(home):
    await home.seat_guests(7)
    await home.night(SEVEN)
    await home.do("remove_player", name="Gus")
    assert home.table["seats"][6]["alive"]
    await home.until(phase="dawn", telling=None)
    assert not home.table["seats"][6]["alive"]
    await home.until(phase="discussion")
    assert not any("Hunter, and has" in line for line in home.lines)


async def test_removing_the_last_wolf_ends_even_a_paused_game(home):
    await home.seat_guests()
    await home.day()
    await home.do("pause")
    await home.do("remove_player", name="Ann")
    await home.until(caption="Well played, Bo, Cy, Di and Ed.")
    assert not home.table["paused"]


async def test_a_draw_is_offered_after_three_rounds_without_a_death(home):
    await home.seat_guests()
    await home.night()
    for number in (1, 2, 3):
        await home.until(round=number, **TALKING)
        with refused("no_draw_offered"):
            await home.do("declare_draw")
        await home.do("advance")
    await home.until(draw_offered=True)
    await home.do("declare_draw")
    assert (await home.get("get_recap"))["outcome"] == "draw"


async def test_a_mafia_day_has_no_clock_until_someone_accuses(home):
    mafioso, ann, bo, *_ = guests = await home.seat_guests()
    await home.day(MAFIA, lawyer=True)
    await asyncio.sleep(900)
    with refused("no_clock"):
        await home.do("extend")
    await ann.act("accuse", 1)
    await home.until(phase="accusation")
    await bo.act("second")
    await home.until(wait="speech")
    await mafioso.act("appoint", 4)
    await home.until(caption="Di, you are the Lawyer. Defend Ann.", clock=True)
    assert left(home) == 40
    await home.until(phase="vote")
    for guest in guests[1:4]:
        await guest.act("guilty")
    await home.until(outcome="town")


async def test_a_bot_wolf_goes_along_with_a_person(home):
    wolf, *_ = await home.seat_guests(1)
    await home.do("fill_with_bots", players=7)
    await home.night(SEVEN)
    await home.until(call="werewolf", clock=True)
    for target in (2, 7):
        await wolf.act("attack", target)
        assert wolf.me["picks"] == [{"seat": 6, "verb": "attack", "targets": [target]}]


async def test_the_leaderboard_counts_people_once_a_game_has_ended(home, hass_admin_user):
    await home.seat_guests(4)
    await home.do("fill_with_bots")
    for wolf_leaves in (True, True, False):
        await home.day()
        if wolf_leaves:
            for name in ("Bo", "Cy", "Di"):
                await home.do("remove_player", name=name)
            await home.do("new_game")
            for name in ("bo", "Cy", "Di"):
                await home.join(name)
            await home.do("reorder_player", name="Bot Ash", position=5)
        else:
            await home.do("end_game")
    await home.reload()
    history = await home.get("get_history")
    assert len(history["games"]) == 2
    assert [(s["name"], s["games"], s["wins"]) for s in history["leaderboard"]] == [
        ("Ann", 2, 2),
        ("Cy", 2, 0),
        ("Di", 2, 0),
        ("bo", 2, 0),
    ]
    best = history["leaderboard"][0]
    assert (best["streak"], best["wins_by_side"], best["wins_by_role"]) == (
        2,
        {"wolves": 2},
        {"werewolf": 2},
    )
    await home.do("clear_history", user=hass_admin_user)
    assert await home.get("get_history") == {"games": [], "leaderboard": []}


async def test_entities_change_on_events_and_not_with_the_clock(home):
    await home.seat_guests()
    await home.day()
    changes = []
    home.hass.bus.async_listen("state_changed", changes.append)
    await asyncio.sleep(120)
    assert changes == []
    assert home.state("sensor.werewolf_deadline") != "unknown"

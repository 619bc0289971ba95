"""The guest socket and the pages: what they give, and what they withstand."""

import asyncio
import json
from random import Random

import pytest

from custom_components.werewolf.web import limits

from .home import FIVE, TALKING


async def test_a_guest_gets_a_token_then_views_and_returns_with_the_token(home):
    _, seer, *_ = await home.seat_guests()
    assert [frame["type"] for frame in seer.frames[:2]] == ["seat", "view"]
    await home.deal()
    await seer.close()
    again = await home.connect()
    view = await again.ask("rejoin", token=seer.token)
    assert view["me"].items() >= {"seat": 2, "role": "seer", "knows": [], "choice": None}.items()
    assert view["me"]["prompt"]["choices"][0].items() >= {"targets": [], "min": 0, "max": 0}.items()
    assert [seat["role"] for seat in view["table"]["seats"]] == [None] * 5
    assert view["table"] == await home.get("get_table")


async def test_a_name_does_not_hold_a_seat(home):
    await home.seat_guests()
    await home.deal()
    code = (await home.get("get_links"))["join_code"]
    impostor = await home.connect()
    assert (await impostor.ask("join", code=code, name="ann"))["code"] == "name_taken"
    assert (await impostor.ask("rejoin", token="Ann"))["code"] == "unknown_token"
    assert all(frame["type"] == "error" for frame in impostor.frames)


async def test_a_code_is_read_as_people_type_it_and_the_codes_are_not_interchangeable(home):
    links = await home.get("new_game")
    guest = await home.connect()
    assert (await guest.ask("watch", code=links["join_code"]))["code"] == "wrong_code"
    assert (await guest.ask("join", code=links["tv_code"], name="A"))["code"] == "wrong_code"
    typed = f" {links['join_code'][:4].lower()}-{links['join_code'][4:]} "
    assert "me" in await guest.ask("join", code=typed, name="A")


async def test_a_guest_can_play_only_their_own_seat_and_a_watcher_none(home):
    wolf, seer, *_ = await home.seat_guests()
    tv = await home.watch()
    await home.night()
    await home.until(call="werewolf")
    move = {"prompt": wolf.me["prompt"]["id"], "verb": "attack", "targets": [4]}
    assert (await seer.ask("act", **move))["code"] == "no_prompt"
    assert (await seer.ask("act", **move, seat=1))["code"] == "not_seated"
    assert (await tv.ask("act", **move))["code"] == "not_seated"
    assert (await wolf.act("attack", 1))["code"] == "illegal_target"
    assert (await wolf.act("attack", 2, 3))["code"] == "too_many"
    assert (await wolf.act("inspect", 2))["code"] == "illegal_verb"
    assert wolf.me["choice"] is None


async def test_a_repeated_choice_is_answered_and_a_running_clock_sends_nothing(home):
    ann, *_ = await home.seat_guests()
    await home.vote(vote_seconds=300)
    assert [(await ann.act("abstain"))["type"] for _ in range(3)] == ["view"] * 3
    await home.settle()
    count = len(ann.frames)
    await asyncio.sleep(200)
    assert len(ann.frames) == count


async def test_one_screen_holds_several_seats(home):
    tablet, *_ = await home.seat_guests(3)
    for name in ("Gran", "Kid"):
        await tablet.ask("add", name=name)
    await home.deal()
    assert [me["seat"] for me in (tablet.me, *tablet.view["also"])] == [1, 4, 5]
    await tablet.ask("act", prompt=tablet.me["prompt"]["id"], verb="ready", seat=5)
    assert [seat["ready"] for seat in tablet.table["seats"]] == [False] * 4 + [True]


async def test_a_seat_is_handed_over_with_a_code_that_works_once(home):
    old, neighbour, *_ = await home.seat_guests()
    await home.day()
    code = (await home.get("move_seat", name="Ann"))["code"]
    assert old.frames[-1]["type"] == "view"
    new = await home.connect()
    assert (await new.ask("join", code=code))["me"]["role"] == "werewolf"
    await old.closed()
    assert old.frames[-1]["code"] == "unknown_token"
    assert (await neighbour.ask("join", code=code))["code"] == "wrong_code"
    await home.until(caption="The host has moved Ann to another phone.")

    await neighbour.ask("join", code=(await home.get("move_seat", name="Cy"))["code"])
    await home.settle()
    assert [me["role"] for me in neighbour.view["also"]] == ["bodyguard"]


async def test_renewing_the_tv_code_shuts_out_its_screens(home):
    tv = await home.watch()
    await home.do("renew_tv_code")
    await tv.closed()
    assert tv.frames[-1]["code"] == "wrong_code"
    assert (await home.watch()).table["phase"] == "idle"


async def test_each_screen_has_its_own_language(home):
    ann, bo, *_ = await home.seat_guests()
    await ann.ask("language", language="de")
    await home.night()
    await home.until(call="seer")
    assert "Augen" in ann.table["caption"]
    assert "eyes" in bo.table["caption"]
    assert "nicht" in (await ann.ask("act", prompt="x", verb="pass"))["message"]


async def test_wrong_guesses_are_rationed_but_never_keep_a_player_out(home):
    (ann,) = await home.seat_guests(1)
    began, guesses = home.now, 0
    while guesses < 300:
        guesser = await home.connect()
        for _ in range(limits.WRONG_GUESSES):
            await guesser.ask("join", code="AAAAAAAA", name="X")
            guesses += 1
        await guesser.closed()
    assert home.now - began >= (300 - limits.GUESS_BURST - 1) / limits.GUESSES_PER_SECOND
    now = home.now
    assert "me" in await (await home.connect()).ask("rejoin", token=ann.token)
    assert home.now == now
    assert (await home.join("Bo")).me["seat"] == 2


async def test_guessers_who_hang_up_leave_no_queue_behind(home):
    await home.do("new_game")
    for _ in range(limits.GUESS_BURST + 2 * limits.STRANGERS):
        guesser = await home.connect()
        await guesser.socket.send_json({"type": "watch", "code": "A"})
    await asyncio.sleep(0.1)
    waiting = [task for task in asyncio.all_tasks() if task.get_name() == "werewolf frame"]
    assert 0 < len(waiting) <= limits.STRANGERS
    await asyncio.sleep(limits.SECONDS_TO_IDENTIFY + 1)


async def test_a_socket_that_says_nothing_is_closed(home):
    silent, began = await home.connect(), home.now
    await silent.closed()
    assert silent.frames[-1]["code"] == "too_slow"
    assert home.now - began == pytest.approx(limits.SECONDS_TO_IDENTIFY, abs=0.5)


async def test_a_crowd_of_strangers_makes_room_for_the_whole_table(home):
    guests = await home.seat_guests(15)
    crowd = [await home.connect() for _ in range(limits.STRANGERS)]

    async def rejoin(guest):
        return await (await home.connect()).ask("rejoin", token=guest.token)

    views = await asyncio.gather(*[rejoin(guest) for guest in guests])
    assert [view["me"]["seat"] for view in views] == list(range(1, 16))
    assert crowd[0].frames[0]["code"] == "too_many_screens"


async def test_watchers_and_a_seats_screens_are_limited(home):
    (ann,) = await home.seat_guests(1)
    watchers = [await home.watch() for _ in range(limits.WATCHERS + 1)]
    assert [w.frames[0]["type"] for w in watchers[-2:]] == ["view", "error"]
    for _ in range(limits.SCREENS_PER_SEAT):
        await (await home.connect()).ask("rejoin", token=ann.token)
    async with asyncio.timeout(1):
        await ann.closed()


async def test_a_flood_and_an_oversized_frame_are_dropped(home):
    flooder, giant, ann = await home.seat_guests(3)
    for _ in range(limits.FRAME_BURST + 1):
        await flooder.socket.send_json({"type": "ping"})
    await giant.socket.send_str(" " * (limits.FRAME_BYTES + 2))
    async with asyncio.timeout(1):
        await flooder.closed()
        await giant.closed()
    assert flooder.frames[-1]["code"] == "too_fast"
    assert giant.socket.close_code == 1009
    assert (await ann.ask("ping"))["type"] == "pong"


@pytest.mark.long
async def test_a_client_that_stops_reading_is_dropped_and_slows_nobody(home):
    deaf, ann, *_ = await home.seat_guests(15)
    await home.vote([*FIVE, "werewolf", *["villager"] * 9], ballots="live", vote_seconds=300)
    deaf.socket._conn.transport.pause_reading()  # noqa: SLF001
    screens, began = home.runtime.web.screens, home.now
    seat, prompt = home.seat(2), ann.me["prompt"]["id"]
    for change in range(20_000):
        await seat.act(prompt, "vote", (1 + change % 2,))
        await asyncio.sleep(0)
        if len(screens) < 15:
            break
    assert deaf.token not in [screen.token for screen in screens._screens]  # noqa: SLF001
    assert len(screens) == 14
    assert home.now == began
    deaf.socket._conn.transport.resume_reading()  # noqa: SLF001


def junk(rng, depth=0):
    plain = [None, True, -1, 0, 2, 1e308, 2**70, "", "vote", "\ud800", "{0}", "x" * 300, "de"]
    if depth < 12 and rng.random() < 0.3:
        return rng.choice([[junk(rng, depth + 1)], {"type": junk(rng, depth + 1)}])
    return rng.choice(plain)


async def test_fuzzed_frames_get_an_answer_and_a_refusal_changes_nothing(home):
    ann, *_ = await home.seat_guests()
    await home.vote(vote_seconds=300)
    rng, table = Random(9), home.runtime.host._lobby._table  # noqa: SLF001
    code = (await home.get("get_links"))["join_code"]
    good = {"prompt": ann.me["prompt"]["id"], "verb": "vote", "targets": [2], "seat": 1}
    good |= {"code": code, "token": ann.token, "name": "Ann", "language": "en"}
    codes = set()
    for _ in range(1500):
        kind = rng.choice(["act", "act", "join", "rejoin", "watch", "add", junk(rng)])
        frame = {"type": kind} | {
            k: junk(rng) if rng.random() < 0.3 else v for k, v in good.items()
        }
        text = json.dumps(rng.choice([frame] * 9 + [junk(rng)]))
        before = repr((table.seats, table.waiting, table.game))
        await ann.socket.send_str(text[: rng.choice([None] * 9 + [rng.randrange(40)])])
        await ann.next_frame()
        if ann.frames[-1]["type"] == "error":
            codes.add(ann.frames[-1]["code"])
            assert repr((table.seats, table.waiting, table.game)) == before
        await asyncio.sleep(0.06)
    assert codes >= {"bad_frame", "bad_field", "wrong_code", "unknown_token", "illegal_verb"}


async def test_a_tap_on_its_deadline_counts_whole_or_not_at_all(home):
    wolf, *_ = await home.seat_guests()
    for offset, dead in ((-0.001, ["Di"]), (0.001, [])):
        await home.night()
        await home.until(call="werewolf", clock=True)
        prompt = wolf.me["prompt"]["id"]
        await asyncio.sleep(home.runtime.feed.view.deadline - home.now + offset)
        await wolf.ask("act", prompt=prompt, verb="attack", targets=[4])
        await home.until(**TALKING)
        assert home.hass.states.get("sensor.werewolf_players_alive").attributes["dead"] == dead
        await home.do("end_game")
        await home.do("new_game")


@pytest.mark.parametrize("path", ["/ww", "/ww/ANYTHING", "/ww/tv/ANYTHING"])
async def test_a_page_needs_no_login_and_has_a_strict_policy(home, path):
    response = await home.http.get(path)
    policy = response.headers["Content-Security-Policy"]
    assert response.status == 200
    assert policy.startswith("default-src 'none'; script-src 'nonce-")
    assert "unsafe" not in policy
    assert "ANYTHING" not in await response.text()


async def test_only_the_present_code_has_a_qr_code(home):
    code = (await home.get("new_game"))["join_code"]
    assert (await home.http.get(f"/ww/qr/{code}.svg")).content_type == "image/svg+xml"
    picture = home.hass.states.get("image.werewolf_join_code").attributes["entity_picture"]
    assert (await (await home.http.get(picture)).read()).startswith(b"\x89PNG")
    await home.do("end_game")
    for path in (f"/ww/qr/{code}.svg", "/ww/static/nothing.js", "/ww/words/xx.json"):
        assert (await home.http.get(path)).status == 404
    assert home.state("image.werewolf_join_code") == "unavailable"

"""No notification is taken off an Android phone because an earlier one has expired."""

import asyncio

from devtools.sim.phone import Phone

from .home import TALKING


async def test_the_simulated_android_lets_a_timeout_remove_a_later_push(clock):
    phone = Phone("Pixel", apple=False)
    phone.receive({"title": "T", "message": "first", "data": {"tag": "a", "timeout": "10"}})
    phone.receive({"title": "T", "message": "second", "data": {"tag": "a"}})
    await asyncio.sleep(9)
    assert phone.tray["a"].text == "second"
    await asyncio.sleep(2)
    assert phone.tray == {}


async def test_the_days_notification_outlasts_the_nights_questions(home):
    android, *_ = await home.seat_phones()
    await home.night(discussion_seconds=600)
    await home.until(**TALKING)
    await asyncio.sleep(300)
    assert "werewolf" in android.tray


async def test_an_invitation_expires_without_taking_a_later_notification_along(home):
    await home.do("new_game")
    joins, ignores = await home.phone("Joins"), await home.phone("Ignores")
    await home.do("invite")
    await home.settle()
    await joins.tap(joins.received[-1], "Join")
    await asyncio.sleep(29 * 60)
    assert list(ignores.tray) == ["werewolf"]
    await asyncio.sleep(2 * 60)
    assert (ignores.tray, joins.tray) == ({}, {"werewolf": joins.received[-1]})


async def test_a_second_invitation_gets_its_full_time(home):
    await home.do("new_game")
    phone = await home.phone("Pixel")
    for _ in range(2):
        await home.do("invite")
        await asyncio.sleep(20 * 60)
    assert list(phone.tray) == ["werewolf"]
    await asyncio.sleep(11 * 60)
    assert phone.tray == {}

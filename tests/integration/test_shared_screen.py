"""A screen that is passed round gives each of its players the time that a phone would."""

import pytest

ROLES = ["werewolf", "cupid", "cursed", *["villager"] * 4]


@pytest.mark.parametrize(
    ("sharing", "seconds"), [(1, (15, 15, 8, 45)), (2, (15, 30, 30, 45)), (4, (15, 60, 60, 60))]
)
async def test_a_step_in_which_each_takes_a_turn_grows_with_the_fullest_screen(
    home, sharing, seconds
):
    tablet, *_ = await home.seat_guests(8 - sharing)
    for name in ("Gran", "Kid", "Pat")[: sharing - 1]:
        await tablet.ask("add", name=name)
    await home.night(ROLES, call_seconds=15, vote_seconds=45, peaceful_first_night=False)
    lengths = []
    for step in ({"call": "cupid"}, {"wait": "look"}, {"scene": "check_card"}, {"wait": "vote"}):
        await home.until(**step, clock=True)
        lengths.append(home.runtime.feed.view.seconds)
    assert tuple(lengths) == seconds

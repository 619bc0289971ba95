"""How a win is counted on the leaderboard."""

import asyncio

import pytest

from .home import TALKING


@pytest.mark.parametrize(
    ("lovers", "leaving", "outcome", "sides"),
    [
        ((1, 4), ("Bo", "Cy", "Ed"), "lovers", {"Ann": {"lovers": 1}, "Di": {"lovers": 1}}),
        ((3, 4), ("Ann",), "village", {"Cy": {"village": 1}, "Di": {"village": 1}}),
    ],
)
async def test_lovers_win_for_a_side_only_if_that_side_has_won(
    home, lovers, leaving, outcome, sides
):
    _, cupid, *_ = await home.seat_guests()
    await home.night(["werewolf", "cupid", "seer", "villager", "villager"])
    await home.until(call="cupid", clock=True)
    await cupid.act("link", *lovers)
    await home.until(**TALKING)
    for name in leaving:
        await home.do("remove_player", name=name)
    await home.until(outcome=outcome)
    await asyncio.sleep(1)
    await home.reload()
    board = {each["name"]: each for each in (await home.get("get_history"))["leaderboard"]}
    assert {name: board[name]["wins_by_side"] for name in sides} == sides
    assert (board["Di"]["wins"], board["Di"]["wins_by_role"]) == (1, {"villager": 1})

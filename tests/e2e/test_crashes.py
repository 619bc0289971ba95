"""A few of script/soak's kills."""

from random import Random

import pytest

from devtools import soak
from devtools.sim.house import House

from .checks import complaints


@pytest.mark.long
async def test_a_game_survives_kill_9(tmp_path, quick_ffmpeg):
    house = House(tmp_path, environment=quick_ffmpeg)
    try:
        await house.start()
        await soak.prepare(house)
        phases = await soak.soak(house, 3, Random(1))
    finally:
        await house.close()
    assert phases["night"] > 0
    assert complaints(house.log) == []

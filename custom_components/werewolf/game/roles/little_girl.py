"""The Little Girl."""

from ..role import Role, Side


class LittleGirl(Role):
    """May peek while the wolves are awake. The game shows her nothing."""

    id = "little_girl"
    side = Side.VILLAGE
    emblem = "semi-closed-eye"
    advanced = False
    peeks = True

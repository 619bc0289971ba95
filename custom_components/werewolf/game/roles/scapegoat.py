"""The Scapegoat."""

from ..role import Role, Side


class Scapegoat(Role):
    """Is voted out when the vote is tied."""

    id = "scapegoat"
    side = Side.VILLAGE
    emblem = "goat"
    takes_the_blame = True

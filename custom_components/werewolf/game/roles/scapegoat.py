"""The Scapegoat."""

from ..role import Role, Side


class Scapegoat(Role):
    """Is voted out when the village cannot make up its mind."""

    id = "scapegoat"
    side = Side.VILLAGE
    emblem = "goat"
    takes_the_blame = True

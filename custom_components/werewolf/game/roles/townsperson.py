"""The Townsperson."""

from ..role import Role, Side


class Townsperson(Role):
    """Talks and votes."""

    id = "townsperson"
    side = Side.TOWN
    emblem = "person"

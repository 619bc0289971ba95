"""The Godfather."""

from typing import override

from ..role import Role, Side


class Godfather(Role):
    """A Mafioso whom the Detective takes for an honest citizen."""

    id = "godfather"
    side = Side.MAFIA
    emblem = "cigar"
    wolf = True

    @override
    def looks_like_a_wolf(self) -> bool:
        return False

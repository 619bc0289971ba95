"""The Scapegoat."""

from typing import override

from ..errors import RefusedError
from ..house_rules import HouseRules
from ..role import Role, Side


class Scapegoat(Role):
    """Is voted out when the vote is tied."""

    id = "scapegoat"
    side = Side.VILLAGE
    emblem = "goat"
    takes_the_blame = True

    @override
    def check_rules(self, rules: HouseRules) -> None:
        if rules.accusations:
            raise RefusedError("no_tie_to_blame")

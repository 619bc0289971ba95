"""The Little Girl."""

from typing import override

from ..errors import RefusedError
from ..house_rules import HouseRules
from ..role import Role, Side


class LittleGirl(Role):
    """May peek while the wolves are awake. The game shows her nothing."""

    id = "little_girl"
    side = Side.VILLAGE
    emblem = "semi-closed-eye"
    peeks = True

    @override
    def check_rules(self, rules: HouseRules) -> None:
        if rules.quick_night:
            raise RefusedError("nobody_to_peek_at")

"""Turns a prompt into a notification's buttons, within the number that a phone can show."""

from collections.abc import Iterator
from hashlib import sha256
import hmac
from itertools import combinations
from typing import NamedTuple

from ..game.facts import Seats
from ..game.night_action import PASS
from ..game.views import Choice, Prompt

PREFIX = "WEREWOLF_"
ROOM_ON_ANDROID = 3
ROOM_ON_APPLE = 10


class Option(NamedTuple):
    """What one button does. A `typed` one takes its targets from the reply."""

    choice: Choice
    targets: Seats = ()
    typed: bool = False


def options(prompt: Prompt, *, apple: bool, all_alike: bool = False) -> list[Option]:
    """Return one button for each answer. If they do not fit, the longest list takes a reply.

    Where neighbours can see each other's phones, the buttons must be `all_alike` whatever the
    prompt. They are then one reply, which may name any of the choices, and one for declining.
    """
    if all_alike:
        return [Option(prompt.choices[0], typed=True), Option(PASS)]
    room = ROOM_ON_APPLE if apple else ROOM_ON_ANDROID
    groups = [_one_each(choice) for choice in prompt.choices]
    if sum(map(len, groups)) > room:
        longest = max(groups, key=len)
        longest[:] = [Option(longest[0].choice, typed=True)]
    if sum(map(len, groups)) > room:
        # A second list does not fit either, so the one reply is for both.
        return options(prompt, apple=apple, all_alike=True)
    return [option for group in groups for option in group]


def ever_offered(prompt: Prompt, seats: int) -> Iterator[Option]:
    """Yield every button that a prompt may ever have had.

    That is more than it has now, since its targets change when a player leaves.
    """
    for choice in (*prompt.choices, PASS):
        yield from (Option(choice, typed=True), Option(choice))
        if choice.of_the_centre:
            yield from _one_each(choice)
        elif choice.max == 1:
            yield from (Option(choice, (seat,)) for seat in range(1, seats + 1))


def _one_each(choice: Choice) -> list[Option]:
    if choice.max > 1 and not choice.of_the_centre:
        return [Option(choice, typed=True)]
    return [Option(choice, targets) for targets in combinations(choice.targets, choice.max)]


def action(secret: str, *meaning: object) -> str:
    """A button's action string, the only thing that both apps send back.

    It says nothing to whoever reads the event, and cannot be made without the secret.
    """
    digest = hmac.digest(secret.encode(), repr(meaning).encode(), sha256)
    return PREFIX + digest[:16].hex().upper()


def option_action(secret: str, prompt: Prompt, option: Option) -> str:
    """The action string of one seat's button for one prompt."""
    return action(secret, prompt.id, option.choice.verb, option.targets, option.typed)

"""What the owner keeps between evenings: their own cards, and deals that they have saved."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from ...config.presets import PRESETS, deal_for
from ...game.errors import RefusedError
from ...game.own_cards import LONGEST_TEXT, OwnCard
from ...game.role import ROLES, own_name
from ...wording import names
from ...wording.catalogue import Words
from ..table import SavedLobby

MOST_DEALS = 20


class SavedDeals:
    """Saves and deletes the owner's cards and deals, and applies a deal or a preset.

    Its methods are called within a change (see `changes.py`). One that refuses does so before it
    has changed anything.
    """

    def __init__(self, table: SavedLobby, words: Callable[[], Words]) -> None:
        self._table = table
        self._words = words

    def save_card(self, typed: OwnCard, *, may_replace: bool) -> None:
        """Add a card, or replace the one of that name."""
        card = replace(typed, name=names.clean(typed.name), text=names.plain(typed.text))
        # A card that is older than a built-in role of its name can still be edited.
        if not (old := self._table.settings.own_card(card.name)):
            _require_unused(card.name, [*ROLES, *map(self._words().role, ROLES)])
        if own_name(card.name):
            raise RefusedError("built_in_name", name=card.name.partition(":")[0])
        if len(card.text) > LONGEST_TEXT:
            raise RefusedError("long_text", most=LONGEST_TEXT)
        if old and not may_replace:
            raise RefusedError("name_exists", name=old.name)
        self._table.settings = self._table.settings.with_card(card.name, card)

    def delete_card(self, name: str) -> None:
        """Delete one of the owner's cards. A saved deal that has it is then used without it."""
        self._table.settings = self._table.settings.with_card(names.plain(name), None)

    def save_deal(self, typed: str, *, may_replace: bool) -> None:
        """Keep the present settings, in place of any that have that name."""
        name, text = names.clean(typed), self._words().text
        _require_unused(
            name, [each for key in PRESETS for each in (key, text(f"host.preset.{key}"))]
        )
        others = {
            n: s for n, s in self._table.saved_deals.items() if names.key(n) != names.key(name)
        }
        if (old := self._table.saved_deals.keys() - others) and not may_replace:
            raise RefusedError("name_exists", name=min(old))
        if len(others) >= MOST_DEALS:
            raise RefusedError("too_many_deals", most=MOST_DEALS)
        self._table.saved_deals = {**others, name: replace(self._table.settings, own_cards=())}

    def use(self, typed: str) -> None:
        """Set a preset or a saved deal, by its name in any letter case."""
        table = self._table
        deals = {key: rules | deal_for(key, len(table.seats)) for key, rules in PRESETS.items()}
        deals |= {
            name: table.settings.taking_over(deal) for name, deal in table.saved_deals.items()
        }
        for name, changes in deals.items():
            if names.key(name) == names.key(typed):
                # A quick night that came with a preset goes with it. One that was chosen stays.
                came_with_it = "quick_night" in PRESETS.get(table.preset or "", {})
                undone = {"quick_night": False} if came_with_it else {}
                table.settings = table.settings.changed(undone | changes)
                table.preset = None if name in table.saved_deals else name
                return
        raise RefusedError("unknown_deal", name=typed, deals=", ".join(deals))

    def delete_deal(self, typed: str) -> None:
        """Forget a saved deal."""
        deals = self._table.saved_deals
        for name in deals:
            if names.key(name) == names.key(typed):
                del deals[name]
                return
        raise RefusedError("unknown_deal", name=typed, deals=", ".join(deals) or "-")


def _require_unused(name: str, taken: Iterable[str]) -> None:
    if names.key(name.replace("_", "")) in [names.key(each.replace("_", "")) for each in taken]:
        raise RefusedError("built_in_name", name=name)

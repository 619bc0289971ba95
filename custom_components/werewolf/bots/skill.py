"""How well people play. `script/fit` compares these with the games in `devtools/human_games.py`."""

from typing import NamedTuple


class Skill(NamedTuple):
    """How well a bot plays. All bots have the same skill, in games and in the balance meter."""

    heeds_evidence: float
    """Someone who is twice as likely to be a wolf is accused 2 to this power times as often."""
    joins_the_majority: float
    """The share of votes that go to the strongest case, and not to a suspicion of one's own."""
    wolves_lie: float
    """How often a wolf in trouble claims a special role."""
    wolves_betray: float
    """How often a wolf judges one of the pack as a villager would."""
    wolves_counter: float
    """How often a wolf who is named by a Seer or a Detective claims that card in return."""
    doubts_claims: float
    """The odds at which the table takes a claim for a lie even though nobody disputes it."""


PEOPLE = Skill(
    heeds_evidence=1.5,
    joins_the_majority=0.6,
    wolves_lie=0.15,
    wolves_betray=0.75,
    wolves_counter=0.7,
    doubts_claims=0.4,
)

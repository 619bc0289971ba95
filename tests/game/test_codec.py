"""Saved data is checked as it is loaded."""

from dataclasses import dataclass, field
from typing import Any

import pytest

from custom_components.werewolf.game.codec import DamagedError, load
from custom_components.werewolf.game.facts import Seats
from custom_components.werewolf.game.step_names import Phase


@dataclass
class Sample:
    count: int
    phase: Phase | None = None
    seats: Seats = ()
    extra: dict[str, Any] = field(default_factory=dict)
    counts: dict[str, int] = field(default_factory=dict)


def test_a_missing_field_takes_its_default_and_an_unknown_one_is_ignored():
    data = {"count": 1, "phase": "night", "extra": {"a": [1.5]}, "later": 2}
    assert load(Sample, data) == Sample(1, Phase.NIGHT, (), {"a": [1.5]})
    assert load(Sample, data).phase is Phase.NIGHT


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({}, "Sample lacks a field"),
        ([], "Sample has the wrong type"),
        ({"count": True}, "Sample.count has"),
        ({"count": None}, "Sample.count has"),
        ({"count": 1, "phase": "seer"}, "Sample.phase has"),
        ({"count": 1, "seats": [1, "seer"]}, r"Sample.seats\[1\] has"),
        ({"count": 1, "seats": {}}, "Sample.seats has"),
        ({"count": 1, "counts": {"a": "seer"}}, "Sample.counts.a has"),
        ({"count": 1, "extra": []}, "Sample.extra has"),
    ],
)
def test_damage_is_named_by_its_place_and_never_by_its_value(data, message):
    with pytest.raises(DamagedError, match=message) as damage:
        load(Sample, data)
    assert "seer" not in str(damage.value)

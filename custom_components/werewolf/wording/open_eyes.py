"""A quick night's dusk and dawn are a called night's, without the words about eyes."""

from collections.abc import Mapping, Sequence

_INSTRUCTIONS = {"night_falls": "sleep.everyone", "dawn": "wake"}
"""The lines that speak of eyes, each with the key of the instruction that ends its wordings."""


def quick_wordings(
    wordings: Mapping[str, object], entries: Mapping[str, object]
) -> dict[str, list[str]]:
    """The `.quick` twin of each dusk and dawn in `wordings`. `entries` has the instructions."""
    twins = {}
    for line, ending in _INSTRUCTIONS.items():
        instruction = _listed(entries[f"narration.{ending}"])[0]
        for ruleset in ("", "@mafia"):
            texts = _listed(wordings.get(f"narration.{line}{ruleset}", []))
            # An owner's wording may be the instruction and nothing else.
            if shortened := [rest for t in texts if (rest := t.removesuffix(instruction).strip())]:
                twins[f"narration.{line}.quick{ruleset}"] = shortened
    return twins


def _listed(entry: object) -> Sequence[str]:
    return entry if isinstance(entry, list) else [str(entry)]

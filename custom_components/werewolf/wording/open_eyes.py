"""A quick night's dusk and dawn are a called night's, without the words about eyes."""

from collections.abc import Mapping, Sequence

_INSTRUCTIONS = {
    "narration.night_falls": "narration.sleep.everyone",
    "narration.dawn": "narration.wake",
}
"""The lines that speak of eyes, each with the key of the instruction that ends its wordings."""


def quick_wordings(
    wordings: Mapping[str, object], entries: Mapping[str, object]
) -> dict[str, list[str]]:
    """The `.quick` twin of each dusk and dawn in `wordings`. `entries` has the instructions."""
    twins = {}
    for key, entry in wordings.items():
        line, at, ruleset = key.partition("@")
        if ending := _INSTRUCTIONS.get(line):
            instruction = _listed(entries[ending])[0]
            # An owner's wording may be the instruction and nothing else.
            shortened = [text.removesuffix(instruction).strip() for text in _listed(entry)]
            if any(shortened):
                twins[f"{line}.quick{at}{ruleset}"] = list(filter(None, shortened))
    return twins


def _listed(entry: object) -> Sequence[str]:
    return entry if isinstance(entry, list) else [str(entry)]

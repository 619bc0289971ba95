"""The narrator of a room without a speaker, for a moderator that runs by itself."""

from collections.abc import Sequence

from custom_components.werewolf.narration.line import Line
from custom_components.werewolf.narration.narrator import Heard, Timing


class Transcript:
    """A narrator who writes down each line."""

    joins_lines = False

    def __init__(self) -> None:
        self.lines: list[Line] = []

    async def say(self, line: Line, *, patient: bool, timing: Timing) -> Heard:  # noqa: ARG002
        """Take a line down."""
        self.lines.append(line)
        return Heard.NO_VOICE

    def prepare(self, lines: Sequence[Line], *, urgent: bool = False) -> None:
        """Nothing is rendered."""

    async def render(self, lines: Sequence[Line]) -> bool:  # noqa: ARG002
        """Nothing is rendered."""
        return True

"""One step of a game: some lines for the narrator to speak, and then perhaps a wait."""

from dataclasses import dataclass

from .facts import Fact
from .needs import Needs
from .step_kinds import StepKind
from .step_names import Phase, Wait


@dataclass(frozen=True, slots=True)
class Step:
    """Everything in a step is public."""

    kind: StepKind
    phase: Phase
    cues: tuple[Fact, ...]
    """The facts that the narrator speaks as the step begins."""
    speaker: int | None = None
    """The one player whose turn it is to speak or to decide."""
    call: str | None = None
    """The id of the role that is awake."""
    scene: str | None = None
    """The released name of a step that has no phase of its own."""
    wave: int | None = None
    """In a quick night, which of its waves the step belongs to, counting from 1."""

    @property
    def needs(self) -> Needs:
        """What the step asks of the moderator, the room, the phones and the screens."""
        return self.kind.needs

    @property
    def wait(self) -> Wait:
        """The released name of what the step waits for."""
        return self.kind.wait

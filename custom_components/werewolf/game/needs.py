"""The words in which a step says what it needs from the moderator, room, phones and screens.

`step_kinds.py` lists what each kind of step needs.
"""

from dataclasses import dataclass
from enum import StrEnum, auto


class Length(StrEnum):
    """How long a step waits after its lines. `Settings.seconds` turns this into seconds."""

    NO_WAIT = auto()
    UNLIMITED = auto()
    """The step waits until the players or the host end it."""
    GLANCE = auto()
    """The time for a sentence or two that can be read again later."""
    READING = auto()
    CALL = auto()
    """The time that one role gets at night. The host sets it, and short steps by day use it too."""
    TWO_CALLS = auto()
    VOTE = auto()
    DISCUSSION = auto()
    """The only length that goes on with the time that was left after a pause."""


class OpenEyes(StrEnum):
    """Whose eyes are open during a step."""

    EVERYONE = auto()
    NOBODY = auto()
    CALLED_ROLE = auto()
    EVERYONE_ON_THEIR_PHONE = auto()
    """Everyone opens their eyes to read their own phone, and looks at nobody else."""


class Asks(StrEnum):
    """What the players are asked to do."""

    NOTHING = auto()
    READY = auto()
    """Everyone confirms that they have read their card."""
    SECRET_ACTION = auto()
    """Nothing may show who is asked, or whether they have answered."""
    BALLOT = auto()
    """Everyone votes. The table sees who has, and the time is cut short once all have."""
    ONE_PICK = auto()
    """One player, whom the table knows, makes one final choice."""
    VOLUNTEER = auto()
    """Several players may answer, none of them has to, and the first answer ends the step."""
    DONE_TALKING = auto()
    """Everyone may say that they have talked enough. The step ends once all have."""


class Talk(StrEnum):
    """Who talks at the table during a step."""

    NONE = auto()
    FREE = auto()
    """Everyone talks, for as long as it takes them to make up their minds."""
    SPEECH = auto()
    """The step's speaker, or with none the whole table, has the floor for a fixed time."""


class Hurry(StrEnum):
    """What happens when the host asks to move on."""

    NEVER = auto()
    AT_ONCE = auto()
    LAST_SECONDS = auto()
    """The clock is cut down to a few seconds, for whoever has yet to choose."""


class Reveals(StrEnum):
    """What the players learn from a step."""

    NOTHING = auto()
    OWN_CARD = auto()
    """Everyone reads their own card."""
    SECRET = auto()
    """Some players read something that is for them alone."""
    NOTICE = auto()
    """The table learns something that puts nobody out, such as the Raven's mark."""
    DAWN = auto()
    """The table is woken, and learns who has died in the night."""
    COUNT = auto()
    """The table learns how a vote went, and what follows from it."""
    WHO_IS_OUT = auto()
    """The table learns whether somebody is out, without a new count."""
    REPLAY = auto()
    """The table is shown one move of the night, or one card. The game is already decided."""
    ENDING = auto()


class OnLeaving(StrEnum):
    """What a step does when the host removes a player in the middle of it."""

    CARRY_ON = auto()
    """The player is out now, and the step keeps its clock."""
    ASK_AGAIN = auto()
    """The player is out now, and the question is put again with at least a call's length left."""
    WAIT_FOR_DAWN = auto()
    """The player is marked as leaving, and is out at dawn."""


class Reminder(StrEnum):
    """Something that the moderator says or sends while a step's clock runs."""

    NEARLY_OVER = auto()
    """A table in the dark is told that a long silence is about to end."""
    HALF_TIME_PUSH = auto()
    """Every phone gets its notification again, in case the first one was lost."""
    NOT_READY = auto()
    NOT_VOTED = auto()
    TIME_SHORT = auto()


_RESULTS = (Reveals.DAWN, Reveals.COUNT, Reveals.WHO_IS_OUT, Reveals.ENDING)


@dataclass(frozen=True, slots=True, kw_only=True)
class Needs:
    """All that the rest of the program has to know about a step. By default it needs nothing."""

    length: Length = Length.NO_WAIT
    open_eyes: OpenEyes = OpenEyes.EVERYONE
    dark: bool = False
    """The room's lights are down."""
    begins_a_round: bool = False
    asks: Asks = Asks.NOTHING
    talk: Talk = Talk.NONE
    takes_statements: bool = False
    """Players may put statements on the record, if the table has bots or the game pins claims."""
    leads_to_a_vote: bool = False
    hurry: Hurry = Hurry.NEVER
    reveals: Reveals = Reveals.NOTHING
    on_leaving: OnLeaving = OnLeaving.CARRY_ON
    reminders: tuple[Reminder, ...] = ()

    @property
    def closes_eyes(self) -> bool:
        """Whether the step is part of a night that is played with eyes closed."""
        return self.open_eyes is not OpenEyes.EVERYONE

    @property
    def in_plain_sight(self) -> bool:
        """Whether secrets are chosen or read while everyone can see each other."""
        return self.dark and not self.closes_eyes

    @property
    def takes_a_turn_each(self) -> bool:
        """Whether every player needs a screen to themselves, so that a shared one goes round."""
        looks = self.in_plain_sight or self.open_eyes is OpenEyes.EVERYONE_ON_THEIR_PHONE
        return looks or self.reveals is Reveals.OWN_CARD or self.asks is Asks.BALLOT

    @property
    def waits(self) -> bool:
        """Whether the step goes on after its lines have been spoken."""
        return self.length is not Length.NO_WAIT

    @property
    def tells_a_result(self) -> bool:
        """Whether the step tells the table who is or is not out, or who has won."""
        return self.reveals in _RESULTS

    @property
    def is_news(self) -> bool:
        """Whether the step tells the table something that no screen may show before it is said."""
        return self.tells_a_result or self.reveals in (Reveals.NOTICE, Reveals.REPLAY)

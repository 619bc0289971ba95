"""The running game's states, and the one table of what each control does in each."""

from enum import Enum, auto

from ...game.errors import RefusedError


class RunState(Enum):
    """What the game runner is doing."""

    IDLE = auto()
    """There is no game. There may be a lobby."""
    SPEAKING = auto()
    """A step is being announced, and its clock has not started."""
    WAITING = auto()
    CLOSING_EYES = auto()
    """Paused in the night. The light has not come up yet."""
    PAUSED = auto()
    RESTING = auto()
    """Paused, and the room has been given back."""
    ENDING = auto()
    """The game has ended in the night, and the table has yet to be woken."""
    OVER = auto()

    @property
    def playing(self) -> bool:
        """Whether a game is going on by itself."""
        return self in (RunState.SPEAKING, RunState.WAITING)


class Control(Enum):
    """Whatever a person can do to the game. `ACT` is a player's move, `FINISH` a draw or a skip."""

    START = auto()
    ACT = auto()
    PAUSE = auto()
    RESUME = auto()
    ADVANCE = auto()
    EXTEND = auto()
    REPEAT = auto()
    REMOVE = auto()
    FINISH = auto()
    END = auto()
    NEW_GAME = auto()


class Effect(Enum):
    """What a control that is allowed does to the runner's task."""

    CARRY_ON = auto()
    """The task goes on undisturbed."""
    NEW_TASK = auto()
    """The task is dropped. A new one starts from what is saved, and first sees to the eyes."""


GO_ON, ANEW = Effect.CARRY_ON, Effect.NEW_TASK
NO_GAME, RUNNING = RefusedError("no_game"), RefusedError("game_running")
PAUSED, PLAYING = RefusedError("paused"), RefusedError("not_paused")
NO_LOBBY, UNASKED = RefusedError("no_lobby"), RefusedError("no_prompt")
UNSAID = RefusedError("nothing_said")

# fmt: off
TABLE: dict[Control, tuple[Effect | RefusedError, ...]] = {
    #                  idle     speaking waiting  closing  paused   resting  ending   over
    Control.START:    (ANEW,    RUNNING, RUNNING, RUNNING, RUNNING, RUNNING, ANEW,    NO_LOBBY),
    Control.ACT:      (UNASKED, GO_ON,   GO_ON,   PAUSED,  PAUSED,  PAUSED,  UNASKED, UNASKED),
    Control.PAUSE:    (NO_GAME, ANEW,    ANEW,    PAUSED,  PAUSED,  PAUSED,  NO_GAME, NO_GAME),
    Control.RESUME:   (NO_GAME, PLAYING, PLAYING, ANEW,    ANEW,    ANEW,    ANEW,    NO_GAME),
    Control.ADVANCE:  (NO_GAME, GO_ON,   GO_ON,   PAUSED,  PAUSED,  PAUSED,  NO_GAME, NO_GAME),
    Control.EXTEND:   (NO_GAME, GO_ON,   GO_ON,   PAUSED,  PAUSED,  PAUSED,  NO_GAME, NO_GAME),
    Control.REPEAT:   (UNSAID,  GO_ON,   GO_ON,   ANEW,    GO_ON,   GO_ON,   ANEW,    GO_ON),
    Control.REMOVE:   (NO_GAME, GO_ON,   GO_ON,   GO_ON,   GO_ON,   GO_ON,   NO_GAME, NO_GAME),
    Control.FINISH:   (NO_GAME, ANEW,    ANEW,    ANEW,    ANEW,    ANEW,    NO_GAME, NO_GAME),
    Control.END:      (GO_ON,   ANEW,    ANEW,    ANEW,    ANEW,    ANEW,    ANEW,    ANEW),
    Control.NEW_GAME: (GO_ON,   RUNNING, RUNNING, RUNNING, RUNNING, RUNNING, ANEW,    ANEW),
}
# fmt: on


def effect_of(control: Control, state: RunState) -> Effect:
    """What a control does in a state. If it is not allowed there, this raises its refusal."""
    cell = dict(zip(RunState, TABLE[control], strict=True))[state]
    if isinstance(cell, RefusedError):
        raise RefusedError(cell.key)
    return cell

"""The released names of steps, as entities, events and socket frames give them.

Only the rules, the wording, the scenes and the released entities may go by these. Everything else
acts on what a step declares (see `needs.py`), so that a new kind of step needs no change there.
"""

from enum import StrEnum


class Phase(StrEnum):
    """Where the evening stands. The first two are the moderator's, before there is a game."""

    IDLE = "idle"
    LOBBY = "lobby"
    DEAL = "deal"
    NIGHT = "night"
    DAWN = "dawn"
    DISCUSSION = "discussion"
    VOTE = "vote"
    VERDICT = "verdict"
    SHOT = "shot"
    ACCUSATION = "accusation"
    DEFENCE = "defence"
    OVER = "over"


class Wait(StrEnum):
    """What a step waits for once its lines have been spoken."""

    NONE = "none"
    READY = "ready"
    CALL = "call"
    WAVE = "wave"
    LOOK = "look"
    READ = "read"
    SHOT = "shot"
    DISCUSSION = "discussion"
    VOTE = "vote"
    FLOOR = "floor"
    SECOND = "second"
    SPEECH = "speech"
    WORDS = "words"
    DECISION = "decision"

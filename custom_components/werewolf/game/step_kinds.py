"""Every kind of step, with what it needs. A new kind of step is one more entry here."""

from dataclasses import replace
from enum import StrEnum
from typing import Self

from .needs import Asks, Hurry, Length, Needs, OnLeaving, OpenEyes, Reminder, Reveals, Talk
from .step_names import Wait

_ASLEEP = Needs(dark=True, open_eyes=OpenEyes.NOBODY, on_leaving=OnLeaving.WAIT_FOR_DAWN)
_IN_PLAIN_SIGHT = Needs(dark=True, on_leaving=OnLeaving.WAIT_FOR_DAWN)
_WAVE = replace(
    _IN_PLAIN_SIGHT,
    length=Length.CALL,
    asks=Asks.SECRET_ACTION,
    reminders=(Reminder.NEARLY_OVER, Reminder.HALF_TIME_PUSH),
)
_ONE_PICK = Needs(asks=Asks.ONE_PICK, hurry=Hurry.LAST_SECONDS, on_leaving=OnLeaving.ASK_AGAIN)
_FREE_TALK = Needs(talk=Talk.FREE, takes_statements=True, hurry=Hurry.AT_ONCE)
_HEARING = Needs(
    length=Length.TWO_CALLS, talk=Talk.SPEECH, takes_statements=True, hurry=Hurry.AT_ONCE
)


class StepKind(StrEnum):
    """Each entry is an id, the released name of its wait, and its needs.

    Saved games store the id, so a released one never changes.
    """

    wait: Wait
    needs: Needs

    def __new__(cls, kind_id: str, wait: Wait, needs: Needs) -> Self:
        """Make an entry whose value is its id."""
        kind = str.__new__(cls, kind_id)
        kind._value_, kind.wait, kind.needs = kind_id, wait, needs
        return kind

    # Reading the cards.
    DEAL = (
        "deal",
        Wait.READY,
        Needs(
            length=Length.UNLIMITED,
            asks=Asks.READY,
            hurry=Hurry.AT_ONCE,
            reveals=Reveals.OWN_CARD,
            reminders=(Reminder.NOT_READY,),
        ),
    )
    CHECK_CARD = (
        "check_card",
        Wait.READ,
        Needs(length=Length.READING, hurry=Hurry.AT_ONCE, reveals=Reveals.OWN_CARD),
    )

    # A called night.
    DUSK = "dusk", Wait.NONE, replace(_ASLEEP, begins_a_round=True)
    CALL = (
        "call",
        Wait.CALL,
        replace(
            _ASLEEP,
            length=Length.CALL,
            open_eyes=OpenEyes.CALLED_ROLE,
            asks=Asks.SECRET_ACTION,
            reminders=(Reminder.NEARLY_OVER, Reminder.HALF_TIME_PUSH),
        ),
    )
    ANSWER = (
        "answer",
        Wait.READ,
        replace(
            _ASLEEP, length=Length.READING, open_eyes=OpenEyes.CALLED_ROLE, reveals=Reveals.SECRET
        ),
    )
    LOOK = (
        "look",
        Wait.LOOK,
        replace(
            _ASLEEP,
            length=Length.CALL,
            open_eyes=OpenEyes.EVERYONE_ON_THEIR_PHONE,
            reveals=Reveals.SECRET,
            reminders=(Reminder.NEARLY_OVER,),
        ),
    )
    SLEEP = "sleep", Wait.NONE, _ASLEEP

    # A quick night.
    FIRST_WAVE = "first_wave", Wait.WAVE, replace(_WAVE, begins_a_round=True)
    WAVE = "wave", Wait.WAVE, _WAVE
    WAVE_CARD = (
        "wave_card",
        Wait.LOOK,
        replace(_IN_PLAIN_SIGHT, length=Length.GLANCE, reveals=Reveals.SECRET),
    )

    # Telling the table.
    DAWN = "dawn", Wait.NONE, Needs(reveals=Reveals.DAWN)
    COUNT = "count", Wait.NONE, Needs(reveals=Reveals.COUNT)
    RESULT = "result", Wait.NONE, Needs(reveals=Reveals.WHO_IS_OUT)
    NOTICE = "notice", Wait.NONE, Needs(reveals=Reveals.NOTICE)
    REPLAY = "replay", Wait.NONE, Needs(reveals=Reveals.REPLAY)
    ENDING = "ending", Wait.NONE, Needs(reveals=Reveals.ENDING)

    # Talking.
    DISCUSSION = (
        "discussion",
        Wait.DISCUSSION,
        replace(
            _FREE_TALK,
            length=Length.DISCUSSION,
            asks=Asks.DONE_TALKING,
            leads_to_a_vote=True,
            reminders=(Reminder.TIME_SHORT,),
        ),
    )
    WORDS = "words", Wait.WORDS, Needs(length=Length.CALL, talk=Talk.SPEECH, hurry=Hurry.AT_ONCE)

    # Choosing in public.
    VOTE = (
        "vote",
        Wait.VOTE,
        Needs(
            length=Length.VOTE,
            asks=Asks.BALLOT,
            hurry=Hurry.LAST_SECONDS,
            on_leaving=OnLeaving.ASK_AGAIN,
            reminders=(Reminder.NOT_VOTED,),
        ),
    )
    SHOT = "shot", Wait.SHOT, replace(_ONE_PICK, length=Length.TWO_CALLS, reveals=Reveals.NOTICE)
    DECISION = "decision", Wait.DECISION, replace(_ONE_PICK, length=Length.CALL)

    # A day of accusations.
    FLOOR = "floor", Wait.FLOOR, replace(_FREE_TALK, length=Length.UNLIMITED, asks=Asks.VOLUNTEER)
    SECOND = (
        "second",
        Wait.SECOND,
        Needs(length=Length.CALL, asks=Asks.VOLUNTEER, takes_statements=True, hurry=Hurry.AT_ONCE),
    )
    LAPSE = "lapse", Wait.NONE, Needs(takes_statements=True)
    COMMENTS = "comments", Wait.SPEECH, _HEARING
    SPEECH = "speech", Wait.SPEECH, replace(_HEARING, leads_to_a_vote=True)

"""The state machine is only worth having if it finds faults. These put old ones back, to see.

Each fault is a generator of patches, and changes public methods alone.
"""

from contextlib import ExitStack
import os
from unittest.mock import patch

from hypothesis import settings
from hypothesis.stateful import run_state_machine_as_test
import pytest

from custom_components.werewolf.moderator.play.host_controls import HostControls
from custom_components.werewolf.moderator.play.steps import Steps
from custom_components.werewolf.moderator.speech.announcer import Announcer
from custom_components.werewolf.moderator.speech.planner import SpeechPlanner
from custom_components.werewolf.narration.line import Eyes

from .machine import SEARCH, Machine

LONG = pytest.mark.long
RARE = pytest.mark.skipif(
    "MODERATOR_EXAMPLES" not in os.environ, reason="only the longer search comes across this fault"
)


class Latest:
    """The announcer that was made last, and the table that it was given."""

    def watch(self):
        make = Announcer.__init__

        def noting(announcer, table, *others):
            make(announcer, table, *others)
            self.announcer, self.table = announcer, table

        return patch.object(Announcer, "__init__", noting)


def a_draw_lights_the_room_at_once():
    declare_draw, latest = HostControls.declare_draw, Latest()

    def at_once(controls, host):
        declare_draw(controls, host)
        latest.announcer.assume_eyes_open()

    yield latest.watch()
    yield patch.object(HostControls, "declare_draw", at_once)


def a_text_speakers_next_role_sees_its_choices_early():
    open_step = Steps.open

    def shown_at_once(steps, *arguments, **named):
        step = open_step(steps, *arguments, **named)
        step.show()
        return step

    yield patch.object(Steps, "open", shown_at_once)


def one_cached_line_ends_the_captions():
    say = Announcer.say

    async def forgets(announcer, *arguments):
        told = await say(announcer, *arguments)
        announcer.begin_round()
        return told

    yield patch.object(Announcer, "say", forgets)


def the_dawn_need_not_be_heard():
    latest = Latest()

    def awake_at_once(announcer):
        if latest.table.eyes is Eyes.CLOSED:
            announcer.assume_eyes_open()

    yield latest.watch()
    yield patch.object(Announcer, "let_the_light_come", awake_at_once)


def moving_on_drops_what_is_waiting():
    drop_lines, latest = SpeechPlanner.drop_lines, Latest()

    def drops_everything(planner):
        drop_lines(planner)
        del latest.table.untold[:-1]

    yield latest.watch()
    yield patch.object(SpeechPlanner, "drop_lines", drops_everything)


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        pytest.param(a_draw_lights_the_room_at_once, "the light is up", marks=LONG),
        pytest.param(
            a_text_speakers_next_role_sees_its_choices_early, "choices are shown", marks=LONG
        ),
        (moving_on_drops_what_is_waiting, "was never (announced|told)"),
        pytest.param(one_cached_line_ends_the_captions, "one Resume was not enough", marks=RARE),
        pytest.param(the_dawn_need_not_be_heard, "nobody has been woken", marks=RARE),
    ],
)
def test_it_finds_a_fault_that_is_put_back(fault, complaint):
    first_failure = settings(SEARCH, max_examples=1000, report_multiple_bugs=False)
    with ExitStack() as stack:
        for each in fault():
            stack.enter_context(each)
        with pytest.raises(AssertionError, match=complaint):
            run_state_machine_as_test(Machine, settings=first_failure)

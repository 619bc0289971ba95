"""What the kinds of step declare has to fit together, since everything else acts on it."""

import pytest

from custom_components.werewolf.game.needs import Asks, Hurry, OnLeaving, OpenEyes
from custom_components.werewolf.game.step_kinds import StepKind
from custom_components.werewolf.game.step_names import Wait


def test_the_kinds_keep_the_ids_under_which_games_are_saved():
    assert " ".join(StepKind) == (
        "deal check_card dusk call answer look sleep first_wave wave wave_card dawn count result "
        "notice replay ending discussion words vote shot decision floor second lapse comments "
        "speech"
    )


@pytest.mark.parametrize("kind", StepKind)
def test_a_kinds_needs_fit_together(kind):
    needs = kind.needs
    assert needs.waits == (kind.wait is not Wait.NONE)
    assert needs.waits or (needs.asks, needs.reminders) == (Asks.NOTHING, ())
    assert needs.dark or needs.open_eyes is OpenEyes.EVERYONE
    assert needs.dark == (needs.on_leaving is OnLeaving.WAIT_FOR_DAWN)
    # The length of a wait in the dark must not depend on anybody, the host included.
    assert (needs.hurry is Hurry.NEVER) == (needs.dark or not needs.waits)
    assert not (needs.dark and needs.is_news)

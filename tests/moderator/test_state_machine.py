"""Every control, move, restart and failure, in any order.

`MODERATOR_EXAMPLES=2000 script/test tests/moderator --timeout 0` searches further than CI can.
"""

from hypothesis.stateful import run_state_machine_as_test

from .machine import SEARCH, Machine


def test_no_order_of_events_betrays_a_role_or_stalls_a_night(caplog):
    run_state_machine_as_test(Machine, settings=SEARCH)
    assert [record.exc_info for record in caplog.records if record.exc_info] == []

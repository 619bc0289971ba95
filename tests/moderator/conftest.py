import asyncio
import logging

import pytest

# Otherwise its failed assertions would not say what the witness complained of.
pytest.register_assert_rewrite("tests.moderator.machine")


@pytest.fixture(autouse=True)
def _own_event_loops(caplog):
    """Each example runs on a loop of its own, so the test's loop has to be put back afterwards."""
    caplog.set_level(logging.ERROR)
    loop = asyncio.get_event_loop()
    yield
    asyncio.set_event_loop(loop)

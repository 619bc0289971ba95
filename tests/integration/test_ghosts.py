"""What the dead do on their screens reaches nobody else."""

from .home import TALKING
from .test_telling import WOLF, kill


async def test_a_prediction_sends_nothing_to_the_living_and_outlasts_a_reload(home):
    wolf, ghost, *others = await home.seat_guests(6)
    await kill(home, wolf, 2, WOLF)
    await home.until(**TALKING)
    await home.settle()
    prompt = ghost.me["predicting"]
    sent, states = [len(g.frames) for g in (wolf, *others)], home.hass.states.async_all()
    await ghost.ask("act", prompt=prompt["id"], verb="predict", targets=[1])
    await home.settle()
    assert [len(g.frames) for g in (wolf, *others)] == sent
    assert home.hass.states.async_all() == states

    await home.reload()
    assert (home.seat(2).view.prediction, home.seat(2).view.predicting) == ((1,), None)
    await home.do("resume")
    await home.until(**TALKING)
    await home.do("advance")
    await home.until(wait="vote")
    for seat in (3, 4, 5, 6):
        await home.seat(seat).act(home.seat(seat).prompt.id, "vote", (1,))
    await home.until(phase="verdict")
    assert home.seat(2).view.predicted_right == 0, "the point is not shown before the count is told"
    await home.until(phase="over")
    texts = [award["text"] for award in (await home.get("get_recap"))["awards"]]
    assert "Best ghost: Bo. Right predictions: 1." in texts

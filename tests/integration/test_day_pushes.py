"""Whoever has a turn is told so, a choice is explained first, and no push hides the news."""

import asyncio

import pytest

from custom_components.werewolf.game.step_kinds import StepKind
from custom_components.werewolf.moderator.feed import PushTime

from .home import TALKING
from .test_phones import reply, shown
from .test_trays import OUT, cast

PLAIN = ["werewolf", *["villager"] * 6]
YOUR_TURN = "It is your turn to speak."


async def act(home, number, verb, *targets):
    seat = home.seat(number)
    await seat.act(seat.prompt.id, verb, targets)


async def attack(home, victim):
    await home.until(call="werewolf")
    await act(home, 1, "attack", victim)


async def elect(home, sheriff):
    await home.until(scene="election", clock=True)
    await act(home, 1, "elect", sheriff)
    await home.until(**TALKING)


async def open_the_vote(home):
    await home.until(**TALKING)
    await home.do("advance")
    await home.until(wait="vote", clock=True)


class Turns:
    """Notes each kind of step that gave somebody a turn, and each turn that no push told of."""

    def __init__(self, home, phones):
        self.home, self.phones, self.kinds, self.missed = home, phones, set(), []
        home.runtime.feed.push_times.listen(self.note)

    def note(self, push_time):
        if push_time is not PushTime.STEP:
            return
        game = self.home.runtime.feed.view.game
        accuser = game.step.kind is StepKind.SECOND and game.accusation.accuser
        for number, phone in enumerate(self.phones, 1):
            asked = self.home.seat(number).prompt is not None
            if asked or number in (game.step.speaker, accuser):
                self.kinds.add(game.step.kind)
                due = game.step.cues, phone, len(phone.received), asked
                self.home.hass.loop.call_later(0.1, self.check, *due)

    def check(self, cues, phone, earlier, asked):
        new = phone.received[earlier:]
        if not any(push.buttons if asked else YOUR_TURN in push.glance for push in new):
            self.missed.append((cues, phone.name))


async def test_whoever_is_asked_or_has_the_floor_gets_a_notification_in_every_step(home):
    phones = await home.seat_phones(7)
    turns = Turns(home, phones)
    await home.night(["werewolf", "hunter", *PLAIN[2:]], sheriff=True, runoff=True, last_words=True)
    await elect(home, 2)
    await open_the_vote(home)
    await cast(home, ("vote", 2), ("vote", 3), *[("vote", 2)] * 2, ("vote", 3), ("vote", 4))
    await home.until(scene="plea")
    await home.until(scene="runoff", clock=True)
    await cast(home, *[("revote", 2)] * 7)
    await home.until(scene="bequest", clock=True)
    await home.do("end_game")

    await home.do("new_game")
    await home.day(["mafioso", *["townsperson"] * 6], trial=True, lawyer=True)
    await cast(home, ("accuse", 2))
    await home.until(wait="second", clock=True)
    await act(home, 3, "second")
    await home.until(wait="vote", clock=True)
    await asyncio.sleep(1)

    assert turns.missed == []
    only_for_reading = {StepKind.CHECK_CARD, StepKind.ANSWER, StepKind.LOOK}
    assert (
        turns.kinds
        == {kind for kind in StepKind if kind.needs.waits and not kind.needs.in_plain_sight}
        - only_for_reading
    )


async def test_a_plea_keeps_the_count_and_is_taken_back_when_it_is_over(home):
    _, bo, cy, di, *_ = await home.seat_phones(7)
    await home.vote(PLAIN, runoff=True)
    await cast(home, *[("vote", 2), ("vote", 3)] * 3)
    await home.until(scene="plea", clock=True)
    assert [shown(phone).loud for phone in (bo, cy, di)] == [True, False, False]
    assert "It is a tie between Bo and Cy.\nBo, 3 votes. (Ann, Cy, Ed)" in shown(bo).text
    await asyncio.sleep(25)
    assert [YOUR_TURN in shown(phone).text for phone in (bo, cy)] == [False, True]


async def test_every_phone_is_told_who_gets_the_badge(home):
    phones = await home.seat_phones(7)
    await home.night(PLAIN, sheriff=True)
    await elect(home, 2)
    await open_the_vote(home)
    await cast(home, *[("vote", 2)] * 7)
    await home.until(scene="bequest", clock=True)
    assert shown(phones[1]).loud
    assert "That player becomes the Sheriff." in shown(phones[1]).text
    await phones[1].tap(shown(phones[1]), "Badge to Cy")
    await home.until(scene="react")
    assert all("Bo hands the badge to Cy." in shown(phone).glance for phone in phones)
    assert "predict" in shown(phones[1]).text


async def test_a_choice_says_what_it_will_do_before_it_is_made(home):
    _, _, witch, seer, *_ = await home.seat_phones(7)
    await home.night(["werewolf", "villager", "witch", "seer", *PLAIN[4:]])
    await attack(home, 7)
    await home.until(call="witch")
    for sentence in (
        "Gus survives the attack, and your healing potion is used up.",
        "That player dies at dawn, and your poison is used up.",
        "You can do only one of these tonight. A later choice cancels an earlier one.",
    ):
        assert sentence in shown(witch).text
    assert "cannot be taken back" not in shown(witch).text
    await reply(home, witch, "heal Gus", "Poison …")
    await home.until(call="seer")
    assert "You get your answer about that player: wolf or not." in shown(seer).text
    assert "One tap or reply does it, and it cannot be taken back." in shown(seer).text
    await home.until(round=2, call="witch")
    assert "your poison is used up" in shown(witch).text
    assert "only one of these" not in shown(witch).text


@pytest.mark.parametrize(
    ("ballots", "for_di", "for_ed"), [("open", " (Ann, Bo ×2, Cy)", " (Di)"), ("secret", "", "")]
)
async def test_the_extra_votes_are_marked_in_the_count(home, ballots, for_di, for_ed):
    phones = await home.seat_phones(7)
    await home.night(["werewolf", "raven", *PLAIN[2:]], sheriff=True, ballots=ballots)
    await home.until(call="raven")
    await act(home, 2, "mark", 5)
    await elect(home, 2)
    await open_the_vote(home)
    await cast(home, *[("vote", 4)] * 3, ("vote", 5))
    await home.until(phase="verdict", telling=None)
    twice, marked = "The Sheriff's ballot counts twice.", "That includes the Raven's two."
    assert shown(phones[0]).text.splitlines()[-4:] == [
        f"Di, 4 votes.{for_di}",
        f"Ed, 3 votes.{for_ed} {marked}",
        "3 abstentions.",
        twice,
    ]
    assert twice in home.lines
    assert f"Ed, 3 votes. {marked}" in home.lines


async def test_the_nights_news_stays_in_every_notification_until_the_discussion(home):
    phones = await home.seat_phones(7)
    await home.night(["werewolf", "cursed", "hunter", *PLAIN[3:]], sheriff=True)
    await attack(home, 3)
    await home.until(phase="dawn")
    earlier = [len(phone.received) for phone in phones]
    await home.until(wait="shot")
    await reply(home, phones[2], "Di")
    await home.until(scene="election", clock=True)
    for phone in phones[:2]:
        assert "Cy died in the night." in shown(phone).glance
        assert "Cy shoots Di." in shown(phone).text
    await phones[1].tap(shown(phones[1]), "Elect Ann")
    await home.until(**TALKING)
    for phone, count in zip(phones, earlier, strict=True):
        for push in phone.received[count:]:
            assert "Cy died in the night." in push.text
            assert "For your eyes only" in push.text
    assert [OUT in shown(phone).text for phone in phones[1:5]] == [False, True, True, False]
    await open_the_vote(home)
    assert "died" not in shown(phones[0]).text


@pytest.mark.parametrize(
    ("wolf", "plain", "sought"),
    [("werewolf", "villager", "the wolves are"), ("mafioso", "townsperson", "is Mafia")],
)
@pytest.mark.parametrize("dead_see_all", [False, True])
async def test_the_dead_are_invited_to_predict_unless_they_see_all(
    home, wolf, plain, sought, dead_see_all
):
    _, ghost, *_ = await home.seat_phones()
    await home.night([wolf, *[plain] * 4], dead_see_all=dead_see_all)
    await home.until(call=wolf)
    await act(home, 1, "attack", 2)
    await home.until(phase="discussion")
    assert OUT in shown(ghost).text
    invited = [line for line in shown(ghost).text.splitlines() if line.startswith("Tap this")]
    invitation = f"Tap this to predict, in secret, each vote and who {sought}."
    assert invited == [invitation] * (not dead_see_all)

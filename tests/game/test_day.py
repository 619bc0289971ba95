"""What the table sees and hears by day, in both games."""

import pytest

from custom_components.werewolf.game.errors import RefusedError
from custom_components.werewolf.game.facts import Accusation, Count, Fact, Move, Result
from custom_components.werewolf.game.step import Step
from custom_components.werewolf.game.step_kinds import StepKind
from custom_components.werewolf.game.step_names import Phase, Wait

from .tables import deal, go_to, keys, vote_out


def test_the_deal_is_settled_once_everyone_still_there_is_ready():
    game = deal("werewolf", 6)
    for seat in range(1, 6):
        game.act(seat, "ready")
    assert (game.settled, game.unanswered(), game.prompt(1)) == (False, (6,), None)
    assert game.remove(6) == (Fact("left", (6,)),)
    assert game.settled


@pytest.mark.parametrize(
    ("ballots", "during", "after"),
    [("open", False, True), ("live", True, True), ("secret", False, False)],
)
def test_when_ballots_are_shown(ballots, during, after):
    game = deal("werewolf raven", 5, ballots=ballots)
    go_to(game, "call.raven", (2, "mark", 1))
    go_to(game, "marked")
    assert game.step == Step(StepKind.NOTICE, Phase.DAWN, (Fact("marked", whom=(1,)),))
    assert game.public_view().result.facts == (Fact("nobody_died"), Fact("marked", whom=(1,)))
    go_to(game, "vote", (2, "vote", 1), (3, "vote", 4), (4, "abstain"), (5, "vote", 1))
    cast = (Move(2, "vote", (1,)), Move(3, "vote", (4,)), Move(4, "abstain"), Move(5, "vote", (1,)))
    view = game.public_view()
    assert ([seat.voted for seat in view.seats], view.mark) == ([False, *[True] * 4], 1)
    assert view.ballots == cast * during
    game.advance()
    facts = (Fact("most_votes", (1,), count=4), Fact("voted_out", (1,)))
    tally = (Count("vote", 1, 4), Count("vote", 4, 1), Count("abstain", None, 2))
    result = Result(Phase.VERDICT, 1, facts, (1,), tally, cast * after, marked=1)
    assert game.public_view().result == result
    game.advance()
    voters = [
        fact.who for fact in game.recap().rounds[0].day if fact.key.endswith((".vote", "abstain"))
    ]
    assert voters[:3] == ([(2, 5), (3,), (1, 4)] if after else [()] * 3)


def test_the_reason_why_nobody_is_out():
    game = deal("werewolf", 4)
    go_to(game, "vote", (1, "vote", 2), (2, "vote", 1), (3, "vote", 1), (4, "vote", 2))
    go_to(game, "tie")
    assert game.step == Step(StepKind.COUNT, Phase.VERDICT, (Fact("tie", (1, 2), count=2),))
    go_to(game, "abstains_win")
    assert game.step.cues == (Fact("abstains_win", count=4),)


def test_the_idiot_and_the_hunter_reveal_themselves():
    game = deal("werewolf idiot hunter cupid", 9, reveal="side")
    go_to(game, "call.cupid", (4, "link", 5, 6))
    vote_out(game, 2)
    assert game.step.cues[1:] == (Fact("pardoned", (2,)),)
    idiot = game.public_view().seats[1]
    assert (idiot.alive, idiot.has_ballot, idiot.role) == (True, False, "idiot")
    vote_out(game, 3)
    assert game.public_view().seats[2].role is None
    game.advance()
    assert game.step == Step(StepKind.SHOT, Phase.SHOT, (Fact("shot", (3,)),))
    assert game.public_view().seats[2].role == "hunter"
    game.act(3, "shoot", (5,))
    assert game.settled
    game.advance()
    assert game.step.cues == (
        Fact("shoots", (3,), (5,)),
        Fact("shown.village", (5,)),
        Fact("grief", (6,), (5,)),
        Fact("shown.village", (6,)),
    )
    assert game.public_view().result.out == (3, 5, 6)


def test_a_shot_that_is_due_comes_before_the_win_of_a_removal():
    game = deal("werewolf hunter", 4)
    go_to(game, "call.werewolf", (1, "attack", 2))
    go_to(game, "shot", (2, "shoot", 3))
    game.remove(3)
    assert (game.over, game.settled) == (False, False)
    game.act(2, "shoot", (1,))
    go_to(game, "over.village")
    assert game.step == Step(StepKind.ENDING, Phase.OVER, (Fact("over.village", (2, 3, 4)),))


def test_a_draw_is_offered_after_three_quiet_rounds_until_someone_dies():
    game = deal("werewolf", 7)
    vote_out(game, 7)
    with pytest.raises(RefusedError, match="no_draw_offered"):
        game.accept_draw()
    go_to(game, "draw_offered")
    assert (game.public_view().round, game.step.cues[0].count) == (4, 3)
    vote_out(game, 6)
    assert not game.public_view().draw_offered
    go_to(game, "draw_offered")
    game.accept_draw()
    assert game.recap()[1:3] == ("draw", ())
    assert game.recap().rounds[-1].day[-1] == Fact("draw_accepted")
    for too_late in (game.advance, game.accept_draw, lambda: game.remove(2)):
        with pytest.raises(RefusedError):
            too_late()


def accused(**rules):
    game = deal("mafioso", 8, **rules)
    go_to(game, "floor", (2, "accuse", 3))
    assert (game.step.wait, game.settled, game.asked()) == (Wait.FLOOR, True, ())
    go_to(game, "accused", (4, "second"))
    assert game.step == Step(StepKind.SECOND, Phase.ACCUSATION, (Fact("accused", (2,), (3,)),))
    game.advance()
    return game


@pytest.mark.parametrize(
    ("rules", "lawyer", "speeches"),
    [
        ({}, None, [Fact("defence", whom=(3,))]),
        ({"lawyer": True}, None, [Fact("defence", whom=(3,))]),
        ({"lawyer": True}, 5, [Fact("defence_by_lawyer", (5,), (3,))]),
        ({"trial": True}, None, [Fact("prosecution", (2,), (3,)), Fact("alibi", whom=(3,))]),
        (
            {"trial": True, "lawyer": True},
            5,
            [Fact("prosecution", (2,), (3,)), Fact("alibi_by_lawyer", (5,), (3,))],
        ),
    ],
)
def test_the_speeches_before_a_mafia_verdict(rules, lawyer, speeches):
    game = accused(**rules)
    offer = (Fact("may_appoint", (3,)),) * ("lawyer" in rules)
    assert game.step == Step(
        StepKind.COMMENTS, Phase.ACCUSATION, (Fact("seconded", (4,), (3,)), *offer)
    )
    if lawyer:
        game.act(3, "appoint", (lawyer,))
    for speech in speeches:
        game.advance()
        scene = "prosecution" if speech.key == "prosecution" else "defence"
        assert game.step == Step(
            StepKind.SPEECH,
            Phase.DEFENCE,
            (speech,),
            speaker=(speech.who or speech.whom)[0],
            scene=scene,
        )
    assert game.public_view().accusation == Accusation(2, 3, 4, lawyer)
    go_to(game, "ballot", (1, "guilty"), (2, "innocent"), (3, "innocent"))
    assert game.step == Step(StepKind.VOTE, Phase.VOTE, (Fact("ballot", whom=(3,)),))
    game.advance()
    assert game.step.cues == (Fact("acquitted", (3,), count=1),)
    assert game.public_view().result.tally == (Count("guilty", None, 1), Count("innocent", None, 2))
    game.advance()
    assert (keys(game), game.public_view().accusation) == (["floor_again"], None)


def test_a_trial_goes_on_without_an_accuser_or_a_lawyer_who_has_left():
    game = accused(trial=True, lawyer=True)
    game.act(3, "appoint", (5,))
    game.remove(2)
    game.advance()
    assert keys(game) == ["alibi_by_lawyer"]
    game.remove(5)
    assert (game.public_view().accusation.lawyer, game.settled) == (None, False)


def test_an_accusation_that_is_not_yet_heard_falls_with_its_target():
    game = deal("mafioso", 7)
    go_to(game, "floor", (2, "accuse", 3))
    game.remove(3)
    assert not game.settled
    game.advance()
    assert game.public_view().result == Result(Phase.VERDICT, 1, (Fact("adjourned"),))

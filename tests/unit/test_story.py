"""The narrator varies its words, remembers the public story, and gives awards from the record."""

from copy import deepcopy
from random import Random

import pytest

from custom_components.werewolf.bots.driver import Bots
from custom_components.werewolf.game.errors import RefusedError
from custom_components.werewolf.game.facts import Fact
from custom_components.werewolf.game.needs import Reveals
from custom_components.werewolf.game.settings import Settings
from custom_components.werewolf.history.awards import awards
from custom_components.werewolf.moderator.speech.untold_news import UntoldNews, as_news
from custom_components.werewolf.moderator.table import SavedNews
from custom_components.werewolf.narration.line import FREE_TEXT, Line
from custom_components.werewolf.narration.script import Script
from custom_components.werewolf.wording import own
from tests.game.tables import FULL_CAST, deal, go_to, vote_out

from .test_wording import NAMES, WORDS, texts

EN = WORDS["en"]
EVERY_ROUND = {
    "night_falls": "sleep.everyone",
    "night_falls@mafia": "sleep.everyone",
    "dawn": "wake",
    "dawn@mafia": "wake",
    "discussion": "discussion",
    **dict.fromkeys(("died", "died@mafia", "nobody_died", "nobody_died@mafia", "floor")),
    **dict.fromkeys(("voted_out", "convicted", "acquitted")),
}


def lines(game, *, varied=True):
    view = game.public_view()
    settings = Settings().changed({"ruleset": view.ruleset})
    script = Script(settings, NAMES, view.roles, view.round, 3, False, varied, view.days)
    return script.step(view)


def said(game, **style):
    return [line.caption(EN) for line in lines(game, **style)]


@pytest.mark.parametrize("words", WORDS.values(), ids=WORDS)
def test_what_is_heard_every_round_has_many_wordings_and_one_instruction(words):
    for key, instruction in EVERY_ROUND.items():
        entry = words.entries[f"narration.{key}"]
        for wordings in entry.values() if isinstance(entry, dict) else [entry]:
            assert len(set(wordings)) >= (8 if words is EN else 4), key
        if instruction:
            assert all(
                text.endswith(words.text(f"narration.{instruction}")) for text in texts(entry)
            )


def test_no_wording_comes_twice_until_all_are_used():
    game, heard = deal("werewolf", 24), {}
    for night in range(16):
        go_to(game, "night_falls")
        heard.setdefault("dusk", []).append(lines(game)[0])
        go_to(game, "call.werewolf", *[(1, "attack", 24 - night)] * (night % 2))
        go_to(game, "dawn")
        for line in lines(game)[:2]:
            heard.setdefault(line.facts[0].key, []).append(line)
    assert len(heard) == 4
    for key, each in heard.items():
        assert len({line.variant % 8 for line in each[:8]}) == 8, key


def test_it_remembers_the_public_story_unless_it_is_brief():
    game = deal("werewolf", 6)
    for _ in range(3):
        go_to(game, "dawn")
    assert said(game)[-1] == "That makes 3 nights without a death."
    assert said(game, varied=False) == [
        "Dawn. Everyone, open your eyes.",
        "Nobody died in the night.",
    ]
    go_to(game, "vote", *[(seat, "vote", 6) for seat in range(1, 6)], (6, "vote", 1))
    game.advance()
    assert said(game)[1:4] == [
        "A, one vote.",
        "F, 5 votes.",
        "Everyone else has voted against F.",
    ]
    go_to(game, "vote", (1, "vote", 5), (2, "vote", 5), (3, "vote", 5), (4, "vote", 2))
    game.advance()
    assert not [line for line in said(game) if "unanimous" in line or "Everyone else" in line]
    go_to(game, "call.werewolf", (1, "attack", 4))
    go_to(game, "dawn")
    assert said(game)[-1] == "Only yesterday, D voted against B."
    go_to(game, "discussion")
    assert said(game)[0] == "Only three are left in Thornwick: A, B and C."


@pytest.mark.parametrize("ballots", ["live", "secret"])
@pytest.mark.parametrize("guilty", [3, 5, 7])
def test_in_mafia_a_vote_is_not_unanimous_while_some_are_silent(ballots, guilty):
    game = deal("mafioso", 7, ballots=ballots)
    go_to(game, "floor", (2, "accuse", 7))
    go_to(game, "accused", (4, "second"))
    go_to(game, "ballot", *[(seat, "guilty") for seat in range(1, guilty + 1)])
    game.advance()
    assert ("The vote is unanimous." in said(game)) == (guilty == 7)


def test_an_untimed_discussion_has_its_wordings_too():
    game, heard = deal("werewolf", 6, untimed_discussion=True), []
    for _ in range(2):
        go_to(game, "dawn")
        go_to(game, "discussion")
        heard.append(said(game))
    assert heard[0][0] != heard[1][0]
    assert heard[0][1] == "The vote begins when everyone is ready for it."


@pytest.mark.parametrize(
    ("fact", "word"),
    [
        (Fact("shown.wolves", (1,)), "wolves"),
        (Fact("shown.role", (1,), term="seer"), "Seer"),
        (Fact("pardoned", (1,)), "Idiot"),
        (Fact("shot", (1,)), "Hunter"),
        (Fact(FREE_TEXT, term="At the well lay Ann, quite cold."), "Ann"),
        (Fact(FREE_TEXT, term="Fog lay on the well. It was cold."), "Fog"),
    ],
)
def test_news_is_shown_at_the_word_that_tells_it(fact, word):
    line = Line((fact,), ("Ann",))
    text = line.caption(EN)
    assert text[round(line.share_before_the_news(EN) * len(text)) :].startswith(word)


def test_an_ampersand_is_spoken():
    line = Line((Fact(FREE_TEXT, term="Fish & chips"),))
    assert [line.speech(WORDS[each]) for each in ("en", "de")] == [
        "Fish and chips",
        "Fish und chips",
    ]


def test_in_mafia_yesterdays_accuser_is_remembered():
    game = deal("mafioso", 6)
    go_to(game, "floor", (2, "accuse", 3))
    go_to(game, "accused", (4, "second"))
    go_to(game, "call.mafioso", (1, "attack", 2))
    go_to(game, "dawn")
    assert said(game)[-1] == "Only yesterday, B accused C."


@pytest.mark.parametrize("seed", range(30))
def test_no_seat_changes_and_no_vote_shows_before_a_line_has_named_it(seed):
    rng = Random(seed)
    rules = {rule: rng.random() < 0.5 for rule in ("sheriff", "runoff", "last_words")}
    roles = rng.choice([FULL_CAST, "mafioso mafioso detective vigilante"])
    game = deal(roles, 9, seed, reveal=rng.choice(["none", "side", "role"]), **rules)
    bots = Bots(game, game.state.living(), rng)

    def faces(view):
        return [(seat.alive, seat.role, seat.side, seat.has_ballot) for seat in view.seats]

    while not game.over:
        before, news = game.public_view(), SavedNews(deepcopy(game.state))
        bots.play_step()
        if not (now := game.public_view()).step.needs.is_news:
            assert (faces(now), now.result, now.outcome) == (faces(before), before.result, None)
            continue
        telling, named = UntoldNews(news, now), set()
        for line in lines(game):
            if telling.all_said:
                break
            shown, result = telling.public_view(now), telling.result_so_far(now)
            pairs = enumerate(zip(faces(shown), faces(before), strict=True), 1)
            assert {seat for seat, (new, old) in pairs if new != old} <= named
            assert (shown.days, shown.outcome) == (before.days, None)
            if now.step.needs.reveals is Reveals.COUNT:
                assert {count.seat for count in result.tally} - {None} <= named
            telling.hear(as_news(line))
            named |= {seat for fact in line.facts for seat in (*fact.who, *fact.whom)}
        assert telling.all_said


def test_awards_go_to_the_sharpest_voter_the_best_liar_and_the_luckiest_save():
    game = deal("werewolf werewolf bodyguard", 8)
    go_to(game, "call.bodyguard", (3, "protect", 8))
    go_to(game, "call.werewolf", (1, "attack", 8))
    go_to(game, "vote", (5, "vote", 1), (4, "vote", 6))
    vote_out(game, 1)
    vote_out(game, 2)
    game.advance()
    assert awards(game.recap()) == (
        Fact("award.voter", (5,), count=3),
        Fact("award.liar", (2,), count=2),
        Fact("award.save", (8,), count=1),
    )
    game = deal("werewolf bodyguard witch", 6)
    go_to(game, "call.bodyguard", (2, "protect", 4))
    go_to(game, "call.werewolf", (1, "attack", 4))
    go_to(game, "call.witch", (3, "poison", 4))
    go_to(game, "discussion")
    game.remove(1)
    assert awards(game.recap()) == ()


@pytest.mark.parametrize(
    ("moment", "typed", "kept"),
    [
        ("death", "  Poor { Who }\n is gone ", "Poor {who} is gone."),
        ("dusk", "Lights out in {village}!", "Lights out in {village}!"),
        ("dusk", "Le maire dit : « Bonne nuit ! »", "Le maire dit : « Bonne nuit ! »"),
        ("dusk", "Er ruft: „Gute Nacht!“", "Er ruft: „Gute Nacht!“"),
        ("dusk", "The fog whispers:", "The fog whispers:"),
        ("dusk", "{who} yawns", "wrong_placeholder"),
        ("death", "{who.__class__}", "wrong_placeholder"),
        ("death", "{who} {{ states('sun.sun') }}", "wrong_placeholder"),
        ("death", "{who} {% if", "wrong_placeholder"),
        ("death", "{who}}", "wrong_placeholder"),
        ("verdict", "Out you go", "missing_placeholder"),
        ("dawn", " … ", "no_words"),
        ("dawn", "a" * 201, "long_text"),
    ],
)
def test_an_owners_wording_is_tidied_or_refused(moment, typed, kept):
    try:
        result = own.checked(moment, typed)
    except RefusedError as error:
        result = error.key
    assert result == kept


@pytest.mark.parametrize(
    ("moment", "key", "typed", "heard"),
    [
        ("dusk", "night_falls", "Hush. Everyone close your eyes", "Hush."),
        ("dusk", "night_falls", "Hush, everyone, close your eyes!", "Hush."),
        ("discussion", "floor", "Well then. Talk it over", "Well then."),
    ],
)
def test_the_instruction_comes_once_however_the_owner_types_it(moment, key, typed, heard):
    words = own.woven(EN, None, {moment: [own.checked(moment, typed)]})
    plain = EN.text(f"narration.{key}").removeprefix("Night falls. ")
    assert words.text(f"narration.{key}", turn=0) == f"{heard} {plain}"


def test_the_owners_wordings_open_every_game_with_the_newest_and_are_for_one_death():
    words = own.woven(EN, None, {"death": ["{who} is old.", "{who} is gone.", "{who} is new."]})
    for game in range(5):
        told = [
            words.text("narration.died", count=1, variant=game + turn, turn=turn, who="Bo")
            for turn in range(4)
        ]
        assert told[0] == "Bo is new."
        assert sorted(told[1:3]) == ["Bo is gone.", "Bo is old."]
        assert told[3] == EN.text("narration.died", count=1, variant=game + 3, who="Bo")
        several = {"count": 2, "variant": game, "turn": 0, "who": "Bo and Cy"}
        assert words.text("narration.died", **several) == EN.text("narration.died", **several)

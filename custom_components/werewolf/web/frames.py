"""The views as frames. Sentences are worded here, so that no screen repeats a rule."""

from collections.abc import Collection
from typing import cast

from ..game import talk
from ..game.facts import Result, Statement
from ..game.own_cards import OwnCard
from ..game.role import ROLES
from ..game.views import Choice, DeckEntry, Prompt, Replayed, SeatView
from ..moderator.feed import Ending, TableView
from ..wording import rules_in_force
from ..wording.catalogue import Words
from . import protocol


def table(view: TableView, words: Words, absent: Collection[int]) -> protocol.Table:
    """The `table` object, all but its running clock."""
    game, rules = view.game, view.settings.rules_in_force
    seats = [
        cast(
            "protocol.Seat",
            {
                "name": player.name,
                "bot": player.bot,
                "portrait": player.portrait,
                "left": player.left,
                **seat._asdict(),
            },
        )
        for player, seat in zip(view.players, view.seats, strict=True)
    ]
    days = [_result(result, view, words) for result in (game.days if game else ())]
    if view.in_lobby:
        for seat, player in zip(seats, view.players, strict=True):
            seat["present"] = seat["seat"] not in absent
            seat["spoken"] = player.spoken or words.text("terms.seat", count=seat["seat"])
    return {
        "phase": view.phase,
        "scene": view.scene,
        "round": view.round,
        "step": game.serial if game else 0,
        "paused": view.pause is not None,
        "pause_reason": view.pause,
        "eyes_closed": view.eyes_closed,
        "dark": view.dark,
        "wave": view.wave,
        "nearly_over": view.nearly_over,
        "unheard": view.unheard,
        "call": view.call,
        "wait": view.wait,
        "needs": view.needs,
        "open": view.open,
        "caption": view.caption.caption(words) if view.caption else "",
        "seconds": view.seconds,
        "seconds_left": None,
        "outcome": game.outcome if game else None,
        "ruleset": view.ruleset,
        "village": words.village,
        "teaching": view.teaching,
        "rules": rules,
        "rules_told": rules_in_force.sentences(words, view.ruleset, rules, view.roles),
        "roles": view.roles,
        "seats": seats,
        "waiting": [guest.name for guest in view.waiting],
        "locked": view.locked,
        "mark": game.mark if game else None,
        "ballots": game.ballots if game else (),
        "accusation": game.accusation if game else None,
        "result": days[-1] if days else None,
        "telling": _result(view.telling, view, words) if view.telling else None,
        "days": days,
        "draw_offered": bool(game and game.draw_offered),
        "done": game.done if game else 0,
        "sheriff": game.sheriff if game else None,
        "tied": game.tied if game else (),
        "speaker": view.speaker,
        "own_cards": [own_card(c) for c in view.settings.own_cards if c.id in view.roles],
        # Of the earlier days only claims and reports are kept in view.
        "statements": [
            _statement(said, view, words)
            for said in (game.statements if game else ())
            if said.role or said.round == view.round
        ],
        "may_say": view.may_say,
        "may_claim": talk.claimable(view.ruleset, view.roles, rules) if view.may_say else (),
        "centre": game.centre if game else (),
        "deck": [_deck_entry(entry) for entry in (game.deck if game else ())],
        "replay": [_replayed(move, view, words) for move in (game.replay if game else ())],
        "ending": _ending(view.ending) if view.ending else None,
    }


def with_clock(shown: protocol.Table, view: TableView, now: float) -> protocol.Table:
    """Add the seconds that are left now to a `table` object."""
    left = None if view.deadline is None else round(max(0.0, view.deadline - now), 1)
    return {**shown, "seconds_left": left}


def own_card(card: OwnCard) -> protocol.OwnCard:
    """What a screen needs to draw one of the owner's cards."""
    return {"id": card.id, "text": card.text, "emblem": card.emblem}


def _result(result: Result, view: TableView, words: Words) -> protocol.Result:
    return {
        "kind": result.kind,
        "scene": result.scene or result.kind.value,
        "round": result.round,
        "text": view.result_text(result, words),
        "out": result.out,
        "tally": result.tally,
        "ballots": result.ballots,
        "counted_twice": result.counted_twice,
        "marked": result.marked,
    }


def _ending(ending: Ending) -> protocol.Ending:
    fact = ending.telling
    seats = (*fact.who, *fact.whom) if fact else ()
    return {"unmasked": ending.unmasked, "what": fact.key if fact else None, "seats": seats}


def _statement(said: Statement, view: TableView, words: Words) -> protocol.Statement:
    return {
        "round": said.round,
        "seat": said.seat,
        "verb": said.verb,
        "targets": said.targets,
        "role": said.role,
        "text": words.facts("narration", said.facts, view.names, view.ruleset),
    }


def _deck_entry(entry: DeckEntry) -> protocol.DeckEntry:
    return cast("protocol.DeckEntry", {**entry._asdict(), "disputed": entry.disputed})


def _replayed(move: Replayed, view: TableView, words: Words) -> protocol.Replayed:
    return {
        "seat": move.fact.who[0],
        "role": move.fact.term,
        "places": move.places,
        "swapped": move.swapped,
        "text": words.fact("narration", move.fact, view.names, view.ruleset),
    }


def me(
    seat: int, mine: SeatView | None, prompt: Prompt | None, view: TableView, words: Words
) -> protocol.Me:
    """The `me` object. Before the deal a seat has no view, and may still have a practice prompt."""
    mine = mine or SeatView(seat, "", (), (), (), (), (), None, None, (), awake=False)
    names, ruleset, choice = view.names, view.ruleset, mine.choice
    return {
        "seat": seat,
        "role": mine.role or None,
        "side": ROLES[mine.role].side.within(ruleset).value if mine.role else None,
        "awake": mine.awake,
        "knows": mine.knows,
        "seen": mine.seen,
        "allies": words.fact("secret", mine.allies, names, ruleset) if mine.allies else None,
        "fine_print": [words.fact("secret", fact, names, ruleset) for fact in mine.fine_print],
        "notes": [words.fact("secret", fact, names, ruleset) for fact in mine.notes],
        "centre": mine.centre_as_seen(len(view.game.centre) if view.game else 0),
        "told": [words.fact("secret", fact, names, ruleset) for fact in mine.told],
        "picks": mine.picks,
        "choice": {"verb": choice.verb, "targets": choice.targets} if choice else None,
        "also_chosen": [{"verb": move.verb, "targets": move.targets} for move in mine.also_chosen],
        "prompt": _prompt(prompt) if prompt else None,
        "all_roles": mine.all_roles if not view.over else (),
        "spectacle": [words.fact("recap", fact, names, ruleset) for fact in mine.spectacle],
        "guessing": _prompt(mine.guessing) if mine.guessing else None,
        "guess": mine.guess,
        "predicting": _prompt(mine.predicting) if mine.predicting else None,
        "prediction": mine.prediction,
        "predicted_right": mine.predicted_right,
    }


def _prompt(prompt: Prompt) -> protocol.Prompt:
    return {"id": prompt.id, "choices": [_choice(choice) for choice in prompt.choices]}


def _choice(choice: Choice) -> protocol.Choice:
    of = {"of": "centre"} if choice.of_the_centre else {}
    return cast("protocol.Choice", choice._asdict() | of)

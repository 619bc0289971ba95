"""Who may see what. Views are built up from what may be known, never cut down from the state."""

from . import claims, guesses, predictions
from .errors import RefusedError
from .facts import DONE
from .house_rules import Ballots, Reveal
from .leaving import void_notice
from .needs import Asks
from .role import ROLES
from .rulesets import Ruleset
from .stage import Stage
from .stages.showdown import replayed
from .state import Player, State
from .views import Chapter, Prompt, PublicSeat, PublicView, Recap, SeatView
from .wins import played_for


def public_view(state: State, roles: tuple[str, ...], ruleset: Ruleset) -> PublicView:
    """What everyone knows. `roles` are the cards in play, in an order that gives nothing away."""
    is_a_vote = state.step.needs.asks is Asks.BALLOT
    voters = seen_to_have_answered(state) if is_a_vote else set()
    return PublicView(
        ruleset=state.ruleset,
        round=state.round,
        serial=state.serial,
        step=state.step,
        seats=tuple(_public_seat(state, player, voters) for player in state.players),
        roles=roles,
        mark=state.mark,
        ballots=tuple(state.moves) if is_a_vote and state.rules.ballots is Ballots.LIVE else (),
        accusation=state.accusation,
        result=state.result,
        draw_offered=state.draw_offered,
        outcome=state.outcome,
        days=(*state.earlier, state.result) if state.result else (),
        done=sum(move.verb == DONE for move in state.moves),
        sheriff=state.sheriff,
        tied=state.still_tied(),
        condemned=state.condemned,
        statements=state.statements,
        departures=state.departures,
        centre=_centre(state, ruleset),
        deck=claims.deck(state, ruleset, roles) if ruleset.one_night else (),
        replay=replayed(state),
    )


def _centre(state: State, ruleset: Ruleset) -> tuple[str | None, ...]:
    """In a game of many nights the centre is put away after the first, until the end."""
    if state.story[0].day is not None and not (ruleset.one_night or state.outcome):
        return ()
    turned = state.outcome or (state.showdown and state.showdown.centre_turned)
    return tuple(card if turned else None for card in state.centre)


def seen_to_have_answered(state: State) -> set[int]:
    """The seats that the table takes to have answered a public question.

    A secret ballot that has become void still counts as cast, or it would show whom it was for.
    """
    hidden = state.void if state.rules.ballots is Ballots.SECRET else []
    return {move.seat for move in (*state.moves, *hidden)}


def _public_seat(state: State, player: Player, voters: set[int]) -> PublicSeat:
    over = state.outcome is not None
    role = player.holds if over else player.shown_card
    side = ROLES[role].side.within(state.ruleset) if role else None
    if not player.alive and state.rules.reveal is Reveal.SIDE:
        side = state.side(player)
    return PublicSeat(
        seat=player.seat,
        alive=player.alive,
        ready=player.ready,
        voted=player.seat in voters,
        has_ballot=player.ballot_weight > 0,
        leaving=player.seat in state.leaving,
        role=role,
        side=side.value if side else None,
        won=player.seat in state.winners if over else None,
        claim=player.claim,
    )


def seat_view(state: State, stage: Stage, seat: int, prompt: Prompt | None) -> SeatView:
    """The private view of one seat. The dead keep what they knew, and learn no more."""
    player = state.at(seat)
    playing = player.alive and state.outcome is None
    sees_all = state.rules.dead_see_all and state.is_watching(player)
    watches_the_night = sees_all and state.step.needs.dark
    moves = tuple(move for move in state.moves if move.seat == seat)
    told = stage.told(state, player) if playing else ()
    return SeatView(
        seat=seat,
        role=player.role_id,
        knows=player.knows,
        seen=tuple(player.seen),
        notes=tuple(player.notes),
        told=told + void_notice(state, seat) if prompt else told,
        picks=stage.picks(state, player) if playing else (),
        choice=moves[-1] if moves else None,
        also_chosen=moves[:-1],
        prompt=prompt,
        all_roles=tuple(other.role_id for other in state.players) if sees_all else (),
        awake=playing and stage.is_awake(player),
        fine_print=player.role.fine_print(state, player),
        spectacle=(*state.story[-1].night, *stage.spectacle(state)) if watches_the_night else (),
        guessing=None if player.alive else guessing(state, player),
        guess=player.guess,
        predicting=None if player.alive else predicting(state, stage, player),
        prediction=player.prediction,
        predicted_right=player.predicted_right,
        learnt_tonight=player.learnt_tonight,
    )


def guessing(state: State, player: Player) -> Prompt | None:
    """The prompt with which a player who is out may guess. Its id is the same in every step."""
    choices = guesses.choices(state, player)
    return Prompt(f"{state.id}-{guesses.GUESS}", choices) if choices else None


def predicting(state: State, stage: Stage, player: Player) -> Prompt | None:
    """The prompt with which a player who is out may predict a vote. Each vote has its own id."""
    choices = predictions.choices(state, stage, player)
    prompt_id = f"{state.id}-{predictions.PREDICT}{len(state.earlier)}"
    return Prompt(prompt_id, choices) if choices else None


def recap(state: State) -> Recap:
    """The whole truth, once the game is over."""
    if state.outcome is None:
        raise RefusedError("no_recap")
    return Recap(
        state.ruleset,
        state.outcome,
        state.winners,
        tuple(player.holds for player in state.players),
        tuple(
            Chapter(number, tuple(chapter.night), tuple(chapter.day or ()))
            for number, chapter in enumerate(state.story, 1)
        ),
        tuple(player.card for player in state.players),
        tuple(played_for(state, player) for player in state.players),
    )

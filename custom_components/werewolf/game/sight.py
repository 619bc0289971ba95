"""Who may see what. Views are built up from what may be known, never cut down from the state."""

from . import guesses
from .errors import RefusedError
from .facts import DONE, Move, Phase, Wait
from .house_rules import Ballots, Reveal
from .stage import Stage
from .state import Player, State
from .views import Chapter, Prompt, PublicSeat, PublicView, Recap, SeatView


def public_view(state: State, roles: tuple[str, ...]) -> PublicView:
    """What everyone knows."""
    ballots: list[Move] = state.moves if state.step.wait is Wait.VOTE else []
    voters = {move.seat for move in ballots}
    return PublicView(
        state.ruleset,
        state.round,
        state.serial,
        state.step,
        tuple(_public_seat(state, player, voters) for player in state.players),
        roles,
        state.mark,
        tuple(ballots) if state.rules.ballots is Ballots.LIVE else (),
        state.accusation,
        state.result,
        state.draw_offered,
        state.outcome,
        (*state.earlier, state.result) if state.result else (),
        sum(move.verb == DONE for move in state.moves),
        state.sheriff,
        state.tied,
        state.condemned,
        state.statements,
    )


def _public_seat(state: State, player: Player, voters: set[int]) -> PublicSeat:
    over = state.outcome is not None
    role_shown = over or player.revealed
    side_shown = role_shown or (not player.alive and state.rules.reveal is Reveal.SIDE)
    return PublicSeat(
        player.seat,
        player.alive,
        player.ready,
        player.seat in voters,
        player.ballot_weight > 0,
        player.seat in state.leaving,
        player.role_id if role_shown else None,
        state.side(player).value if side_shown else None,
        player.seat in state.winners if over else None,
        player.claim,
    )


def seat_view(state: State, stage: Stage, seat: int, prompt: Prompt | None) -> SeatView:
    """What one seat knows. The dead keep what they knew, and learn no more."""
    player = state.at(seat)
    playing = player.alive and state.outcome is None
    sees_all = state.rules.dead_see_all and state.is_watching(player)
    watches = sees_all and state.step.phase is Phase.NIGHT
    return SeatView(
        seat,
        player.role_id,
        player.knows,
        tuple(player.seen),
        tuple(player.notes),
        stage.told(state, player) if playing else (),
        stage.picks(state, player) if playing else (),
        _standing(state, seat),
        prompt,
        tuple(other.role_id for other in state.players) if sees_all else (),
        playing and stage.is_awake(player),
        player.role.fine_print(state, player),
        (*state.story[-1].night, *stage.spectacle(state)) if watches else (),
        None if player.alive else guessing(state, player),
        player.guess,
    )


def guessing(state: State, player: Player) -> Prompt | None:
    """What a player who is out may guess. It stands from step to step."""
    choices = guesses.choices(state, player)
    return Prompt(f"{state.id}-{guesses.GUESS}", choices) if choices else None


def _standing(state: State, seat: int) -> Move | None:
    for move in state.moves:
        if move.seat == seat:
            return move
    return None


def recap(state: State) -> Recap:
    """The whole truth, once the game is over."""
    if state.outcome is None:
        raise RefusedError("no_recap")
    return Recap(
        state.ruleset,
        state.outcome,
        state.winners,
        tuple(player.role_id for player in state.players),
        tuple(
            Chapter(number, tuple(chapter.night), tuple(chapter.day or ()))
            for number, chapter in enumerate(state.story, 1)
        ),
    )

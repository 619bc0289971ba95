"""Random games of legal and illegal moves, with a twin that is saved and loaded as they go."""

from collections import Counter
from itertools import combinations
from random import Random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from custom_components.werewolf.game import soundness
from custom_components.werewolf.game.errors import RefusedError
from custom_components.werewolf.game.facts import Move
from custom_components.werewolf.game.rulesets import RULESETS
from custom_components.werewolf.game.step_names import Wait
from custom_components.werewolf.game.wins import judge

from .strategies import SEEDED, games, loaded, saved

VERBS = [
    *("ready", "pass", "attack", "inspect", "protect", "shoot", "heal", "poison", "mark", "link"),
    *("betray", "stab", "charm", "vote", "abstain", "accuse", "second", "appoint", "guilty"),
    *("innocent", "dance", "idolise", "sniff", "ambush", "elect", "decide", "revote", "bequeath"),
    *("done", "talk_on", "guess", "take", "howl", "infect", "maul", "scry"),
]


def offered(game, seat):
    prompt = game.prompt(seat)
    return {
        (choice.verb, targets)
        for choice in (prompt.choices if prompt else ())
        for count in range(choice.min, choice.max + 1)
        for targets in combinations(choice.targets, count)
    }


class Evening(RuleBasedStateMachine):
    @initialize(game=games())
    def deal(self, game):
        self.game, self.twin = game, loaded(saved(game))
        self.seats = range(1, len(game.state.players) + 1)
        self.dead = set()

    def both(self, name, *args):
        """Do something to the game and its twin. Return whether it was accepted."""
        before = saved(self.game)
        try:
            getattr(self.game, name)(*args)
        except RefusedError:
            assert saved(self.game) == before
            return False
        getattr(self.twin, name)(*args)
        return True

    @rule(rng=st.integers(0, 2**32).map(Random), steps=st.integers(1, 6))
    def play_on(self, rng, steps):
        for _ in range(steps):
            agreed = None
            for seat in self.game.asked():
                if (moves := sorted(offered(self.game, seat))) and rng.random() < 0.9:
                    agreed = agreed if agreed in moves and rng.random() < 0.7 else rng.choice(moves)
                    self.game.act(seat, *agreed)
                    self.twin.act(seat, *agreed)
            if not self.game.over:
                self.game.advance()
                self.twin.advance()
            self.the_dead_stay_dead_and_do_not_act()

    @rule(data=st.data())
    def try_any_move(self, data):
        seat = data.draw(st.sampled_from([*self.game.asked() * 5, *range(-1, 26)]))
        legal = offered(self.game, seat)
        verb = data.draw(st.sampled_from(sorted({verb for verb, _ in legal}) * 20 + VERBS))
        targets = tuple(data.draw(st.lists(st.integers(0, len(self.seats) + 1), max_size=3)))
        assert self.both("act", seat, verb, targets) == ((verb, tuple(sorted(targets))) in legal)

    @rule(seat=st.integers(-1, 40))
    def remove(self, seat):
        seats = self.game.public_view().seats
        present = seat in self.seats and seats[seat - 1].alive and not seats[seat - 1].leaving
        possible = present and not self.game.over
        assert self.both("remove", seat) == possible

    @rule(data=st.data())
    def a_guess_changes_nothing_else(self, data):
        seat, before = data.draw(st.sampled_from(self.seats)), self.game.public_view()
        targets = tuple(data.draw(st.lists(st.sampled_from(self.seats), max_size=2)))
        assert not self.both("guess", seat, "guess", targets) or seat in self.dead
        assert self.game.public_view() == before

    @rule()
    def save_and_load(self):
        self.twin = loaded(saved(self.twin))

    @invariant()
    def the_twin_goes_on_the_same(self):
        assert self.twin.state == self.game.state
        assert all(self.twin.seat_view(seat) == self.game.seat_view(seat) for seat in self.seats)

    @invariant()
    def the_dead_stay_dead_and_do_not_act(self):
        dead = {seat.seat for seat in self.game.public_view().seats if not seat.alive}
        assert dead >= self.dead
        self.dead = dead
        for seat in self.game.asked():
            assert (
                seat not in dead
                or self.game.step.wait is Wait.SHOT
                or self.game.step.scene == "bequest"
            )
            named = [Move(seat, *move).seats for move in offered(self.game, seat)]
            assert not any(dead & set(seats) for seats in named)

    @invariant()
    def no_night_begins_with_something_left_open(self):
        state = self.game.state
        if state.step.needs.begins_a_round:
            assert (state.tied, state.pleaded, state.chain_is_open()) == ((), (), False)
            assert state.sheriff in (None, *state.living())

    @invariant()
    def it_can_be_saved_and_a_check_for_a_win_changes_nothing(self):
        state = self.game.state
        soundness.check(state, len(self.seats))
        judge(state, RULESETS[state.ruleset].wins)
        assert state == self.twin.state

    @invariant()
    def nobody_dies_twice(self):
        story = [fact for page in self.game.state.story for fact in page.night + (page.day or [])]
        deaths = Counter(fact.who[0] for fact in story if fact.key.startswith("died."))
        dead = [seat.seat for seat in self.game.public_view().seats if not seat.alive]
        assert deaths == dict.fromkeys(dead, 1)


TestEvening = Evening.TestCase
TestEvening.settings = settings(SEEDED, max_examples=100, stateful_step_count=40)

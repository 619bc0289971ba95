"""What one seat's notifications say. They are drawn from its views, and know no role by name."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
import json
import math

from ..game.facts import Fact, Move
from ..game.house_rules import Ballots
from ..game.needs import Asks
from ..game.role import own_name
from ..game.views import Choice, Prompt, SeatView
from ..moderator.feed import TableView
from ..wording.catalogue import Words
from ..wording.grammar import isolated
from . import buttons
from .buttons import Option
from .news import StepNews, has_the_floor
from .push import PUBLIC_TAG, Push, PushButton, payload

MOST_BYTES = 2700
"""The size limit of a push. The relay takes about 4 KB, with the phone's token and ids added."""
_NAME_LENGTHS = (None, 16, 12, 8, 5, 3, 1)
_MUST_BE_NOTICED = (Asks.BALLOT, Asks.ONE_PICK)
_NEEDS_NO_EXPLAINING = ("elect", "practice")
"""The verbs whose question already says all that they do."""


@dataclass(frozen=True, slots=True)
class Composer:
    """Writes the notifications for one seat.

    `unused` is the reason why one of the seat's replies in the last night did not count.
    """

    words: Words
    table: TableView
    names: Sequence[str]
    me: SeatView | None
    prompt: Prompt | None
    secret: str
    link: str
    apple: bool
    seconds_left: float | None
    unused: str | None
    most_text: int | None = None

    def fitted(self, write: Callable[[Composer], Push]) -> Push:
        """Write a notification, shortening names and users' texts until the relay takes it."""
        for most in _NAME_LENGTHS:
            push = write(
                replace(
                    self, names=_shortened_names(self.names, most), most_text=most and 10 * most
                )
            )
            if len(json.dumps(payload(push, apple=self.apple))) <= MOST_BYTES:
                break
        return push

    def card(self) -> Push:
        """The notification that shows the seat its role.

        It has no buttons, because Android echoes a tapped message into the recorder.
        """
        me = self.me
        assert me is not None  # noqa: S101
        known = [me.allies] if me.allies else []
        own = self.table.settings.own_card(me.role) if own_name(me.role) else None
        tip = "" if own or not self.table.teaching else self._text(f"terms.tip.{me.role}")
        tips = [self._text("screen.tip", tip=tip)] if tip and not self.most_text else []
        return self._secret(
            self._text("phone.card", role=self.words.role(me.role)),
            _shortened(own.text, self.most_text) if own else self._text(f"terms.about.{me.role}"),
            *[self._fact("secret", fact) for fact in (*me.fine_print, *known, *me.notes)],
            *tips,
        )

    def card_at_dawn(self) -> Push:
        """The card, with the morning's news below it."""
        card, news, notes = self.card(), self._news, self.me.notes if self.me else ()
        return replace(
            card, secrets=(*card.secrets, *news.lines(), *news.night_report(self.unused, notes))
        )

    def ready(self) -> Push:
        """The neutral notification that goes with the card."""
        push = self._public(self._text("phone.ready"))
        return replace(push, buttons=self._buttons(), tag=PUBLIC_TAG)

    def night(self, retry: str | None = None) -> Push:
        """A push at night. Its title and preview are the same for the awake and the asleep."""
        me = self.me
        assert me is not None  # noqa: S101
        # A pack that has grown since the deal is named here, as there is no other card to read.
        choosing = self.table.call or self.table.needs.asks is Asks.SECRET_ACTION
        known = [me.allies] if me.allies and choosing and me.awake else []
        lines = [self._fact("secret", fact) for fact in dict.fromkeys((*known, *me.told))]
        lines += [self._fact("secret", Fact("pick", (m.seat,), m.targets)) for m in me.picks]
        lines += self._question_lines(retry)
        if len(lines) == len(known) and not me.told:
            lines.append(self._text("terms.awake" if me.awake else "phone.asleep"))
        # The card of an earlier wave is overwritten within seconds, so each later push repeats it.
        lines += [self._fact("secret", fact) for fact in me.learnt_tonight if fact not in me.told]
        return self._with_countdown(replace(self._secret(*lines), buttons=self._buttons()))

    def day(self, retry: str | None = None) -> Push:
        """What the narrator has just said, and what this seat may do about it."""
        if (me := self.me) is None:
            push = self._public(self._text("phone.practice"), *self._question_lines(retry))
            return replace(push, buttons=self._buttons())
        news, asking, rules = self._news, self._question_lines(retry), self.table.settings.rules
        told = [self._fact("secret", fact) for fact in me.told]
        voting = self.table.open_needs.asks is Asks.BALLOT
        report = news.night_report(self.unused)
        # Being told that a ballot is void would show whom it was for, just as the ballot would.
        if voting and rules.ballots is Ballots.SECRET and self.prompt and (me.choice or told):
            push = replace(self._public(*news.lines()), secrets=(*told, *asking, *report))
        else:
            push = replace(self._public(*news.lines(), *told, *asking), secrets=report)
        push = replace(push, buttons=self._buttons(), subject=news.headline())
        push = self._with_countdown(push) if self.prompt or self._has_the_floor else push
        # A seat that has answered gets no countdown, because no push is sent when the clock is cut
        # short after everyone has voted.
        return replace(push, seconds_left=None) if me.choice else push

    def step(self) -> Push:
        """The day's push for a step that begins or is asked again.

        It makes a sound if an answer or a speech is due. After a player has left it does so for
        every voter, because otherwise the room would hear whose ballot has become void.
        """
        somebody_left = bool(self.table.game and self.table.game.departures.out)
        due = self.prompt is not None and (somebody_left or not (self.me and self.me.choice))
        must_answer = due and self.table.open_needs.asks in _MUST_BE_NOTICED
        return replace(self.day(), loud=must_answer or self._has_the_floor)

    def ending(self) -> Push:
        """Who has won, and whether this seat has."""
        game, me = self.table.game, self.me
        assert game is not None  # noqa: S101
        assert me is not None  # noqa: S101
        key = "phone.won" if game.seats[me.seat - 1].won else "phone.lost"
        lines = [self._text(key, outcome=self._text(f"terms.outcome.{game.outcome}"))]
        if self.table.one_night:
            held = game.seats[me.seat - 1].role or me.role
            lines.append(self._text("phone.held", role=self.words.role(held)))
        return self._public(*lines)

    def notice(self, key: str, **values: str) -> Push:
        """A fixed, neutral sentence."""
        return self._public(self._text(f"phone.{key}", None, **values))

    @property
    def _news(self) -> StepNews:
        assert self.table.game is not None  # noqa: S101
        assert self.me is not None  # noqa: S101
        telling = self.table.telling is not None
        return StepNews(self.words, self.names, self.table.game, self.me, telling)

    @property
    def _has_the_floor(self) -> bool:
        return bool(self.table.game and self.me and has_the_floor(self.table.game, self.me.seat))

    def _with_countdown(self, push: Push) -> Push:
        if self.seconds_left is None:
            return push
        # The difference of two times on the clock can be a hair over a whole second.
        return replace(push, seconds_left=math.ceil(round(self.seconds_left, 3)))

    def _question_lines(self, retry: str | None) -> list[str]:
        lines = [self._text("phone.retry", reason=retry)] if retry else []
        if self.prompt is None:
            return lines
        if self.me and self.me.choice:
            moves = map(self._move, (*self.me.also_chosen, self.me.choice))
            lines.append(self._text("terms.chosen", choice=", ".join(moves)))
        choices = self.prompt.choices
        lines += [self._explained(choice) for choice in choices if choice.max or choice.once]
        # No push may answer a tap at night, so nothing can ask "are you sure?" afterwards.
        if sum(choice.once for choice in choices) > 1:
            lines.append(self._text("phone.both" if choices[0].adds else "phone.only_one"))
        if any(choice.final for choice in choices):
            lines.append(self._text("phone.final"))
        naming = [each for each in choices if each.max and not each.of_the_centre]
        options = self._options(self.prompt)
        for choice, _, typed in options:
            if typed and not choice.of_the_centre:
                lines += self._how_to_type(choice, naming)
        with_buttons = [option.choice for option in options if not option.typed]
        return lines + [
            self._text("phone.type_centre", count=choice.max)
            for choice in choices
            if choice.of_the_centre and choice not in with_buttons
        ]

    def _how_to_type(self, choice: Choice, naming: Sequence[Choice]) -> list[str]:
        """What to type for a choice, and the list of whom. `naming` are all that name a player."""
        if not choice.max:
            return [self._text("phone.type_the_verb", example=self._move(Move(0, choice.verb)))]
        how, seats = self._text(f"phone.type_{'two' if choice.max > 1 else 'one'}"), choice.targets
        if (game := self.table.game) and self._may_leave_out_a_lover:
            seats = game.tied or tuple(seat.seat for seat in game.seats if seat.alive)
        if self.table.needs.in_plain_sight and len(naming) > 1:
            examples = [self._move(Move(0, each.verb, each.targets[:1])) for each in naming]
            how = self._text("phone.type_a_verb", example=" / ".join(examples))
            seats = tuple(sorted({seat for each in naming for seat in each.targets}))
        return [how, " · ".join(f"{seat} {self._target(seat)}" for seat in seats)]

    @property
    def _may_leave_out_a_lover(self) -> bool:
        """A ballot's list is on the lock screen, where a missing name would give a lover away."""
        loyal = self.table.settings.rules_in_force.loyal_lovers
        return loyal and self.table.needs.asks is Asks.BALLOT

    def _options(self, prompt: Prompt) -> list[Option]:
        return buttons.options(prompt, apple=self.apple, all_alike=self.table.needs.in_plain_sight)

    def _explained(self, choice: Choice) -> str:
        """A choice's question, and what the choice will do."""
        question = self._text(f"terms.ask.{choice.verb}", count=choice.max)
        if choice.verb in _NEEDS_NO_EXPLAINING:
            return question
        key = f"terms.effect.{choice.verb}"
        if len(choice.targets) == 1 and not choice.of_the_centre:
            name = self.words.name(choice.targets[0], self.names)
            return f"{question} {self._text(key, name=name)}"
        effect = self._text(key, name=self._text("phone.that_player"))
        return f"{question} {effect[0].upper()}{effect[1:]}"

    def _buttons(self) -> tuple[PushButton, ...]:
        if (prompt := self.prompt) is None:
            return ()
        options = self._options(prompt)
        several = len({option.choice for option in options if option.choice.max}) > 1
        names_its_verb = several and not self.table.needs.in_plain_sight
        row = [
            PushButton(
                self._title(option, names_its_verb=names_its_verb),
                buttons.option_action(self.secret, prompt, option),
                self._text("phone.button.send") if option.typed else None,
            )
            for option in options
        ]
        room = buttons.ROOM_ON_APPLE if self.apple else buttons.ROOM_ON_ANDROID
        if len(row) < room and any(option.typed for option in options):
            row.insert(0, PushButton(self._text("phone.button.open")))
        return tuple(row)

    def _title(self, option: Option, *, names_its_verb: bool) -> str:
        verb = option.choice.verb
        if option.typed:
            numbers = option.choice.of_the_centre and not self.table.needs.in_plain_sight
            lone = self._text("phone.button.type_number" if numbers else "phone.button.type")
            return self._text(f"terms.verb.{verb}", name="…") if names_its_verb else lone
        return self._move(Move(0, verb, option.targets))

    def _move(self, move: Move) -> str:
        name = self.words.join([*map(self._target, move.seats), *map(str, move.centre)])
        return self._text(f"terms.verb.{move.verb}", name=name)

    def _target(self, seat: int) -> str:
        """The name of a player who can be picked, with a mark if they are leaving."""
        name = isolated(self.names[seat - 1])
        return (
            self._text("phone.leaving", name=name) if self.table.seats[seat - 1].leaving else name
        )

    def _secret(self, *lines: str) -> Push:
        return replace(self._public(self._text("phone.cover")), secrets=lines)

    def _public(self, *lines: str) -> Push:
        return Push(self._text("phone.title"), lines, self.link)

    def _text(self, key: str, count: int | None = None, **values: str) -> str:
        return self.words.text(key, self.table.ruleset, count=count, variant=0, turn=None, **values)

    def _fact(self, catalogue: str, fact: Fact) -> str:
        return self.words.fact(catalogue, fact, self.names, self.table.ruleset)


def _shortened(text: str, most: int | None) -> str:
    return text if most is None or len(text) <= most else f"{text[:most]}…"


def _shortened_names(names: Sequence[str], most: int | None) -> list[str]:
    """Shorten the names. Those that then look alike get their seat's number added."""
    cut = [_shortened(name, most) for name in names]
    return [name if cut.count(name) == 1 else f"{name}{seat}" for seat, name in enumerate(cut, 1)]

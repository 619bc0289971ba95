"""Decides what the narrator will say, and has it rendered ahead. `announcer.py` then says it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from homeassistant.core import HomeAssistant

from ...common.signals import Signal
from ...config.options import Options
from ...game.errors import RefusedError
from ...game.facts import Fact
from ...game.needs import Asks, Reveals
from ...game.views import PublicView, Recap
from ...history.awards import awards
from ...history.history import History
from ...narration.line import FREE_TEXT, Eyes, Line
from ...narration.memory import Memory
from ...narration.script import COUNTED, Script, joined
from ...wording import speech
from ..table import Announcement, SavedTable
from .epilogue import Epilogue
from .queue import SpeechQueue
from .recall import recall
from .tales import Tales
from .untold_news import UntoldNews, as_news
from .voice import Voice

MOST_WAITING = 3
"""So many of the host's messages may wait. A statement is not spoken behind so long a queue."""
LONGEST_MESSAGE = 250


class SpeechPlanner:
    """Fills the queue, and never waits for the narrator.

    `public_view` gives the game, if any, and `recap` its whole truth once it is over.
    """

    def __init__(  # noqa: PLR0913, PLR0917
        self,
        hass: HomeAssistant,
        table: SavedTable,
        public_view: Callable[[], PublicView | None],
        recap: Callable[[], Recap],
        history: History,
        voice: Voice,
        options: Callable[[], Options],
    ) -> None:
        self.queue = SpeechQueue(table.untold)
        self.queued: Signal[()] = Signal()
        """Sent when something is added that has to be said without waiting for the next step."""
        self._table = table
        self.epilogue = Epilogue()
        self._public_view, self._recap, self._history = public_view, recap, history
        self._memory, self._heard = Memory(), Counter[str]()
        self._narrator = voice.narrator
        self._options = options
        self._tales = Tales(hass, voice, self.queue, options)

    @property
    def teaching(self) -> bool:
        """Whether newcomers get their lessons and tips."""
        return self._options().style == "teaching" and not self._table.knows_the_game

    def script(self, rounds_ahead: int = 0) -> Script:
        """The lines of this round, or of a later one. In a lobby the round is 0."""
        table, view, settings = self._table, self._public_view(), self._table.settings
        settings = replace(settings, ruleset=view.ruleset) if view else settings
        # The history has a game once it is over, but the narrator speaks of the time before.
        if not (view and view.outcome and self._memory.people):
            seats = tuple((seat.name, seat.bot) for seat in table.seats)
            self._memory = recall(self._history.records, seats, settings.ruleset)
        return Script(
            settings=settings,
            names=self._names(),
            roles=view.roles if view else settings.deck(len(table.seats)),
            round=(view.round if view else 0) + rounds_ahead,
            variant=table.variant,
            teaching=self.teaching,
            varied=self._options().style != "brief",
            days=view.days if view else (),
            memory=self._memory,
            respellings=tuple(table.respellings.items()),
            gentle=self._options().gentle,
            heard=self._heard,
        )

    def begin_step(self, view: PublicView, lead_in: Line | None, news: UntoldNews | None) -> None:
        """Queue a step's lines in place of the last step's. A `lead_in` opens the first of them."""
        script, needs = self.script(), view.step.needs
        lines = script.step(view)
        if lead_in:
            lines[0] = joined(lead_in, lines[0])
        is_news = news is not None and news.is_of_a_new_step
        if is_news:
            lines = [as_news(line) for line in lines]
        if view.outcome:
            lines[1:] = self._with_the_epilogue(script, lines[1:])
        if news and is_news and not news.saved.said:
            lines = self._tales.ask(view, script, lines)
        self.queue.replace_lines(lines)
        self._narrator.prepare(lines, urgent=True)
        # These two are followed by a long time in which the speech engine has nothing else to do.
        if needs.asks is Asks.READY or needs.reveals is Reveals.DAWN:
            self.render_ahead()

    def hear(self, line: Line) -> None:
        """Note that the narrator has got to the words of a line."""
        self.epilogue.hear(line)
        if (key := line.facts[0].key).startswith(COUNTED):
            self._heard[key] += 1

    def drop_lines(self) -> None:
        """Forget the lines that have not begun. Announcements stay."""
        self._tales.cancel()
        self.epilogue.begin(())
        self.queue.replace_lines(())

    def skip_the_epilogue(self) -> None:
        """Forget its lines that have not begun. The outcome is still said, if it has not been."""
        self.queue.remove_lines(self.epilogue.unsaid)
        self.epilogue.begin(())

    def cancel_tale(self) -> None:
        """Stop waiting for the language model's tale, since the news it leads up to was told."""
        self._tales.cancel()

    def render_ahead(self) -> None:
        """Render the lines without names that the rest of this round, and the next, may need."""
        now, view = self.script(), self._public_view()
        by_day = view is not None and view.round > 0 and not view.step.needs.dark
        first = now.day_ahead() if by_day else now.ahead()
        self._narrator.prepare([*first, *self.script(rounds_ahead=1).ahead()])

    def announce(self, *facts: Fact, host: str | None = None, news: bool = False) -> None:
        """Queue something that the table must hear, whatever happens to the game meanwhile."""
        self.queue.add_announcement(Announcement(facts, self._names(), host, news))
        self.queued.send()

    def remark(self, *facts: Fact) -> None:
        """Queue something that is dropped if the game moves on first."""
        self.add_line(self.script().line(*facts))

    def remark_unless_busy(self, *facts: Fact) -> None:
        """Queue a remark, or skip it if the queue is long. It must be on the screens as well."""
        if len(self.queue) < MOST_WAITING:
            self.remark(*facts)

    def say_a_name(self, seat: int | None) -> None:
        """Let the lobby hear how a name is said. A guest who is waiting has no seat, and is not."""
        if seat:
            self.remark_unless_busy(Fact("greeting", (seat,)))

    def add_line(self, line: Line) -> None:
        """Queue a finished line. It too is dropped if the game moves on first."""
        self.queue.add_line(line)
        self.queued.send()

    def relay(self, message: str) -> None:
        """Queue a message in the host's own words, or refuse it."""
        table = self._table
        if table.eyes is not Eyes.OPEN:
            raise RefusedError("eyes_closed")
        if sum(each.facts[0].key == FREE_TEXT for each in table.untold) >= MOST_WAITING:
            raise RefusedError("narrator_busy", most=MOST_WAITING)
        self.announce(Fact(FREE_TEXT, term=speech.sentence(message, LONGEST_MESSAGE)))

    def announce_moved_seat(self, seat: int | None, host: str | None) -> None:
        """Tell the table that a seat is on another phone, where somebody may now read its card.

        That is not needed once the table has been told that the game is over.
        """
        if seat and (view := self._public_view()) and (view.outcome is None or self._table.news):
            self.announce(Fact("host.moved", (seat,)), host=host)

    def _with_the_epilogue(self, script: Script, thanks: list[Line]) -> list[Line]:
        """The lines after a game's outcome. Each is shown as the voice gets to its names."""
        recap = self._recap()
        told = [as_news(line) for line in script.epilogue(recap, awards(recap))]
        if not told:
            return thanks
        told += thanks or [script.line(Fact("ending.thanks"))]
        self.epilogue.begin(told)
        return told

    def _names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self._table.seats)

"""Turns a typed reply into a move. It understands the player's language and English."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..game.errors import RefusedError
from ..game.facts import Seats
from ..game.views import Choice, Prompt
from ..wording.catalogue import Words
from . import centre_reply
from .reply import LONGEST_REPLY, NOBODY, Vocabulary, fold, read, split

type _Move = tuple[str, Seats]

_IN_ANY_LANGUAGE = {
    "nobody": "no, none, nobody, pass, skip, abstain",
    "myself": "me, myself",
    "filler": "I, vote, for",
    "centre": "centre, center, middle",
    "yes": "ok, okay, yes",
    "other": "not",
}
_VERB_WORDS = "phone.reply.verb."


@dataclass(frozen=True, slots=True)
class TypedReply:
    """What the player in seat `me` has typed in answer to a prompt."""

    text: str
    prompt: Prompt
    me: int
    names: Sequence[str]
    words: Words
    english: Words

    def moves(self, button: Choice | None) -> list[_Move]:
        """Return the reply's moves. It has two only if it names two choices that may both stand.

        `button` is the choice whose button took it, or None if that stands for none in particular.
        """
        words = split(self.text[:LONGEST_REPLY])
        starts = {
            at: choice
            for choice in self.prompt.choices
            for at in [
                n for n, word in enumerate(words) if fold(word) in self._words_for(choice.verb)
            ][:1]
            if choice.adds
        }
        if len(starts) < 2:  # noqa: PLR2004
            return [self.read(button)]
        first, second = sorted(starts)
        conjunctions = self._vocabulary(starts[first]).conjunctions
        before = [word for word in words[:second] if fold(word) not in conjunctions]
        halves = ((before, starts[first]), (words[second:], starts[second]))
        moves = [replace(self, text=" ".join(half)).move(choice) for half, choice in halves]
        for verb, targets in moves:
            self.prompt.check(verb, targets)
        return moves

    def read(self, button: Choice | None) -> _Move:
        """The same for a reply that is one move."""
        if not any(choice.max for choice in self.prompt.choices):
            return self._yes_or_no()
        centre = next((choice for choice in self.prompt.choices if choice.of_the_centre), None)
        if centre is None:
            return self.move(button) if button else self.any_move()
        others = tuple(choice for choice in self.prompt.choices if choice is not centre)
        naming = [choice for choice in others if choice.max]
        vocabulary = self._vocabulary(centre)
        if cards := centre_reply.read(
            self.text,
            centre,
            self.names,
            centre_words=self._listed("centre"),
            fillers=[*vocabulary.fillers, *vocabulary.conjunctions],
            may_name_a_seat=bool(naming) and button != centre,
        ):
            return centre.verb, cards
        if naming:
            return replace(self, prompt=self.prompt._replace(choices=others)).move(naming[0])
        if others and fold(self.text) in self._listed("nobody"):
            return others[0].verb, ()
        raise centre.wrong_centre_cards()

    def move(self, button: Choice) -> _Move:
        """The same for a prompt whose targets are all seats.

        A notification has room for one typed reply, so a verb in it may name another choice.
        """
        named = [choice for choice in self.prompt.choices if self._has_a_word_for(choice.verb)]
        other = next((choice for choice in named if choice != button), None)
        try:
            move = self._move_for(button)
        except RefusedError as error:
            if other and button in named:
                raise RefusedError("reply_two_choices") from error
            if other:
                return self._move_for_another_button(other)
            if error.key == "reply_unknown" and self._has_a_verb_that_is_not_offered(button):
                raise RefusedError("reply_no_such_choice", button=self._title(button)) from error
            raise
        if other:
            # The other choice's verb has been read as a player's name, and may be meant as either.
            raise RefusedError("reply_word_or_name")
        return move

    def any_move(self) -> _Move:
        """The same for a button that stands for no choice in particular.

        If the prompt has several that name a player, the reply has to say which it means.
        """
        naming = [choice for choice in self.prompt.choices if choice.max]
        named = [choice for choice in naming if self._has_a_word_for(choice.verb)]
        verb, seats = self.move((named or naming)[0])
        if seats and len(naming) > 1 and not named:
            raise RefusedError("reply_needs_verb", buttons=" / ".join(map(self._title, naming)))
        return verb, seats

    def _yes_or_no(self) -> _Move:
        """Read the reply to a prompt that names nobody. Its verb, or one's own name, means yes."""
        doing, *_, declining = self.prompt.choices
        if fold(self.text) in self._listed("nobody"):
            return declining.verb, ()
        meant = self._typed_words - {*self._listed("filler")}
        oneself = {
            *self._listed("myself"),
            str(self.me),
            *map(fold, split(self.names[self.me - 1])),
        }
        title = map(fold, split(self._title(doing)))
        if meant and meant <= {
            *self._words_for(doing.verb),
            *title,
            *self._listed("yes"),
            *oneself,
        }:
            return doing.verb, ()
        raise RefusedError("reply_verb_or_pass", button=self._title(doing))

    def _move_for(self, choice: Choice) -> _Move:
        """Read the reply as an answer to one choice."""
        vocabulary = self._vocabulary(choice)
        try:
            seats = read(self.text, self.names, choice.max, vocabulary)
        except RefusedError as error:
            names_no_one = self._typed_words <= set(vocabulary.fillers)
            is_a_bare_verb = names_no_one and self._has_a_word_for(choice.verb)
            if error.key != "reply_unknown" or not is_a_bare_verb:
                raise
            if len(choice.targets) > 1:
                raise RefusedError("reply_needs_player") from error
            seats = choice.targets
        if seats:
            return choice.verb, seats
        for declining in self.prompt.choices:
            if not declining.max:
                return declining.verb, ()
        raise RefusedError("reply_needs_player")

    def _move_for_another_button(self, choice: Choice) -> _Move:
        """The list in the notification is not that choice's, so a refusal names its button."""
        verb, seats = self._move_for(choice)
        if not set(seats) <= set(choice.targets):
            raise RefusedError("reply_other_button", button=self._title(choice))
        return verb, seats

    @property
    def _typed_words(self) -> set[str]:
        return {fold(word) for word in split(self.text[:LONGEST_REPLY])}

    def _has_a_word_for(self, verb: str) -> bool:
        return bool(self._typed_words & self._words_for(verb))

    def _has_a_verb_that_is_not_offered(self, button: Choice) -> bool:
        keys = [key for key in self.words.entries if key.startswith(_VERB_WORDS)]
        verbs = {word for key in keys for word in self._words_for(key.removeprefix(_VERB_WORDS))}
        harmless = {*self._vocabulary(button).fillers, *map(fold, self.names)}
        return bool(self._typed_words & verbs - harmless)

    def _words_for(self, verb: str) -> set[str]:
        """The words that stand for a verb, such as "heal" and "save"."""
        lists = [each.entries.get(_VERB_WORDS + verb, "") for each in (self.words, self.english)]
        return {fold(word) for each in lists for word in split(str(each))}

    def _title(self, choice: Choice) -> str:
        name = self.names[choice.targets[0] - 1] if len(choice.targets) == 1 else "…"
        return self.words.text(f"terms.verb.{choice.verb}", name=name)

    def _listed(self, kind: str) -> list[str]:
        both = f"{self.words.text(f'phone.reply.{kind}')},{_IN_ANY_LANGUAGE[kind]}"
        return [fold(word) for word in both.split(",")]

    def _vocabulary(self, choice: Choice) -> Vocabulary:
        # Only this choice's own verb is passed over, so that "heal Ann" cannot poison her.
        fillers = [*self._listed("filler"), *self._words_for(choice.verb)]
        for words in (self.words, self.english):
            fillers += map(fold, split(words.text(f"terms.verb.{choice.verb}", name="")))
        verbs = [word for each in self.prompt.choices for word in self._words_for(each.verb)]
        everyday = [*self._listed("yes"), *self._listed("other")]
        meanings: dict[str, int | None] = dict.fromkeys([*fillers, *verbs, *everyday])
        meanings |= dict.fromkeys(self._listed("myself"), self.me)
        meanings |= dict.fromkeys(self._listed("nobody"), NOBODY)
        return Vocabulary(meanings, fillers, ("and", fold(self.words.text("terms.and"))))

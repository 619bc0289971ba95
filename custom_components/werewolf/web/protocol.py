"""Every frame of a screen's socket. The front end's types are generated from these."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from ..game.facts import Accusation, ClaimForm, Count, Look, Move, Seats
from ..game.house_rules import HouseRules
from ..game.needs import Needs
from ..game.step_names import Phase, Wait
from ..history.records import Score
from ..history.stories import Story
from ..history.tables import Overview, Profile, Standing
from ..moderator.feed import Pause


class Seat(TypedDict):
    """What everyone knows of a seat. `role` and `side` are null until they are shown.

    `present` is false while a browser's seat has no page open. It is sent only in the lobby: in a
    game, a phone that wakes would give its owner away. So is `spoken`, which is how the narrator
    says the name.
    """

    seat: int
    name: str
    bot: bool
    alive: bool
    ready: bool
    voted: bool
    has_ballot: bool
    leaving: bool
    role: str | None
    side: str | None
    won: bool | None
    claim: str | None
    portrait: str
    left: bool
    present: NotRequired[bool]
    spoken: NotRequired[str]


class Result(TypedDict):
    """A dawn or a vote.

    `counted_twice` is the Sheriff's seat, and `marked` the seat that has the Raven's two votes.
    """

    kind: Phase
    scene: str
    round: int
    text: str
    out: Seats
    tally: Sequence[Count]
    ballots: Sequence[Move]
    counted_twice: int | None
    marked: int | None


class Statement(TypedDict):
    """What a player has told the table. It may be a lie."""

    round: int
    seat: int
    verb: str
    targets: Seats
    role: str | None
    text: str


class DeckEntry(TypedDict):
    """A role on which claims are pinned. It is `disputed` if they are more than its `cards`."""

    role: str
    cards: int
    forms: Sequence[ClaimForm]
    claimed_by: Seats
    disputed: bool


class Replayed(TypedDict):
    """A move of the night that has been told. `places` count the seats, and then the centre."""

    seat: int
    role: str | None
    places: Sequence[int]
    swapped: bool
    text: str


class OwnCard(TypedDict):
    """One of the owner's cards. Its name is in its id, after the colon."""

    id: str
    text: str
    emblem: str


class Ending(TypedDict):
    """How far the story of a finished game has been told. `what` is about `seats`."""

    unmasked: bool
    what: str | None
    seats: Seats


class Table(TypedDict):
    """What everyone knows. The clock is in seconds and not a time of day, since phones drift.

    `needs` is what the game's step declares, and `open` is whether its prompts are being shown.
    """

    phase: Phase
    scene: str
    round: int
    step: int
    paused: bool
    pause_reason: Pause | None
    eyes_closed: bool
    dark: bool
    wave: int | None
    nearly_over: bool
    unheard: bool
    call: str | None
    wait: Wait
    needs: Needs
    open: bool
    caption: str
    seconds: float | None
    seconds_left: float | None
    outcome: str | None
    ruleset: str
    village: str
    teaching: bool
    rules: HouseRules
    rules_told: Sequence[str]
    roles: Sequence[str]
    seats: Sequence[Seat]
    waiting: Sequence[str]
    locked: bool
    mark: int | None
    ballots: Sequence[Move]
    accusation: Accusation | None
    result: Result | None
    telling: Result | None
    days: Sequence[Result]
    draw_offered: bool
    done: int
    sheriff: int | None
    tied: Seats
    speaker: int | None
    own_cards: Sequence[OwnCard]
    statements: Sequence[Statement]
    may_say: Sequence[str]
    may_claim: Sequence[str]
    centre: Sequence[str | None]
    deck: Sequence[DeckEntry]
    replay: Sequence[Replayed]
    ending: Ending | None


class Choice(TypedDict):
    """A verb, with the seats or centre cards that it may name, and how many of them it takes."""

    verb: str
    of: NotRequired[Literal["centre"]]
    targets: Seats
    min: int
    max: int
    final: bool
    once: bool
    adds: bool


class Prompt(TypedDict):
    """What a seat may choose now. Its id starts with its game's, up to the last hyphen."""

    id: str
    choices: Sequence[Choice]


class Answer(TypedDict):
    """A seat's standing choice."""

    verb: str
    targets: Seats


class Me(TypedDict):
    """What one seat knows beyond the table. `taken` is the `ref` of its last move that counted."""

    seat: int
    role: str | None
    side: str | None
    awake: bool
    knows: Seats
    seen: Sequence[Look]
    allies: str | None
    fine_print: Sequence[str]
    notes: Sequence[str]
    centre: Sequence[str | None]
    told: Sequence[str]
    picks: Sequence[Move]
    choice: Answer | None
    also_chosen: Sequence[Answer]
    prompt: Prompt | None
    all_roles: Sequence[str]
    spectacle: Sequence[str]
    guessing: Prompt | None
    guess: Seats
    predicting: Prompt | None
    prediction: Seats | None
    predicted_right: int
    taken: NotRequired[int]
    record: NotRequired[Profile | None]


class Invitation(TypedDict):
    """A code, its link, and the path of its QR code."""

    code: str
    url: str
    qr: str


class View(TypedDict):
    """All that a screen may see. The last three keys are for a TV or a signed-in user."""

    type: Literal["view"]
    language: str
    gentle: NotRequired[bool]
    table: Table
    me: NotRequired[Me]
    also: NotRequired[Sequence[Me]]
    next: NotRequired[Sequence[str]]
    recap: NotRequired[Story | None]
    score: NotRequired[Sequence[Score]]
    records: NotRequired[Overview]
    join: NotRequired[Invitation | None]
    leaderboard: NotRequired[Sequence[Standing]]
    sound: NotRequired[bool]


class Seated(TypedDict):
    """The token with which the screen comes back."""

    type: Literal["seat"]
    token: str


class Refusal(TypedDict):
    """Why a frame has changed nothing."""

    type: Literal["error"]
    code: str
    message: str


class Audio(TypedDict):
    """A clip for a TV to play, or with no path the end of one. A line's words last `words`."""

    type: Literal["audio"]
    path: str | None
    loop: bool
    id: NotRequired[int]
    words: NotRequired[float]


class Speak(TypedDict):
    """A line for a TV to say in its browser's own voice."""

    type: Literal["speak"]
    id: int
    text: str
    language: str


class Notice(TypedDict):
    """The answer to a ping, or the end of a screen on Home Assistant's connection."""

    type: Literal["pong", "closed"]


type ServerFrame = View | Seated | Refusal | Audio | Speak | Notice


class _FromScreen(TypedDict):
    language: NotRequired[str | None]


class Join(_FromScreen):
    """Takes a seat. A host needs no code, and a code that moves a seat needs no name.

    `browser` is an id that a guest's browser makes up and keeps, so that their record is found.
    """

    type: Literal["join"]
    browser: NotRequired[str]
    code: NotRequired[str]
    name: NotRequired[str]


class Rejoin(_FromScreen):
    """Comes back to a seat."""

    type: Literal["rejoin"]
    token: str


class Watch(_FromScreen):
    """Becomes a TV."""

    type: Literal["watch"]
    code: str


class Act(_FromScreen):
    """Answers a prompt. A shared screen says for which seat."""

    type: Literal["act"]
    prompt: str
    verb: str
    targets: NotRequired[Seats]
    seat: NotRequired[int]
    ref: NotRequired[int]


class Say(_FromScreen):
    """Makes a statement, or pins a claim. A shared screen says for which seat."""

    type: Literal["say"]
    verb: str
    targets: NotRequired[Seats]
    role: NotRequired[str]
    cards: NotRequired[Sequence[str]]
    seat: NotRequired[int]


class Rename(_FromScreen):
    """Gives one of this screen's seats another name, in the lobby.

    A guest who waits for the next game can at any time, and is named by `waiting`.
    """

    type: Literal["rename"]
    name: str
    seat: NotRequired[int]
    waiting: NotRequired[str]


class SayName(_FromScreen):
    """Has the narrator say one of this screen's names in the lobby, from now on as `spoken`."""

    type: Literal["say_name"]
    spoken: NotRequired[str]
    seat: NotRequired[int]


class Portrait(_FromScreen):
    """Picks an animal for one of this screen's seats, or `person`, in the lobby."""

    type: Literal["portrait"]
    portrait: str
    seat: NotRequired[int]


class Leave(_FromScreen):
    """Gives one of this screen's seats up in the lobby, or the place of a `waiting` guest."""

    type: Literal["leave"]
    seat: NotRequired[int]
    waiting: NotRequired[str]


class Add(_FromScreen):
    """Seats one more player on this screen."""

    type: Literal["add"]
    name: str


class Sound(_FromScreen):
    """Says whether a TV is able to play sound, and whether its browser has a voice."""

    type: Literal["sound"]
    on: bool
    voice: NotRequired[bool]


class Played(_FromScreen):
    """Says that a line's words have ended, or could not be said."""

    type: Literal["played"]
    id: int
    ok: bool


class Plain(_FromScreen):
    """Sets the language alone, or asks for a pong."""

    type: Literal["language", "ping"]


type ScreenFrame = (
    Join
    | Rejoin
    | Watch
    | Act
    | Say
    | Rename
    | SayName
    | Portrait
    | Leave
    | Add
    | Sound
    | Played
    | Plain
)

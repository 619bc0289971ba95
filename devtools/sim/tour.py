"""Plays two real games that pass through every scene, and keeps what each screen was sent."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from playwright.async_api import Page

from .guest import Frame, Guest
from .house import House

ROLES = ["seer", "hunter", "witch", "idiot", "raven", "cupid", "tanner", "minion", "piper"]
_PACE = {"call_seconds": 2, "discussion_seconds": 180, "vote_seconds": 45}

type Test = Callable[[Frame], object]

SCENES: dict[str, Test] = {
    "idle": lambda t: t["phase"] == "idle",
    "lobby": lambda t: t["phase"] == "lobby" and t["ruleset"] == "werewolf",
    "deal": lambda t: (
        t["phase"] == "deal" and not t["seats"][0]["ready"] and t["seats"][8]["ready"]
    ),
    "night": lambda t: t["call"] == "werewolf" and t["seconds"],
    "witch": lambda t: t["call"] == "witch" and t["seconds"],
    "answer": lambda t: t["call"] == "seer" and t["wait"] == "read",
    "look": lambda t: t["wait"] == "look",
    "dawn": lambda t: t["phase"] == "dawn",
    "shot": lambda t: t["wait"] == "shot" and t["seconds"],
    "shot_result": lambda t: t["phase"] == "shot" and t["wait"] == "none",
    "discussion": lambda t: t["wait"] == "discussion" and t["seconds"],
    "paused": lambda t: t["paused"],
    "vote": lambda t: t["ruleset"] == "werewolf" and sum(s["voted"] for s in t["seats"]) == 7,  # noqa: PLR2004
    "pardon": lambda t: t["phase"] == "verdict" and t["ruleset"] == "werewolf",
    "over": lambda t: t["outcome"] == "village",
    "floor": lambda t: t["wait"] == "floor",
    "accusation": lambda t: t["wait"] == "second" and t["seconds"],
    "defence": lambda t: t["phase"] == "defence",
    "ballot": lambda t: t["ruleset"] == "mafia" and t["phase"] == "vote",
    "verdict": lambda t: t["ruleset"] == "mafia" and t["phase"] == "verdict",
    "second_lobby": lambda t: t["phase"] == "lobby" and t["ruleset"] == "mafia",
}


@dataclass(frozen=True, slots=True)
class Tour:
    """The TVs by language, and the first game's players by role."""

    tvs: dict[str, Guest]
    players: dict[str, Guest]


def scene(screen: Guest, name: str) -> Frame:
    """The last view that a screen was sent in a scene, of the first game if both have it."""
    views = [frame for frame in screen.frames if frame["type"] == "view"]
    views = [view for view in views if SCENES[name](view["table"])]
    return ([view for view in views if view["table"]["ruleset"] == "werewolf"] or views)[-1]


async def show(page: Page, element: str, frame: Frame) -> None:
    """Hand a screen's element a view from the tour, as its socket would."""
    await page.locator(element).evaluate(
        """async (screen, frame) => {
            screen.session.receive(frame);
            while (screen.session.words?.language !== frame.language) {
                await new Promise(requestAnimationFrame);
            }
            screen.reveal?.();
            await screen.updateComplete;
        }""",
        frame,
    )


async def take(house: House, names: Sequence[str], languages: Sequence[str] = ("en",)) -> Tour:
    """Play with fifteen guests of these names."""
    client = house.client
    links = await client.get("new_game", ruleset="werewolf", roles=ROLES, reveal="role", **_PACE)
    tvs = {language: await Guest.connect(house.http) for language in languages}
    for language, tv in tvs.items():
        await tv.ask("watch", code=links["tv_code"], language=language)
    guests = [await Guest.connect(house.http) for _ in names]
    for guest, name in zip(guests, names, strict=True):
        await guest.ask("join", code=links["join_code"], name=name)
    players, gone = await _werewolf(house, guests)
    links = await client.get("new_game", ruleset="mafia", roles=[], ballots="live", lawyer=True)
    for number, guest in enumerate(guests):
        if guest in gone:
            guests[number] = await Guest.connect(house.http)
            await guests[number].ask("join", code=links["join_code"], name=names[number])
            await guest.close()
    await _mafia(house, guests)
    await client.call("end_game")
    for screen in (*guests, *tvs.values()):
        await _until(screen, SCENES["idle"])
        await screen.close()
    return Tour(tvs, players)


async def _until(guest: Guest, test: Test) -> None:
    await guest.until(lambda: test(guest.table))


async def _act(guest: Guest, verb: str, *targets: Guest) -> None:
    await guest.until(lambda: guest.me["prompt"] and verb in str(guest.me["prompt"]["choices"]))
    answer = await guest.act(verb, *[target.me["seat"] for target in targets])
    if answer["type"] == "error":
        raise RuntimeError(answer["message"])


async def _deal(house: House, guests: list[Guest]) -> dict[str, Guest]:
    await house.client.call("start_game")
    for guest in reversed(guests):
        await _act(guest, "ready")
    return {guest.me["role"]: guest for guest in guests}


async def _werewolf(house: House, guests: list[Guest]) -> tuple[dict[str, Guest], list[Guest]]:
    """Return the players by role, and the two whom the host removes to end the game."""
    client, the = house.client, await _deal(house, guests)
    wolves = [guest for guest in guests if guest.me["role"] == "werewolf"]
    await _act(the["cupid"], "link", the["hunter"], the["villager"])
    for wolf in wolves:
        await _act(wolf, "attack", the["hunter"])
    await _act(the["witch"], "poison", the["tanner"])
    await _act(the["seer"], "inspect", wolves[0])
    await _act(the["raven"], "mark", the["idiot"])
    await _act(the["piper"], "charm", the["seer"], the["witch"])
    await _until(the["hunter"], SCENES["shot"])
    await _act(the["hunter"], "shoot", wolves[0])
    await _until(guests[0], SCENES["discussion"])
    await client.call("pause")
    await client.call("resume")
    await _until(guests[0], SCENES["discussion"])
    await client.call("advance")
    living = [g for g, seat in zip(guests, guests[0].table["seats"], strict=True) if seat["alive"]]
    picks = [the["idiot"], wolves[1], the["idiot"], the["seer"], the["idiot"], the["raven"]]
    for voter, pick in zip(living[:-1], picks * 2, strict=False):
        await _act(voter, "vote", pick)
    await _act(living[-1], "abstain")
    await _until(guests[0], lambda t: t["phase"] == "verdict" and "Idiot" in t["caption"])
    for wolf in wolves[1:]:
        await client.call("remove_player", name=wolf.table["seats"][wolf.me["seat"] - 1]["name"])
    await _until(guests[0], lambda t: t["outcome"] and "wins" in t["caption"])
    return the | {"werewolf": wolves[0]}, wolves[1:]


async def _mafia(house: House, guests: list[Guest]) -> None:
    the = await _deal(house, guests)
    accuser, seconder, lawyer, *_ = (guest for guest in guests if guest is not the["mafioso"])
    await _act(accuser, "accuse", the["mafioso"])
    await _until(seconder, SCENES["accusation"])
    await _act(seconder, "second")
    await _act(the["mafioso"], "appoint", lawyer)
    for number, guest in enumerate(guests):
        await _act(guest, "guilty" if number % 4 else "innocent")
    await _until(guests[0], lambda t: t["phase"] == "night")

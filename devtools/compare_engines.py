"""Plays the same seeded games on this checkout's rules and on an earlier commit's.

It fails if a game shows anybody anything different at any step. The games have no removals, since
the rules on leaving differ between releases. The file runs itself once against each of the two
trees, so it uses only what both of them have.
"""

import argparse
from hashlib import sha256
import io
import os
from pathlib import Path
from random import Random
import subprocess
import sys
import tarfile
from tempfile import TemporaryDirectory

from custom_components.werewolf.bots.driver import Bots
from custom_components.werewolf.game.deal import mystery
from custom_components.werewolf.game.engine import Game
from custom_components.werewolf.game.house_rules import RULE_OPTIONS, RULE_SWITCHES
from custom_components.werewolf.game.rulesets import MAFIA, WEREWOLF
from custom_components.werewolf.game.settings import Settings

ROOT = Path(__file__).parents[1]
_MOST_STEPS = 600
_SILENT = 0.15


def _deal(rng: Random) -> Game:
    ruleset = rng.choice([WEREWOLF, WEREWOLF, MAFIA])
    specials = [role for role in ruleset.specials if rng.randrange(3) == 0]
    listed = [ruleset.wolf.id] * rng.randint(1, 3) + [ruleset.plain.id] * rng.randint(3, 6)
    listed += [role.id for role in specials for _ in range(rng.randint(role.least, role.most))]
    listed = rng.sample(listed[:24], len(listed[:24]))
    chosen: dict[str, object] = {rule: rng.choice([True, False]) for rule in RULE_SWITCHES}
    chosen |= {rule: rng.choice(list(options)) for rule, options in RULE_OPTIONS.items()}
    rules = Settings().changed(chosen).rules
    cards = mystery(ruleset, listed, rng) if rules.mystery_deal else listed
    return Game.deal(ruleset.id, cards, rules, rng.getrandbits(32), listed=listed)


def _move_at_random(game: Game, rng: Random) -> None:
    for seat in game.asked():
        if (prompt := game.prompt(seat)) and rng.random() > _SILENT:
            choice = rng.choice(prompt.choices[:1] * 3 + prompt.choices)
            # The first few targets get most of the votes, so that there are verdicts and ties.
            game.act(seat, choice.verb, tuple(rng.sample(choice.targets[:3], choice.max)))


def _all_that_is_shown(game: Game) -> object:
    view, step = game.public_view(), game.step
    return (
        (step.phase, step.wait, step.cues, step.call, step.scene, game.settled),
        (view.seats, view.days, view.accusation, view.sheriff, view.tied, view.statements),
        [game.seat_view(seat.seat) for seat in view.seats],
    )


def _play(seed: int) -> str:
    """A game's outcome, and a digest of all that it has shown. Bots play every other game."""
    rng, digest = Random(seed), sha256()
    game = _deal(rng)
    bots = Bots(game, game.state.living(), rng)
    for _ in range(_MOST_STEPS):
        if game.over:
            digest.update(repr(game.recap()).encode())
            break
        if seed % 2:
            bots.play_step()
        else:
            _move_at_random(game, rng)
            digest.update(repr(_all_that_is_shown(game)).encode())
            game.advance()
        digest.update(repr(_all_that_is_shown(game)).encode())
    return f"{seed} {game.state.outcome} {digest.hexdigest()}"


def _results(tree: Path, games: int) -> list[str]:
    command = [sys.executable, "-P", __file__, "--play", "--games", str(games)]
    environment = os.environ | {"PYTHONPATH": str(tree)}
    return subprocess.check_output(command, env=environment, text=True).splitlines()  # noqa: S603


def main() -> None:
    """Compare, or with `--play` print one line for each game."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit", nargs="?", default="HEAD")
    parser.add_argument("--games", type=int, default=3000)
    parser.add_argument("--play", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.play:
        print(*map(_play, range(arguments.games)), sep="\n")
        return
    command = ["git", "archive", arguments.commit, "custom_components"]
    archive = io.BytesIO(subprocess.check_output(command, cwd=ROOT))  # noqa: S603
    with TemporaryDirectory() as folder, tarfile.open(fileobj=archive) as files:
        files.extractall(folder, filter="data")
        earlier = _results(Path(folder), arguments.games)
    now = _results(ROOT, arguments.games)
    if different := [new.split()[0] for old, new in zip(earlier, now, strict=True) if old != new]:
        sys.exit(f"{len(different)} games differ. Their first seeds: {', '.join(different[:10])}")
    outcomes = {line.split()[1] for line in now} - {"None"}
    print(f"All {len(now)} games are the same. They have {len(outcomes)} different outcomes.")


if __name__ == "__main__":
    main()

"""The command behind `script/replay`."""

import argparse
import json
from pathlib import Path
import sys

from .player import Replay
from .reader import ScenarioError, read


def main() -> None:
    """Print one line of JSON for each game in the file."""
    parser = argparse.ArgumentParser(prog="script/replay", description="Play scripted games.")
    parser.add_argument("file", type=Path, help="a YAML file with one game per document")
    try:
        scenarios = read(parser.parse_args().file)
    except ScenarioError as error:
        sys.exit(f"error: {error}")
    for scenario in scenarios:
        replay = Replay(scenario)
        for line, name in replay.strangers():
            print(f"warning: {line.place}: nobody is called {name!r}", file=sys.stderr)
        print(json.dumps(replay.result()))


if __name__ == "__main__":
    main()

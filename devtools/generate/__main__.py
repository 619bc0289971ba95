"""Writes the files that are made from the Python definitions, or checks that they are current."""

import argparse
from pathlib import Path
import sys

from . import descriptions, typescript

ROOT = Path(__file__).parents[2]


def outdated() -> dict[Path, str]:
    """The files that differ from what they should be, with that content."""
    package, shared = ROOT / "custom_components/werewolf", ROOT / "frontend/src/shared"
    files = {
        package / "services.yaml": descriptions.services(),
        package / "triggers.yaml": descriptions.triggers(),
        **{path: descriptions.translation(path) for path in package.glob("translations/*.json")},
        shared / "generated.ts": typescript.module(),
        shared / "emblems.json": typescript.emblems(),
    }
    return {path: text for path, text in files.items() if path.read_text() != text}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="script/generate", description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing, and fail instead")
    check, files = parser.parse_args().check, outdated()
    if check and files:
        sys.exit(f"Run script/generate. Out of date: {', '.join(path.name for path in files)}")
    for path, text in files.items():
        path.write_text(text)
        print(path.relative_to(ROOT))

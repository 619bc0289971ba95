"""Runs the benchmarks, and prints each figure beside its target."""

import argparse
import asyncio

from . import (
    length,
    memory,
    nights,
    pages,
    phones,
    rating,
    records,
    rules,
    sockets,
    solo,
    speech,
    story,
)

PARTS = {
    "rules": rules.run,
    "sockets": sockets.run,
    "phones": phones.run,
    "pages": pages.run,
    "length": length.run,
    "memory": memory.run,
    "speech": speech.run,
    "nights": nights.run,
    "story": story.run,
    "records": records.run,
    "rating": rating.run,
    "solo": solo.run,
}
SLOW = ("length", "solo")

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="script/bench", description=__doc__)
    parser.add_argument(
        "parts", nargs="*", choices=list(PARTS), help="if none, all but length and solo"
    )
    for part in parser.parse_args().parts or [name for name in PARTS if name not in SLOW]:
        print(f"\n{part}")
        asyncio.run(PARTS[part]())

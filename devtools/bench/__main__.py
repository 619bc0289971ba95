"""Runs the benchmarks, and prints each figure beside its target."""

import argparse
import asyncio

from . import length, memory, pages, phones, rules, sockets, speech

PARTS = {
    "rules": rules.run,
    "sockets": sockets.run,
    "phones": phones.run,
    "pages": pages.run,
    "length": length.run,
    "memory": memory.run,
    "speech": speech.run,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="script/bench", description=__doc__)
    parser.add_argument("parts", nargs="*", choices=list(PARTS), help="if none, all but length")
    for part in parser.parse_args().parts or [name for name in PARTS if name != "length"]:
        print(f"\n{part}")
        asyncio.run(PARTS[part]())

"""`python -m tests.benchmarks [--quick] [PART ...]` measures the real bot on the stand-in. Linux only."""

import argparse
import asyncio
import tempfile
import time
from pathlib import Path

from tests.benchmarks import (
    delivery,
    engine,
    league,
    load,
    pictures,
    press,
    records,
    reviews,
    screen,
    size,
    soak,
    stored,
)
from tests.benchmarks.report import hardware

PARTS = {
    "press": press,
    "pictures": pictures,
    "delivery": delivery,
    "engine": engine,
    "league": league,
    "load": load,
    "stored": stored,
    "records": records,
    "reviews": reviews,
    "size": size,
    "soak": soak,
    "screen": screen,
}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; by default all")
    parser.add_argument("--quick", action="store_true", help="a small scale, to try the benchmark itself")
    parser.add_argument(
        "--folder",
        default="/var/tmp",
        help="where the databases go: a real disk, so that commits cost their time",
    )
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.parts if name not in PARTS]:
        parser.error(f"there is no part {unknown[0]!r}: choose from {', '.join(PARTS)}")
    print(hardware() + ("\nQuick scale: these are not the figures to quote." if arguments.quick else ""))
    for name in arguments.parts or PARTS:
        print(f"\n{name}: {PARTS[name].__doc__.splitlines()[0]}", flush=True)
        began = time.monotonic()
        with tempfile.TemporaryDirectory(prefix="tableside-", dir=arguments.folder) as folder:
            asyncio.run(PARTS[name].run(Path(folder).resolve(), arguments.quick))
        print(f"  ({time.monotonic() - began:.0f} s)")


if __name__ == "__main__":
    main()

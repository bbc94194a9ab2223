"""The memory of the bot and its workers over 12,000 presses, as fast as the bot takes them.

Eight tables at a time play on to the end of their games, and a tenth of the tables have a computer seat.
Nothing here is timed, so it needs no quiet machine.
"""

import asyncio
import sys
from statistics import linear_regression

from games.registry import game_names
from tests.benchmarks.report import print_table, verdict
from tests.loopback.conditions import INSTANT
from tests.loopback.party import Unanswered
from tests.loopback.seeding import Plan
from tests.loopback.venue import open_venue

AT_A_TIME = 8
SAMPLES = 100
# Over the second half of the run, when the caches have filled.
FLAT_MEGABYTES = 10


async def run(folder, quick):
    games, total = game_names(), 400 if quick else 12_000
    computers = {0: ("hard",), 10: ("normal",)}
    plans = [
        Plan(games[n % len(games)], n, computers.get(n % 20, ()), progress=0) for n in range(total // 260 + 8)
    ]
    resident, presses, unanswered = [], 0, []

    async def step(party):
        """One lost answer fails the run, but only at its end, so that the figures are not lost too."""
        try:
            return await party.step()
        except Unanswered as error:
            print(f"  {error}", flush=True)
            unanswered.append(error)
            return len(unanswered) < 10

    async def play(waiting):
        nonlocal presses
        for party in waiting:
            while presses < total and await step(party):
                del party.presses[:-1]
                presses += 1
                if presses % (total // SAMPLES) == 0:
                    resident.append(venue.bot.proportional_megabytes())
                    print(f"  {presses} presses, {resident[-1]:.0f} MB", file=sys.stderr)
            party.take_presses()

    async with open_venue(folder, plans, conditions=INSTANT) as venue:
        await venue.start()
        await venue.settle(600)
        waiting = iter(venue.parties)
        await asyncio.gather(*(play(waiting) for _ in range(AT_A_TIME)))
        assert presses >= total, f"the games ended after {presses} presses"
        processes = 1 + len(venue.bot.children())
        finished = sum(party.over for party in venue.parties)
    marks = range(SAMPLES // 10, SAMPLES + 1, SAMPLES // 10)
    print_table(
        ("presses", *(mark * total // SAMPLES for mark in marks)),
        [("Pss, MB", *(f"{resident[mark - 1]:.0f}" for mark in marks))],
    )
    late = resident[SAMPLES // 2 :]
    growth = linear_regression(range(len(late)), late).slope * len(late)
    flat = verdict(growth < FLAT_MEGABYTES)
    print(f"  Trend over the second half: {growth:+.1f} MB (under {FLAT_MEGABYTES}: {flat}).")
    peak = max(resident)
    print(
        f"  Most: {peak:.0f} MB ({verdict(peak < 400)}), in {processes} processes. {finished} games finished."
    )
    assert not unanswered, unanswered

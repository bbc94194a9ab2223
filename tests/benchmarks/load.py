"""200 tables, a tenth of them with a hard computer, pressed ever faster until the bot says it is busy.

Presses come at random moments, whether or not the bot keeps up, each from the table that has waited longest.
At the end every game is checked against what its players were shown and told.
"""

import asyncio
import math
import random
import time
from collections import deque

from games.registry import game_names
from tests.benchmarks.report import ms, percentile, print_table, verdict
from tests.loopback.ledger import Ledger
from tests.loopback.seeding import Plan
from tests.loopback.venue import open_venue
from tests.loopback.waiting import reached

# (presses a second, seconds). The first is each of 200 tables every 20 seconds.
STAGES = ((10, 60), (15, 12), (20, 12), (25, 12), (30, 12), (35, 12), (40, 12), (50, 12), (70, 12))
OVERLOAD = (150, 5)
HEAD = ("a second", "presses", "late", "ack 99%", "board 50%", "board 95%", "busy", "bot CPU", "targets")


def _is_ready(party):
    answered = not party.presses or party.presses[-1].answered.is_set()
    return answered and party.up and party.settled


async def _stage(venue, queue, rng, rate, seconds):
    presses, began, cpu = [], time.perf_counter(), venue.bot.cpu_seconds()
    moments = sorted(rng.uniform(0, seconds) for _ in range(rate * seconds))
    for moment in moments:
        await asyncio.sleep(began + moment - time.perf_counter())
        if party := next(filter(_is_ready, queue), None):
            queue.remove(party)
            queue.append(party)
            presses.append(await party.send(*party.choose()))
    share = (venue.bot.cpu_seconds() - cpu) / (time.perf_counter() - began)
    await reached(lambda: all(press.answered.is_set() for press in presses), every=0.1)
    await venue.settle(300)
    acks = [(p.interaction.acknowledged_at or math.inf) - p.interaction.sent_at for p in presses]
    busy = sum("refused-busy" in press.said for press in presses)
    # A press that was turned away as busy never got its board.
    boards = [
        p.seconds if p.shown_at else math.inf for p in presses if "refused-busy" in p.said or not p.refused
    ]
    late, ack, board = acks.count(math.inf), percentile(acks, 0.99), percentile(boards, 0.95)
    holds = not late and not busy and ack <= 0.25 and board <= 1
    return holds, (
        *(
            f"{len(presses) / seconds:.0f}",
            len(presses),
            late,
            ms(ack),
            ms(percentile(boards, 0.5)),
            ms(board),
        ),
        *(busy, f"{share:.0%}", verdict(holds)),
    )


async def run(folder, quick):
    games, count, rng = game_names(), 60 if quick else 200, random.Random(0)
    plans = [
        Plan(games[n % len(games)], 0 if quick else n % 7 % 3, () if n % 10 else ("hard",), "normal")
        for n in range(count)
    ]
    async with open_venue(folder, plans) as venue:
        ledger, began = Ledger(venue), time.monotonic()
        await venue.start()
        await venue.settle(600)
        print(f"  Posting {count} boards and their hands took {time.monotonic() - began:.0f} s.", flush=True)
        queue, rows, requests = deque(venue.parties), [], venue.discord.requests.copy()
        for rate, seconds in ((3, 10), (10, 4)) if quick else STAGES:
            holds, row = await _stage(venue, queue, rng, rate, seconds)
            rows.append(row)
            if not holds:
                break
        requests = venue.discord.requests - requests
        rows.append((await _stage(venue, queue, rng, *((150, 1) if quick else OVERLOAD)))[1])
        print_table(HEAD, rows)
        await ledger.check_boards()
        presses = ledger.audit()
        silent = sum(not press.answered.is_set() for press in presses)
        memory, workers = venue.bot.peak_megabytes(), len(venue.bot.workers())
    limited = (requests["channels"] + requests["users"]) / requests["interactions"]
    print(f"  Of {len(presses)} presses, {silent} got no answer.")
    print(f"  All {ledger.confirmed} moves that were shown are stored, and none that was refused.")
    print(f"  Peak memory with {workers} workers: {memory:.0f} MB ({verdict(memory < 400)}).")
    print(f"  A press makes {limited:.1f} requests that count toward Discord's 50 a second.")

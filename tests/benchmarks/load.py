"""200 tables, a tenth of them with a hard computer, pressed as fast as they can be for a minute.

Presses come at random moments, whether or not the bot keeps up, each from the table that has waited longest.
First the stand-in answers at once and rations nothing, which shows what each release can carry by itself.
Then it has Discord's delays and limits. Each minute has a new bot and new games, since these would run out.
Every game of this release is checked against what its players were shown.
"""

import asyncio
import gc
import math
import random
import time
from collections import deque
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from games.registry import game_names
from tests.benchmarks.report import ms, percentile, print_table, verdict
from tests.loopback.conditions import INSTANT, REALISTIC
from tests.loopback.first_release import unpack_first_release
from tests.loopback.ledger import Ledger
from tests.loopback.process import ROOT
from tests.loopback.seeding import Plan
from tests.loopback.venue import open_venue
from tests.loopback.waiting import reached

# Presses a second. Each is about a seventh more than the last.
RATES = (2, 4, 6, 8, 10, 12, 14, 16, 18, 21, 24, 28, 32, 36, 42, 48, 55, 63, 72, 82, 94, 108, 124, 142)
AIM, MEGABYTES = 2, 400
HEAD = (
    *("", "a second", "seconds", "not sent", "refused", "ack 99%", "board 50%", "board 95%"),
    *("counted a second", "past the 50", "loop CPU", "all CPU", "Pss", ""),
)


class Stage(NamedTuple):
    holds: bool
    megabytes: float


def _is_ready(party):
    answered = not party.presses or party.presses[-1].answered.is_set()
    return answered and party.up and party.settled


class Crowd:
    def __init__(self, venue, name, rows):
        self.venue, self.name, self.rows = venue, name, rows
        self._queue, self._rng = deque(venue.parties), random.Random(0)

    def _counters(self):
        """Seconds, requests that count toward the 50 a second, those turned down for it, and CPU seconds."""
        discord, bot = self.venue.discord, self.venue.bot
        counted = discord.requests["channels"] + discord.requests["users"] - discord.answers[429]
        cpu = bot.cpu_seconds(with_children=False), bot.cpu_seconds()
        return time.perf_counter(), counted, discord.past_overall_limit, *cpu

    async def press(self, rate, seconds):
        """A press is not sent if no table is ready for one, which means that the bot is far behind."""
        # A long collection here would send a second's presses all at once.
        gc.freeze()
        presses, began = [], time.perf_counter()
        for moment in sorted(self._rng.uniform(0, seconds) for _ in range(rate * seconds)):
            await asyncio.sleep(began + moment - time.perf_counter())
            if party := next(filter(_is_ready, self._queue), None):
                self._queue.remove(party)
                self._queue.append(party)
                presses.append(await party.send(*party.choose()))
        return presses

    async def stage(self, rate, seconds):
        before = self._counters()
        presses = await self.press(rate, seconds)
        took, counted, past, *cpu = (now - then for now, then in zip(self._counters(), before, strict=True))
        memory = self.venue.bot.proportional_megabytes()
        await reached(lambda: all(press.answered.is_set() for press in presses), every=0.1)
        await self.venue.settle(300)
        acks = [(p.interaction.acknowledged_at or math.inf) - p.interaction.sent_at for p in presses]
        turned_away = [p for p in presses if {"refused-busy", "not-saved-busy"} & set(p.said)]
        boards = [p.seconds if p.shown_at else math.inf for p in presses if p in turned_away or not p.refused]
        ack, unsent = percentile(acks, 0.99), rate * seconds - len(presses)
        holds = not unsent and not turned_away and ack <= 1
        self.rows.append(
            (
                *(self.name, rate, seconds, unsent, len(turned_away), ms(ack)),
                *(ms(percentile(boards, share)) for share in (0.5, 0.95)),
                *(f"{counted / took:.0f}", past, *(f"{each / took:.0%}" for each in cpu)),
                *(f"{memory:.0f} MB", "holds" if holds else "breaks"),
            )
        )
        print("  " + "  ".join(map(str, self.rows[-1])), flush=True)
        return Stage(holds, memory)


class Release:
    def __init__(self, name, source, folder, plans, rows):
        self.name, self._source, self._folder, self._plans, self._rows = name, source, folder, plans, rows
        self.presses = self.unanswered = self.kept = 0

    @asynccontextmanager
    async def crowd(self, warm_up):
        """A new bot, whose caches have been filled at that rate and for so many seconds."""
        async with open_venue(Path(mkdtemp(dir=self._folder)), self._plans, self._source, INSTANT) as venue:
            ledger = Ledger(venue) if self._source == ROOT else None
            await venue.start()
            await venue.settle(600)
            crowd = Crowd(venue, self.name, self._rows)
            await crowd.press(*warm_up)
            await venue.settle(300)
            yield crowd
            if ledger:
                await ledger.check_boards()
                presses = ledger.audit()
                self.presses, self.kept = self.presses + len(presses), self.kept + ledger.confirmed
                self.unanswered += sum(not press.answered.is_set() for press in presses)

    async def most_held(self, first, probe, seconds):
        """Climbs in short stages until one breaks, and comes down until a long one holds."""
        step, warm_up = RATES.index(first), (first // 2, 2 * probe)
        async with self.crowd(warm_up) as crowd:
            while step < len(RATES) - 1 and (await crowd.stage(RATES[step], probe)).holds:
                step += 1
        for rate in reversed(RATES[: max(1, step)]):
            async with self.crowd(warm_up) as crowd:
                if (await crowd.stage(rate, seconds)).holds:
                    return rate
        return 0


async def _meet_discords_limit(crowd, first, most, seconds):
    """Climbs until Discord turns requests down, and then tries that rate with its delays alone."""
    for rate in (rate for rate in RATES if first <= rate <= most):
        crowd.venue.discord.conditions, crowd.name = REALISTIC, "this, Discord's limits"
        if not (await crowd.stage(rate, seconds)).holds:
            break
    crowd.venue.discord.conditions = REALISTIC._replace(rationed=False)
    crowd.name = "this, its delays alone"
    await crowd.stage(rate, seconds)


async def run(folder, quick):
    games, count, rows = game_names(), 20 if quick else 200, []
    probe, minute = (1, 2) if quick else (8, 60)
    plans = [
        Plan(games[n % len(games)], 0 if quick else n % 7 % 3, () if n % 10 else ("hard",), "normal", 0.3)
        for n in range(count)
    ]
    first = Release("first", unpack_first_release(folder / "source"), folder, plans, rows)
    before = await first.most_held(2 if quick else 18, probe, minute)
    ours, aimed = Release("this", ROOT, folder, plans, rows), next(r for r in RATES if r >= AIM * before)
    held = await ours.most_held(aimed, probe, minute)
    async with ours.crowd((aimed // 2, 2 * probe)) as crowd:
        memory = (await crowd.stage(aimed, minute)).megabytes
        await _meet_discords_limit(crowd, aimed, max(held, aimed), probe)
    print_table(HEAD, rows)
    print(f"  Held: {held} a second, and the first release {before} ({verdict(held >= AIM * before)}).")
    print(f"  Memory at {aimed} a second: {memory:.0f} MB ({verdict(memory <= MEGABYTES)}).")
    print(f"  Of {ours.presses} presses, {ours.unanswered} got no answer.")
    print(f"  All {ours.kept} moves that were shown are stored, and none that was refused.")

"""From a press to the updated board, beside the first release and a bare handler with the same picture.

Four people play on from the middle of a game. The two releases take turns at each press, and after each move
the floor is timed with that move's picture, so all meet the same machine. Other games are played first, to
fill the caches.
"""

import asyncio
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from statistics import median

from games.registry import game_names
from tests.benchmarks import floor
from tests.benchmarks.report import ms, percentile, print_table, verdict
from tests.loopback.conditions import INSTANT
from tests.loopback.first_release import unpack_first_release
from tests.loopback.process import Process
from tests.loopback.seeding import Plan
from tests.loopback.standin import open_stand_in
from tests.loopback.venue import open_venue
from tests.loopback.waiting import PATIENCE, until

HEAD = (
    "game",
    "release",
    "moves",
    "median",
    "95%",
    "floor",
    "ratio",
    "picture",
    "largest",
    "CPU a press",
    "in workers",
    "",
)
FLOOR_AIM, CPU_AIM = 1.1, 0.5


@asynccontextmanager
async def open_floor(folder):
    """Yields a function that times the floor with a picture."""

    async def press(custom_id):
        interaction = discord.model.open_interaction(1, message, custom_id, None)
        await discord.press(interaction, 1, "Ada")
        return await asyncio.wait_for(updates.get(), PATIENCE) - interaction.sent_at

    async def time_with(picture):
        (folder / floor.PICTURE).write_bytes(picture)
        await press(floor.PREPARE)
        return await press(floor.TIMED)

    async with open_stand_in(INSTANT) as discord:
        message, updates = discord.model.post(1, {}), asyncio.Queue()
        discord.model.watchers[1] = lambda *_: updates.put_nowait(time.perf_counter())
        process = await Process.launch(discord, folder, module=floor.__name__)
        try:
            await process.connect(discord)
            yield time_with
        finally:
            await process.stop()


@dataclass
class _Measured:
    times: list = field(default_factory=list)
    floors: list = field(default_factory=list)
    sizes: list = field(default_factory=list)
    presses: int = 0
    cpu: float = 0
    own_cpu: float = 0

    @property
    def ratio(self):
        return median(self.times) / median(self.floors)

    @property
    def cpu_a_press(self):
        return self.cpu / self.presses

    def cells(self):
        times = (median(self.times), percentile(self.times, 0.95), median(self.floors))
        sizes = (f"{size / 1000:.0f} KB" for size in (median(self.sizes), max(self.sizes)))
        cpu = self.cpu_a_press, (self.cpu - self.own_cpu) / self.presses
        return len(self.times), *map(ms, times), f"{self.ratio:.2f}", *sizes, *map(ms, cpu)


async def _measure(venues, tables, time_floor):
    """By venue. `tables` are the places among its parties that are pressed, in that order."""
    bots = [venue.bot for venue in venues]
    measured = [_Measured(cpu=-b.cpu_seconds(), own_cpu=-b.cpu_seconds(with_children=False)) for b in bots]
    for table in tables:
        for venue, found in zip(venues, measured, strict=True):
            party = venue.parties[table]
            if (press := await party.step()) is None:
                continue
            await until(lambda party=party: party.settled, "the delivery", every=0.02)
            found.presses += 1
            if press.is_move and not press.refused:
                found.times.append(press.seconds)
                found.floors.append(await time_floor(press.picture))
                found.sizes.append(len(press.picture))
    for bot, found in zip(bots, measured, strict=True):
        found.cpu += bot.cpu_seconds()
        found.own_cpu += bot.cpu_seconds(with_children=False)
    return measured


async def run(folder, quick):
    tables, warm_up, count = (1, 10, 25) if quick else (4, 100, 40)
    plans = [Plan(game, seed, played_by="normal") for game in game_names() for seed in range(tables)]
    others = [Plan(game, tables, played_by="easy", progress=0.3) for game in game_names()]
    (first := folder / "first").mkdir()
    source = unpack_first_release(folder / "source")
    async with (
        open_venue(first, plans + others, source, INSTANT) as old,
        open_venue(folder, plans + others, conditions=INSTANT) as new,
        open_floor(folder) as time_floor,
    ):
        for venue in (old, new):
            await venue.start()
            await asyncio.gather(*(party.play(warm_up) for party in venue.parties[len(plans) :]))
            await venue.settle()
        rows = []
        for index, game in enumerate(game_names()):
            order = [*range(index * tables, (index + 1) * tables)] * count
            before, ours = await _measure((old, new), order, time_floor)
            share = ours.cpu_a_press / before.cpu_a_press
            aims = f"floor {verdict(ours.ratio <= FLOOR_AIM)}, CPU {share:.2f} {verdict(share <= CPU_AIM)}"
            rows += [(game, "first", *before.cells(), ""), ("", "this", *ours.cells(), aims)]
    print_table(HEAD, rows)

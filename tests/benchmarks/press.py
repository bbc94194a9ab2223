"""From a press to the updated board, against a bare handler that encodes and uploads the same picture.

Four people play on from the middle of a game. After each move, the floor is given that move's picture and
timed in its turn, so both meet the same machine. Other games are played first, to fill the bot's caches.
"""

import asyncio
import time
from contextlib import asynccontextmanager
from statistics import median

from games.registry import game_names
from tests.benchmarks import floor
from tests.benchmarks.report import ms, percentile, print_table, verdict
from tests.loopback.conditions import INSTANT
from tests.loopback.process import Process
from tests.loopback.seeding import Plan
from tests.loopback.standin import open_stand_in
from tests.loopback.venue import open_venue
from tests.loopback.waiting import PATIENCE, until

HEAD = ("game", "moves", "median", "95%", "floor", "ratio", "2 times", "picture", "largest", "CPU a press")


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


async def _measure(bot, parties, time_floor, count):
    times, floors, sizes, presses, cpu = [], [], [], 0, bot.cpu_seconds()
    for party in parties * count:
        if (press := await party.step()) is None:
            continue
        await until(lambda party=party: party.settled, "the delivery", every=0.02)
        presses += 1
        if press.is_move and not press.refused:
            times.append(press.seconds)
            floors.append(await time_floor(press.picture))
            sizes.append(len(press.picture))
    ratio = median(times) / median(floors)
    return (
        *(len(times), ms(median(times)), ms(percentile(times, 0.95)), ms(median(floors))),
        *(
            f"{ratio:.2f}",
            verdict(ratio <= 2),
            f"{median(sizes) / 1000:.0f} KB",
            f"{max(sizes) / 1000:.0f} KB",
        ),
        ms((bot.cpu_seconds() - cpu) / presses),
    )


async def run(folder, quick):
    tables, warm_up, count = (1, 10, 25) if quick else (3, 100, 40)
    plans = [Plan(game, seed, played_by="normal") for game in game_names() for seed in range(tables)]
    others = [Plan(game, tables, played_by="easy", progress=0.3) for game in game_names()]
    async with (
        open_venue(folder, plans + others, conditions=INSTANT) as venue,
        open_floor(folder) as time_floor,
    ):
        await venue.start()
        await asyncio.gather(*(party.play(warm_up) for party in venue.parties[len(plans) :]))
        await venue.settle()
        rows = []
        for index, game in enumerate(game_names()):
            parties = venue.parties[index * tables : (index + 1) * tables]
            rows.append((game, *await _measure(venue.bot, parties, time_floor, count)))
    print_table(HEAD, rows)

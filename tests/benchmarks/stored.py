"""Start-up, a press and memory, with 1,000 and with 100,000 open games stored.

The two bots take turns at each start and each press, and their players make the same moves.
The games that nobody presses are a tenth played, which keeps the larger database to a few gigabytes.
"""

import time
from contextlib import AsyncExitStack
from statistics import median

from games.registry import game_names
from tests.benchmarks.report import ms, print_table, verdict
from tests.loopback.conditions import INSTANT
from tests.loopback.seeding import Plan, multiply, seed
from tests.loopback.venue import open_venue
from tests.loopback.waiting import until

AIM = 1.1


async def _start_seconds(venue):
    """From launching the process to its answer to a press, which opens a player's panel."""
    party, began = venue.parties[0], time.perf_counter()
    await venue.start()
    press = await party.press(party.up[0], party.board, party.board.controls("hand:")[0])
    return press.shown_at - began


async def _press_seconds(party):
    press = await party.step()
    await until(lambda: party.settled, "the delivery")
    return [press.seconds] if press and press.is_move and not press.refused else []


async def run(folder, quick):
    counts, starts, rounds = ((100, 2000), 2, 5) if quick else ((1000, 100_000), 7, 50)
    resting = [Plan(game, played_by="normal") for game in game_names()]
    # These make the bot start both kinds of worker.
    thinking = [
        Plan(game, 0, (level,), "normal", computer_up=True)
        for game in game_names()
        for level in ("hard", "normal")
    ]
    async with AsyncExitStack() as stack:
        venues = []
        for count in counts:
            (folder / str(count)).mkdir()
            venues.append(
                venue := await stack.enter_async_context(
                    open_venue(folder / str(count), resting, conditions=INSTANT)
                )
            )
            others = [plan._replace(progress=0.1) for plan in resting]
            multiply(venue.path, await seed(venue.path, others, first=100, owed=False), count - len(thinking))
            await venue.start()
            await venue.settle()
            await venue.stop()
        started, pressed = ({venue: [] for venue in venues} for _ in range(2))
        for venue in venues * starts:
            started[venue].append(await _start_seconds(venue))
            await venue.stop()
        for venue in venues:
            await venue.seat(thinking)
            await venue.start()
            await venue.settle()
        for index in list(range(len(resting))) * rounds:
            for venue in venues:
                pressed[venue] += await _press_seconds(venue.parties[index])
        rows = []
        for count, venue in zip(counts, venues, strict=True):
            memory = venue.bot.proportional_megabytes()
            rows.append(
                (
                    *(count, f"{venue.path.stat().st_size / 1e6:.0f} MB"),
                    *(ms(median(started[venue])), ms(median(pressed[venue]))),
                    f"{memory:.0f} MB",
                )
            )
    ratios = [median(times[venues[1]]) / median(times[venues[0]]) for times in (started, pressed)]
    rows.append(("ratio", "", *(f"{ratio:.2f}: {verdict(ratio <= AIM)}" for ratio in ratios), ""))
    print_table(("games", "database", "start-up", "press", "Pss"), rows)

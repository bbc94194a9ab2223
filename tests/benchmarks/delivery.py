"""What a press costs at 150 ms a request, and what a destination that stalls for a minute does to the others.

Four people at each table press every three seconds or so. Those with a hand also have a panel in their DMs.
"""

import asyncio
import random
from statistics import median

from games.registry import game_names
from tests.benchmarks.report import ms, percentile, print_table, verdict
from tests.loopback.conditions import Conditions
from tests.loopback.ledger import Ledger
from tests.loopback.seeding import Plan
from tests.loopback.standin import DM_OFFSET, Fault
from tests.loopback.venue import open_venue

ROUND_TRIP = 0.15
AIM = 2 * ROUND_TRIP + 0.1
STALL = 60


async def _play(party, count):
    rng, presses = random.Random(party.table_id), []
    for _ in range(count):
        await asyncio.sleep(rng.uniform(2, 4))
        if press := await party.step(pause=0):
            presses.append(press)
    return presses


async def _measure(parties, count):
    """By party, its presses. The pause lets the last of them be shown."""
    presses = await asyncio.gather(*(_play(party, count) for party in parties))
    await asyncio.sleep(2)
    return presses


def _row(name, presses):
    seen = [press.shown_at - press.interaction.sent_at for press in presses if press.shown_at]
    false_reports = sum("saved-not-shown" in press.said for press in presses)
    slow = percentile(seen, 0.95)
    return name, len(seen), ms(median(seen)), ms(slow), verdict(slow <= AIM), false_reports


async def run(folder, quick):
    games, count = game_names(), 8 if quick else 40
    plans = [Plan(game, seed, played_by="normal", progress=0.3) for seed in range(2) for game in games]
    async with open_venue(folder, plans, conditions=Conditions((ROUND_TRIP, ROUND_TRIP))) as venue:
        ledger, discord, parties = Ledger(venue), venue.discord, venue.parties
        await venue.start()
        await venue.play(3 if quick else 15)
        await venue.settle()
        before, rows = discord.requests_by_channel.copy(), []
        usual = await _measure(parties, count)
        spent = discord.requests_by_channel - before
        for index, game in enumerate(games):
            presses = [press for each in usual[index :: len(games)] for press in each]
            places = [
                place
                for party in parties[index :: len(games)]
                for place in (party.channel_id, *(user + DM_OFFSET for user in party.people))
            ]
            cost = sum(spent[place] for place in places) / len(presses)
            rows.append((*_row(game, presses), f"{cost:.2f} ({verdict(cost <= 1)})"))
        everything = [press for each in usual for press in each]
        rows.append((*_row("all", everything), f"{spent.total() / len(everything):.2f}"))

        stalled_dms = [next(iter(party.people)) + DM_OFFSET for party in parties]
        for name, places, playing in (
            ("one player's DMs stalled at every table", stalled_dms, parties),
            ("another table's channel stalled", [parties[0].channel_id], parties[1:]),
        ):
            discord.faults = [Fault(200, f"/channels/{place}/", stall=STALL) for place in places]
            victim = asyncio.create_task(parties[0].play(0 if parties[0] in playing else 12, pause=1))
            presses = await _measure(playing, min(count, STALL // 4))
            assert any(fault.struck for fault in discord.faults)
            rows.append((*_row(name, [press for each in presses for press in each]), ""))
            discord.faults = []
            await asyncio.gather(victim, return_exceptions=True)
            await ledger.check_boards(3 * STALL)
        ledger.audit()
    head = ("", "presses", "median", "95%", ms(AIM), "false reports", "requests a press against the limit")
    print_table(head, rows)

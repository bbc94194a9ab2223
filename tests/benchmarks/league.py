"""Pairing a league of 200 players, in CPU time: the slowest of its rounds, with random results."""

import time
from random import Random

from bot.leagues.meetings import Meetings
from bot.leagues.model import MAX_PLAYERS, MAX_ROUNDS, SIZES, Entrant, League, Pairing
from bot.leagues.rounds import plan_rounds
from tests.benchmarks.report import ms, print_table, verdict


def _measure(system, size, rounds):
    rng, slowest = Random(1), 0
    league = League(
        guild_id=1,
        channel_id=1,
        game="",
        name="",
        system=system,
        size=size,
        round_count=rounds,
        options={},
        seed=1,
        threads=True,
        entrants=[Entrant(number) for number in range(MAX_PLAYERS)],
    )
    for _ in range(rounds):
        began = time.process_time()
        tables, *league.plan = plan_rounds(league)
        slowest = max(slowest, time.process_time() - began)
        league.rounds.append([Pairing(t, places=rng.sample(range(len(t)), len(t))) for t in tables])
    repeats = Meetings(size, [[each.players for each in tables] for tables in league.rounds]).repeats
    return system, size, rounds, repeats, f"{ms(slowest)}: {verdict(slowest < 1)}"


async def run(folder, quick):
    rounds = 3 if quick else MAX_ROUNDS
    rows = [_measure(system, size, rounds) for system in ("swiss", "everyone") for size in SIZES]
    print_table(("pairing", "table", "rounds", "repeats", "slowest round"), rows)

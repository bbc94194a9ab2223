"""What a finished four-player game keeps in the database.

People make a normal computer player's choices, one commit a press. The figure is the growth in used pages,
with indexes and slack, after a first game has stored the component set.
"""

import time
from itertools import pairwise
from statistics import mean

from bot.storage.store import Store
from bot.tables.component_sets import ComponentSets
from bot.tables.lobby import Invitation
from bot.tables.service import Tables
from bot.tables.turns import apply_option
from games.core import END_TURN
from games.registry import game_names
from tests.benchmarks.report import print_table, verdict
from tests.loopback.seeding import Plan, actors, moves_of, seat_everyone


async def _used_bytes(db):
    pages, free, size = [await db.value(f"PRAGMA {x}") for x in ("page_count", "freelist_count", "page_size")]
    return (pages - free) * size


async def _play(tables, game, seed):
    people = actors(seed)
    table_id = (await tables.open(people[0], Invitation(game))).id
    async with tables.change(table_id) as loaded:
        seat_everyone(loaded, people, Plan(game, seed))
    for seat, option in moves_of(game, "normal", seed):
        async with tables.change(table_id) as loaded:
            turn = loaded.match.state.turn
            apply_option(loaded, seat, option, by_hand=True)
            # A person confirms a turn that a computer's last choice would have ended.
            if loaded.match.state.turn == turn and list(loaded.match.options(seat)) == [END_TURN]:
                apply_option(loaded, seat, END_TURN, by_hand=True)
    assert loaded.table.status == "finished"


async def run(folder, quick):
    rows = []
    for game in game_names():
        async with Store(folder / f"{game}.db") as store:
            tables, used = Tables(store, ComponentSets(None), time.time), []
            for seed in range(2 if quick else 4):
                await _play(tables, game, seed)
                used.append(await store.read(_used_bytes))
        sizes = [(after - before) / 1000 for before, after in pairwise(used)]
        rows.append(
            (game, len(sizes), f"{mean(sizes):.0f} KB", f"{max(sizes):.0f} KB", verdict(max(sizes) < 300))
        )
    print_table(("game", "games", "mean", "largest", "300 KB"), rows)

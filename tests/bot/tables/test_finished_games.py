"""Paging, careers, CSV and working ratings out again, without Discord."""

import csv
import io
import random
import sqlite3
from contextlib import AsyncExitStack, asynccontextmanager, closing
from itertools import pairwise

import pytest

from bot.storage.inspection import MIGRATIONS
from bot.storage.outcomes import Selection
from bot.storage.store import Store
from bot.tables.careers import Career
from bot.tables.component_sets import ComponentSets
from bot.tables.members import Members
from bot.tables.model import Actor, Refused
from bot.tables.ratings import shown_rating
from bot.tables.records import Records, Viewer
from bot.tables.results_csv import as_text, results_csv
from bot.tables.service import Tables
from bot.tables.voiding import void_result
from tests.benchmarks.records import REQUESTS, open_server, sqlite_steps
from tests.support.results import add_made_up_results, finish_by_resigning


def user(number, guild_id=1):
    return Actor(number, f"P{number}", "en", guild_id, guild_id)


async def anywhere(channel_id):
    return True


ANYONE, MANAGER = Viewer(99, anywhere), user(99)


@asynccontextmanager
async def played(path, rankings):
    async with Store(path) as store:
        tables = Tables(store, ComponentSets(None), lambda: 1_800_000_000)
        for ranked in rankings:
            await finish_by_resigning(tables, list(map(user, ranked)))
        yield tables, Records(store)


async def career(records, user_id):
    return Career(user_id, await records.games(Selection(1, user_id), ANYONE, beyond=0, later=True))


async def standing(records):
    """Each rating to the last digit, and the way to it."""
    leaders = await records.leaders(1, "yak", 99)
    assert [await records.place_of(1, "yak", each.user_id) for each in leaders] == [
        *range(1, len(leaders) + 1)
    ]
    return [(each, (await career(records, each.user_id)).ratings()) for each in leaders]


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(1, 6))])
async def test_voiding_leaves_the_ratings_as_if_the_games_had_never_been_played(tmp_path, seed):
    rng = random.Random(seed)
    rankings = [[8, 1], *(rng.sample(range(1, 8), rng.randint(2, 4)) for _ in range(9))]
    voided = [rng.randrange(1, 9), 0]
    async with played(tmp_path / "all.db", rankings) as (tables, records):
        before = await standing(records)
        for index in voided:
            await void_result(tables, MANAGER, index + 1)
        after = await standing(records)
        with pytest.raises(Refused, match="already-voided"):
            await void_result(tables, MANAGER, 1)
        with pytest.raises(Refused, match="unknown-table"):
            await void_result(tables, user(99, guild_id=2), 10)
        assert not (await tables.read(10)).table.voided
        assert await standing(records) == after != before
    kept = [ranked for index, ranked in enumerate(rankings) if index not in voided]
    async with played(tmp_path / "kept.db", kept) as (_, records):
        assert await standing(records) == after


async def test_a_forgotten_opponent_keeps_their_strength_when_ratings_are_worked_out_again(tmp_path):
    async with played(tmp_path / "all.db", [[1, 2], [3, 4], [1, 3]]) as (tables, records):
        await Members(tables).forget(user(3))
        await void_result(tables, MANAGER, 1)
        after = await standing(records)
    async with played(tmp_path / "kept.db", [[3, 4], [1, 3]]) as (_, records):
        assert after == [each for each in await standing(records) if each[0].user_id != 3]


async def as_the_first_release_kept_it(source, path):
    async with Store(path, MIGRATIONS[:1]):
        pass
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("ATTACH ? AS today", [str(source)])
        for name in ("component_sets", "tables", "members"):
            db.execute(f"INSERT INTO {name} SELECT * FROM today.{name}")
        db.execute(
            "INSERT INTO ratings SELECT guild_id, game, user_id, name, mu, sigma, games FROM today.ratings"
        )
        older = "json_remove(CAST(record AS TEXT), '$.options.timeout', '$.options.rated')"
        db.execute(f"UPDATE tables SET record = CAST({older} AS BLOB)")
        columns = "user_id, guild_id, game, table_id, place, score, rated"
        db.execute(f"INSERT INTO results SELECT {columns} FROM today.results")
    return path


@pytest.mark.parametrize("forgotten", [None, 3])
@pytest.mark.parametrize("looked_first", [True, pytest.param(False, marks=pytest.mark.long)])
async def test_results_of_the_first_release_are_shown_and_can_be_voided(tmp_path, forgotten, looked_first):
    async with played(tmp_path / "new.db", [[5, 6], [2, 3, 1], [1, 2], [3, 4], [2, 1]]) as (tables, _):
        if forgotten:
            await Members(tables).forget(user(forgotten))
    old = await as_the_first_release_kept_it(tmp_path / "new.db", tmp_path / "old.db")
    async with played(tmp_path / "new.db", [[1, 2]]) as today, played(old, [[1, 2]]) as upgraded:
        if looked_first:
            assert await upgraded[1].leaders(1, "yak", 99) == await today[1].leaders(1, "yak", 99)
            assert await standing(upgraded[1]) == await standing(today[1])
            assert (await career(upgraded[1], 1)).head_to_head()[0] == (2, "P2", 2, 0, 2)
        for tables, _ in (today, upgraded):
            await void_result(tables, MANAGER, 3)
            await Members(tables).forget(user(5))
        assert await standing(upgraded[1]) == await standing(today[1])


async def test_head_to_head_and_bests(tmp_path):
    rankings = [[1, 2], [2, 1, 3], [1, 3], [1, 3, 2], [1, 2], [4, 1]]
    async with played(tmp_path / "a.db", rankings) as (tables, records):
        own = await career(records, 1)
        assert own.head_to_head() == [(2, "P2", 3, 0, 1), (3, "P3", 3, 0, 0), (4, "P4", 0, 0, 1)]
        bests = {kind: (best.value, best.game.table_id) for kind, best in own.bests().items()}
        assert bests == {"streak": (3, 5), "rating": (max(own.ratings()), 5)}
        assert str(own.ratings()[-1]) == shown_rating(await records.rating(1, "yak", 1))
        await void_result(tables, MANAGER, 2)
        own = await career(records, 1)
        assert (own.won, len(own.results), own.bests()["streak"].value) == (4, 5, 4)


async def test_pages_cover_what_may_be_seen_once_in_either_direction(tmp_path):
    async def only_the_first(channel_id):
        return channel_id == 1

    async with Store(path := tmp_path / "a.db") as store:
        add_made_up_results(path, 1, ["yak"], 400, 4)
        add_made_up_results(path, 2, ["yak"], 40, 4)
        with closing(sqlite3.connect(path)) as db, db:
            db.execute("UPDATE tables SET channel_id = 2 WHERE id % 3 = 0 OR id BETWEEN 20 AND 70")
        seen = [n for n in range(100, 0, -1) if n % 3 and not 20 <= n <= 70]
        records, asked = Records(store), (Selection(1, 1), Viewer(99, only_the_first), 8)
        pages = [await records.page(*asked)]
        while pages[-1].has_earlier:
            pages.append(await records.page(*asked, pages[-1].games[-1].number))
        assert [game.table_id for page in pages for game in page.games] == seen
        assert [page.has_later for page in pages] == [False] + [True] * (len(pages) - 1)
        for later, earlier in pairwise(pages):
            assert await records.page(*asked, earlier.games[0].number, later=True) == later
        first = await records.page(*asked, 0, later=True)
        assert ([game.table_id for game in first.games], first.has_earlier) == (seen[-8:], False)


async def test_a_place_is_the_position_on_the_leaderboard_also_among_equals(tmp_path):
    async with Store(path := tmp_path / "a.db") as store:
        add_made_up_results(path, 1, ["yak"], 200, 40)
        with closing(sqlite3.connect(path)) as db, db:
            db.execute("UPDATE ratings SET mu = 25.1 WHERE user_id % 2")
        records = Records(store)
        leaders = await records.leaders(1, "yak", 99)
        assert leaders[0].games >= 5 > leaders[-1].games
        assert [await records.place_of(1, "yak", each.user_id) for each in leaders] == [
            *range(1, len(leaders) + 1)
        ]


@pytest.mark.long
async def test_more_results_cost_no_more_steps(tmp_path):
    async with AsyncExitStack() as stack:
        few, many = [await open_server(stack, tmp_path / f"{n}.db", n, n // 50) for n in (10_000, 100_000)]
        for name, request in REQUESTS.items():
            await request(*few), await request(*many)
            assert await sqlite_steps(request, *many) < 1.5 * await sqlite_steps(request, *few), name


@pytest.mark.parametrize("delimiter", ",;\t")
async def test_a_name_is_never_a_formula(tmp_path, delimiter):
    names = [
        "=1+1",
        "+1",
        "-1",
        "@SUM(A1)",
        " =1",
        "a;=1",
        'a;"=1',
        "a,=1",
        "\t=1",
        "\uff1d1",
        '"=1',
        'Zoë, "Z"',
    ]
    async with Store(path := tmp_path / "a.db") as store:
        add_made_up_results(path, 1, ["yak"], 4, 4)
        (game,) = await Records(store).games(Selection(1), ANYONE)
    game = game._replace(finishers=[game.finishers[0]._replace(name=name) for name in names])
    rows = list(csv.reader(io.StringIO(results_csv([game]).decode("utf-8-sig")), delimiter=delimiter))
    assert len(rows) > len(names) / 2
    assert [cell for row in rows for cell in row if cell.lstrip(' \t"').startswith(tuple("=+-@\uff1d"))] == []
    assert [as_text(name) for name in ("=1", "Anne-Marie", 'Zoë, "Z"')] == ["'=1", "Anne-Marie", 'Zoë, "Z"']

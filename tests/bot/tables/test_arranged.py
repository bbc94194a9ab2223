import pytest

from bot.storage.store import Store
from bot.tables import lobby
from bot.tables.arranged import Arrangement
from bot.tables.component_sets import ComponentSets
from bot.tables.model import Actor, Refused
from bot.tables.service import Tables

ADA, BEN, CY, DEE = (Actor(10 + n, name, "en", 1, 2) for n, name in enumerate(("Ada", "Ben", "Cy", "Dee")))


@pytest.fixture
async def tables(tmp_path):
    async with Store(tmp_path / "db") as store:
        yield Tables(store, ComponentSets(None), lambda: 1000.0)


async def act(tables, action, actor):
    async with tables.change(1, actor) as loaded:
        action(loaded, actor)
    return loaded.table


async def test_a_table_starts_at_once_in_the_given_order(tables):
    plan = Arrangement(1, 2, "yak", [CY, ADA, BEN], {"pace": "live"}, start_now=True)
    table = (await tables.arrange(plan)).table
    assert (table.status, table.options["pace"], table.rated) == ("playing", "live", True)
    assert [table.user_at(seat) for seat in range(3)] == [CY.user_id, ADA.user_id, BEN.user_id]


async def test_a_table_starts_when_all_who_remain_have_accepted(tables):
    await tables.arrange(Arrangement(1, 2, "yak", [ADA, BEN, CY]))
    assert (await act(tables, lobby.leave, BEN)).status == "lobby"
    assert (await act(tables, lobby.join, CY)).status == "lobby"
    assert (await act(tables, lobby.join, ADA)).status == "playing"


async def test_a_declined_seat_closes_a_pair_unless_it_may_be_refilled(tables):
    await tables.arrange(Arrangement(1, 2, "yak", [ADA, BEN], refill=True))
    await act(tables, lobby.leave, BEN)
    assert (await act(tables, lobby.join, ADA)).status == "lobby"
    assert (await act(tables, lobby.join, DEE)).status == "playing"
    pair = await tables.arrange(Arrangement(1, 3, "yak", [ADA, BEN]))
    async with tables.change(pair.id, BEN) as loaded:
        lobby.leave(loaded, BEN)
    assert loaded.table.status == "ended"


async def test_no_table_is_opened_if_the_work_alongside_fails(tables):
    async def refuse(db, table_id):
        raise Refused("stale")

    with pytest.raises(Refused):
        await tables.arrange(Arrangement(1, 2, "yak", [ADA, BEN]), refuse)
    assert await tables.tables_of(ADA.user_id) == []

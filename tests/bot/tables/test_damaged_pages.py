import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.storage.errors import DamagedPage
from bot.storage.store import Store
from bot.tables import schedule
from bot.tables.component_sets import ComponentSets
from bot.tables.service import Tables
from tests.support.pages import damage_page, leaf_pages

STORED = Path(__file__).parents[2] / "stored/fixtures/format-1/tableside.db.gz"


@pytest.mark.parametrize(("name", "leaf"), [("tables", 0), ("log", -1)])
async def test_the_timers_reach_every_table_that_is_not_on_the_damaged_page(tmp_path, name, leaf):
    path = tmp_path / "games.db"
    path.write_bytes(gzip.decompress(STORED.read_bytes()))
    await Store(path).close()
    with closing(sqlite3.connect(path)) as db, db:
        ids = {each for (each,) in db.execute("UPDATE tables SET due_at = NULL, owed_at = 1 RETURNING id")}
    damage_page(path, leaf_pages(path, name)[leaf])
    async with Store(path) as store:
        tables, reached = Tables(store, ComponentSets(None), lambda: 2), set()
        tables.changed.subscribe(lambda loaded: reached.add(loaded.id))
        await schedule.take_over(tables)
        for _ in ids:
            await schedule.run_round(tables)
        assert store.stuck_tables == ({1, 2} if name == "tables" else {3}), "those with rows on that page"
        assert reached == ids - store.stuck_tables
        with pytest.raises(DamagedPage, match="restore a backup"):
            await tables.read(min(store.stuck_tables))
        assert "damaged" in store.failure

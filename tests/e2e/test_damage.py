import random
import sqlite3
from contextlib import closing

import pytest

from bot.storage.backup import copy_database
from bot.storage.store import Store
from bot.tables.component_sets import ComponentSets
from bot.tables.service import Tables
from tests.support.harness import open_harness


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET state = substr(state, 1, 40) WHERE id = 1",
        "UPDATE tables SET state = 'text', owed_at = 1 WHERE id = 1",
        "UPDATE tables SET record = '{\"guild_id\": []}', due_at = 1 WHERE id = 1",
    ],
)
async def test_one_corrupt_game_harms_no_other_and_can_be_ended(tmp_path, damage):
    async with open_harness(tmp_path) as harness:
        ada, other = harness.people[0], harness.guild.create_text_channel("other")
        await harness.start("yak", 2, display="text")
        await harness.start("yak", 2, channel=other, display="text")
        with closing(sqlite3.connect(tmp_path / "tableside.db")) as db, db:
            db.execute(damage)
        await harness.restart()
        assert "damaged" in (await harness.press(ada, harness.board(), "move"))[0].text
        await harness.move(random.Random(0), other)
        assert str(other.id) in (await harness.slash(ada, "games"))[0].text
        assert "no seat" in (await harness.slash(harness.people[4], "table end"))[0].text
        assert "closed" in (await harness.slash(ada, "table end"))[0].text
        await harness.start("yak", 2, display="text")
        await harness.move(random.Random(0))


async def test_a_restored_backup_never_issues_a_lost_controls_token_again(tmp_path):
    async with open_harness(tmp_path) as harness:
        await harness.start("yak", 2, display="text")
        kept = await harness.loaded()
        copy_database(tmp_path / "tableside.db", tmp_path / "backup.db")
        lost = await harness.play(until=lambda loaded: loaded.table.turns > 3)
    (tmp_path / "backup.db").replace(tmp_path / "tableside.db")
    async with Store(tmp_path / "tableside.db") as store:
        restored = await Tables(store, ComponentSets(None), lambda: 0).read(kept.id)
    assert (restored.match.state, restored.table.seats) == (kept.match.state, kept.table.seats)
    assert restored.table.next_number() > lost.table.serial

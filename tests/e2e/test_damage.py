import random
import sqlite3
from contextlib import closing

import pytest

from bot.storage.backup import copy_database
from bot.storage.database import Database
from bot.tables.service import Tables
from bot.tables.shelf import Shelf
from tests.support.club import open_club


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET state = substr(state, 1, 40) WHERE id = 1",
        "UPDATE tables SET state = 'text', owed_at = 1 WHERE id = 1",
        "UPDATE tables SET record = '{\"guild_id\": []}', due_at = 1 WHERE id = 1",
    ],
)
async def test_one_corrupt_game_harms_no_other_and_can_be_ended(tmp_path, damage):
    async with open_club(tmp_path) as club:
        ada, other = club.people[0], club.guild.create_text_channel("other")
        await club.start("yak", 2, display="text")
        await club.start("yak", 2, channel=other, display="text")
        with closing(sqlite3.connect(tmp_path / "tableside.db")) as db, db:
            db.execute(damage)
        await club.restart()
        assert "damaged" in (await club.press(ada, club.board(), "move"))[0].text
        await club.move(random.Random(0), other)
        assert str(other.id) in (await club.slash(ada, "games"))[0].text
        assert "no seat" in (await club.slash(club.people[4], "table end"))[0].text
        assert "closed" in (await club.slash(ada, "table end"))[0].text
        await club.start("yak", 2, display="text")
        await club.move(random.Random(0))


async def test_a_restored_backup_never_issues_a_lost_controls_token_again(tmp_path):
    async with open_club(tmp_path) as club:
        await club.start("yak", 2, display="text")
        kept = await club.sitting()
        copy_database(tmp_path / "tableside.db", tmp_path / "backup.db")
        lost = await club.play(until=lambda sitting: sitting.table.turns > 3)
    (tmp_path / "backup.db").replace(tmp_path / "tableside.db")
    with closing(Database(tmp_path / "tableside.db")) as database:
        restored = await Tables(database, Shelf(None), lambda: 0).read(kept.id)
    assert (restored.match.state, restored.table.seats) == (kept.match.state, kept.table.seats)
    assert restored.table.next_number() > lost.table.serial

import random
import sqlite3
from contextlib import closing

import pytest

from bot.storage.backup import copy_database, fill_with_copy
from bot.storage.replacing import replacing
from bot.storage.salvage import salvage
from bot.storage.store import Store
from bot.tables import persistence
from bot.tables.component_sets import ComponentSets
from bot.tables.damage import damaged_rows, is_readable
from bot.tables.service import Tables
from tests.e2e.club.helpers import owner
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
    with replacing(tmp_path / "tableside.db") as new:
        fill_with_copy(tmp_path / "backup.db", new)
    async with Store(tmp_path / "tableside.db") as store:
        restored = await Tables(store, ComponentSets(None), lambda: 0).read(kept.id)
    assert (restored.match.state, restored.table.seats) == (kept.match.state, kept.table.seats)
    assert restored.table.next_number() > lost.table.serial


def spoil(folder, *statements):
    with closing(sqlite3.connect(folder / "tableside.db")) as db, db:
        for statement in statements:
            assert db.execute(statement).rowcount


async def test_a_damaged_position_is_recovered_from_the_last_good_turn(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada = harness.people[0]
        await harness.start("yak", 2, display="text")
        good = await harness.play(until=lambda loaded: loaded.table.turns == 2)
        await harness.play(until=lambda loaded: loaded.table.turns == 3)
        assert "not damaged" in (await harness.slash(ada, "table recover"))[0].text
        spoil(
            tmp_path,
            "UPDATE tables SET state = CAST(x'ff' AS TEXT)",
            "UPDATE turns SET state = 7 WHERE number = 2",
        )
        assert "/table recover" in (await harness.slash(ada, "table hand"))[0].text
        assert "no seat" in (await harness.slash(harness.people[4], "table recover"))[0].text
        assert "goes on" in (await harness.slash(ada, "table recover"))[0].text
        recovered = await harness.loaded()
        assert recovered.match.state == good.match.state
        assert [entry.note.kind for entry in recovered.recent[len(good.recent) :]] == ["recovered"]
        assert "last good turn" in harness.board().text
        await harness.move(random.Random(0))

        spoil(tmp_path, "UPDATE tables SET record = '[]'")
        assert "No turn of this game" in (await harness.slash(ada, "table recover"))[0].text


@pytest.mark.long
async def test_a_game_goes_on_without_its_log_its_past_its_set_and_its_players_settings(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada = harness.people[0]
        await harness.start("yak", 2, display="text")
        await harness.play(until=lambda loaded: loaded.table.turns == 4)
        spoil(
            tmp_path,
            "UPDATE log SET entry = CAST(x'ff' AS TEXT) WHERE number % 2",
            "UPDATE turns SET state = x'00'",
            "UPDATE component_sets SET data = x'00'",
            f"""INSERT OR REPLACE INTO preferences VALUES ({ada.id}, '{{"ping": 7}}')""",
        )
        persistence._games.clear()
        await harness.restart()
        assert "cannot go back" in (await harness.slash(ada, "table take-back"))[0].text
        assert "Yak" in (await harness.slash(ada, "games"))[0].text
        await harness.slash(ada, "table log")
        await harness.play(until=lambda loaded: loaded.table.turns == 6)
        for person in harness.people[:2]:
            await harness.slash(person, "table end")
        assert (await harness.loaded()).table.status == "ended"
        await harness.slash(ada, "table export")


async def test_a_server_plays_on_without_its_settings_seeks_acts_and_uploads(tmp_path):
    async with open_harness(tmp_path) as harness:
        (ada, ben, cy, *_), olga, guild = harness.people, owner(harness), harness.guild.id
        await harness.slash(cy, "seek", game="bitoku")
        spoil(
            tmp_path,
            "UPDATE seeks SET record = x'ff'",
            f"INSERT INTO acts VALUES (NULL, {guild}, 1, 'barred', NULL, '', NULL, '', NULL, '[')",
            f"INSERT OR REPLACE INTO server_settings VALUES ({guild}, '[1]')",
            f"INSERT INTO server_sets VALUES (7, {guild}, 'yak', 'mine', x'00', x'00')",
            f"INSERT INTO default_sets VALUES ({guild}, 'yak', 'mine')",
            f"INSERT INTO leagues VALUES (3, {guild}, 1, 0, 1, NULL, x'00')",
        )
        assert "This entry is damaged" in (await harness.slash(olga, "server log"))[0].text
        assert "mine" not in (await harness.slash(olga, "sets list"))[0].text
        await harness.start("yak", 2, display="text")
        await harness.move(random.Random(0))
        await harness.slash(ben, "seek", game="settlement")

        await harness.confirm(ada, await harness.slash(ada, "table resign"))
        await harness.confirm(ben, await harness.press(ben, harness.board(), "take-win"))
        spoil(tmp_path, "UPDATE outcomes SET entrants = x'00'")
        assert "Yak" in (await harness.slash(ada, "history"))[0].text
        (listed,) = await harness.slash(olga, "server void")
        (question,) = await harness.press(olga, listed, "void")
        (answer,) = await harness.press(olga, question, "confirm")
        assert "ratings of this or a later game are damaged" in answer.text

    named = damaged_rows(tmp_path / "tableside.db")
    for name in ("the settings of server", "the uploaded set 7", "a seek in", "a manager's act", "league 3"):
        assert name in named
    assert len(salvage(tmp_path / "tableside.db", tmp_path / "repaired.db", is_readable)) == 5
    assert damaged_rows(tmp_path / "repaired.db") == ""

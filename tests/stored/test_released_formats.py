"""What any release stored must open whole in this one."""

import gzip
from contextlib import closing

import pytest

from bot.storage.database import Database
from bot.storage.schema import MIGRATIONS
from bot.tables import archive, play
from bot.tables.model import Actor
from bot.tables.service import Tables
from bot.tables.shelf import Shelf
from bot.ui.messages.board import table_message
from bot.ui.scene import read_scene
from tests.stored.make_fixture import FIXTURES, press
from tests.support.playing import probe

every_format = pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))


def unpack(version, name, target):
    target.parent.mkdir(exist_ok=True)
    target.write_bytes(gzip.decompress((FIXTURES / f"format-{version}" / f"{name}.gz").read_bytes()))
    return target


@every_format
async def test_games_saved_in_mid_turn_are_shown_undone_and_finished(tmp_path, version):
    with closing(Database(unpack(version, "tableside.db", tmp_path / "old.db"))) as database:
        tables = Tables(database, Shelf(None), lambda: 1_800_000_100)
        assert (await tables.preferences(1)).time_zone == "Europe/Berlin"
        played = []
        for table_id in await tables.tables_of(1):
            assert "undo:" in repr(table_message(await read_scene(tables, table_id), tables.shelf))
            async with tables.change(table_id) as sitting:
                seat = sitting.waiting[0]
                actor = Actor(sitting.table.user_at(seat), "Player", "en")
                target = play.undo_target(sitting, actor, sitting.table.seats[seat].token, whole_turn=False)
                play.undo(sitting, actor, await tables.snapshot("undo", table_id, target))
            while sitting.table.is_open:
                sitting = await press(tables, table_id)
            probe(sitting.table.game).check_invariants(sitting.match.game, sitting.match.state)
            assert b'"finished": true' in archive.export(
                await archive.open_archive(tables, table_id, actor), "en"
            )
            played.append(sitting.table.game)
        assert sorted(played) == ["bitoku", "settlement", "yak"]


@every_format
def test_exported_component_files_still_load(tmp_path, version):
    games = [
        file.name.removesuffix(".toml.gz") for file in (FIXTURES / f"format-{version}").glob("*.toml.gz")
    ]
    for game in games:
        unpack(version, f"{game}.toml", tmp_path / game / "old.toml")
    shelf = Shelf(tmp_path)
    assert [shelf.names(game) for game in games] == [["old"]] * 3

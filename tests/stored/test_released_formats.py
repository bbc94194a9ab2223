"""What any release stored must open whole in this one."""

import gzip

import msgspec
import pytest

from bot.leagues.service import Leagues
from bot.storage.store import Store
from bot.tables import archive, play
from bot.tables.component_sets import ComponentSets
from bot.tables.members import Members
from bot.tables.model import Actor
from bot.tables.service import Tables
from bot.tables.set_checker import SetReport
from bot.ui.delivery.record import Delivery
from bot.ui.messages.board import table_message
from bot.ui.snapshot import TableSnapshot
from games.registry import game_class
from games.sets import load_set, read_set
from tests.stored.make_fixture import FIXTURES, UPLOAD, press
from tests.support.playing import GAMES, probe

VERSIONS = sorted(int(folder.name.removeprefix("format-")) for folder in FIXTURES.iterdir())
every_format = pytest.mark.parametrize("version", VERSIONS)
since_format_2 = pytest.mark.parametrize("version", VERSIONS[1:])


def unpack(version, name, target):
    target.parent.mkdir(exist_ok=True)
    target.write_bytes(gzip.decompress((FIXTURES / f"format-{version}" / f"{name}.gz").read_bytes()))
    return target


@every_format
async def test_games_saved_in_mid_turn_are_shown_undone_and_finished(tmp_path, version):
    async with Store(unpack(version, "tableside.db", tmp_path / "old.db")) as store:
        tables = Tables(store, ComponentSets(None), lambda: 1_800_000_100)
        assert (await Members(tables).preferences(1)).time_zone == "Europe/Berlin"
        played = []
        for table_id in await tables.tables_of(1):
            assert "undo:" in repr(
                table_message(TableSnapshot(await tables.read(table_id), Delivery()), tables.sets)
            )
            async with tables.change(table_id) as loaded:
                seat = loaded.waiting[0]
                actor = Actor(loaded.table.user_at(seat), "Player", "en")
                target = play.undo_target(loaded, actor, loaded.table.seats[seat].token, whole_turn=False)
                play.undo(loaded, actor, await tables.saved_state("undo", table_id, target))
            while loaded.table.is_open:
                loaded = await press(tables, table_id)
            probe(loaded.table.game).check_invariants(loaded.match.game, loaded.match.state)
            assert b'"finished": true' in archive.export(
                await archive.open_archive(tables, table_id, actor), "en"
            )
            played.append(loaded.table.game)
        assert sorted(played) == ["bitoku", "settlement", "yak"]


@every_format
def test_exported_component_files_still_load(tmp_path, version):
    games = [
        file.name.removesuffix(".toml.gz") for file in (FIXTURES / f"format-{version}").glob("*.toml.gz")
    ]
    for game in games:
        unpack(version, f"{game}.toml", tmp_path / game / "old.toml")
    sets = ComponentSets(tmp_path)
    assert [sets.names(game) for game in games] == [["old"]] * 3


@since_format_2
@pytest.mark.parametrize("game", GAMES)
def test_an_exported_workbook_is_still_the_set_that_it_was(tmp_path, version, game):
    as_toml = read_set(game_class(game), unpack(version, f"{game}.toml", tmp_path / "old.toml"))
    as_workbook = read_set(game_class(game), FIXTURES / f"format-{version}" / f"{game}.xlsx")
    assert as_workbook.components == as_toml.components


@since_format_2
async def test_an_uploaded_set_and_a_running_league_are_whole(tmp_path, version):
    async with Store(unpack(version, "tableside.db", tmp_path / "old.db")) as store:
        tables = Tables(store, ComponentSets(None), lambda: 1_800_000_100)
        offered, leagues = await tables.offered_sets(1, "yak"), Leagues(tables)
        assert offered.rules("mine").components == load_set(game_class("yak"), UPLOAD).components
        assert msgspec.json.decode(offered.upload("mine").report, type=SetReport).base == 2
        league = (await leagues.read(await leagues.in_channel(50))).league
        assert (league.stage, len(league.active)) == ("running", 4)
        opened, waiting = league.rounds[0]
        assert (await tables.read(opened.table_id)).table.status == "playing"
        assert not waiting.table_id

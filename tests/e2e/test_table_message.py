"""The table message, the panel, and what happens when Discord will not take them."""

import random
from unittest.mock import patch

import discord
import pytest

from bot.tables import persistence
from bot.ui import snapshot
from bot.ui.delivery.direct import PANEL_LAG
from games.core import END_TURN
from tests.e2e.long_tables.helpers import changing, sit
from tests.support.harness import open_harness


def undoable(loaded):
    return loaded.table.undo_depth > 0


def noon(loaded):
    return not loaded.match.game.simultaneous(loaded.match.state)


async def test_the_table_shows_who_has_chosen_and_never_what(tmp_path):
    async with open_harness(tmp_path) as harness:
        await harness.start("yak", 3)
        ada, board, seen = harness.people[0], harness.board(), set()
        (panel,) = await harness.press(ada, board, "hand")
        for place, label in ((board, "Build"), (harness.dms(ada)[0], "Restock"), (panel, "Market")):
            await harness.press(ada, place, place.control("move", label))
            await harness.advance(PANEL_LAG + 1)
            assert label in harness.dms(ada)[0].text
            seen.add((board.text, board.alt, harness.upload(board), tuple(board.controls())))
            for member in harness.people[1:3]:
                assert "Ada" not in (await harness.slash(member, "table log"))[0].text.replace(
                    "Ada started", ""
                ).replace("Ada goes first", "")
        assert len(seen) == 1
        assert "Ada has chosen" in board.text
        assert len(harness.public()) == 2


async def test_a_wait_has_one_alert_and_none_for_who_just_pressed(tmp_path):
    async with open_harness(tmp_path) as harness:
        await harness.start("yak", 2, display="text")
        ada, ben = harness.people[:2]
        assert (harness.board().pinged, harness.dms(ada)[0].silent, harness.dms(ben)[0].silent) == (
            {ben.id},
            True,
            True,
        )
        rng = random.Random(1)
        for _ in range(25):
            before = harness.board().id
            await harness.move(rng)
            table = (await harness.loaded()).table
            presser = table.people[table.last_presser].user_id
            if harness.board().id != before:
                assert harness.board().pinged == {member.id for member in await harness.up()} - {presser}
        assert len(harness.dms(ben)) == 1
        assert all(not old.controls() and old.text for old in harness.public()[:-1])


async def test_undo_and_restart_turn(tmp_path):
    async with open_harness(tmp_path) as harness:
        await harness.start("yak", 2, display="text")
        rng, trail = random.Random(2), []
        while (loaded := await harness.loaded()).table.undo_depth < 2:
            trail.append((loaded.match.state, harness.board().text))
            await harness.move(rng)
        (mover,), board = await harness.up(), harness.board()
        await harness.press(mover, board, board.control("undo", "Undo"))
        assert ((await harness.loaded()).match.state, board.text) == trail[-1]
        await harness.press(
            mover, board, next(each for each in board.controls("move") if "🔒" not in each[2])
        )
        await harness.press(mover, board, board.control("undo", "Restart turn"))
        assert ((await harness.loaded()).match.state, board.text) == trail[-2]
        assert not board.controls("undo")


async def test_a_turn_that_can_be_undone_waits_for_end_turn_and_says_so(tmp_path):
    async with open_harness(tmp_path) as harness:
        await harness.start("yak", 2, display="text")
        await harness.play(until=lambda s: undoable(s) and list(s.match.options(s.waiting[0])) == [END_TURN])
        assert "not finished" in harness.board().text
        assert [label for *_, label in harness.board().controls("move")] == ["End turn"]


@pytest.mark.parametrize("game", ["yak", "bitoku"])
async def test_opening_a_panel_removes_the_last_and_look_shows_every_page(tmp_path, game):
    async with open_harness(tmp_path) as harness:
        await harness.start(game, 2)
        ada, watcher = harness.people[0], harness.people[4]
        await harness.press(ada, harness.board(), "hand")
        await harness.slash(ada, "table hand")
        assert len([message for message in harness.private(ada) if message.controls("move")]) == 1
        (look,) = await harness.press(watcher, harness.board(), "look")
        pictures = set()
        for page in look.controls("look"):
            assert await harness.press(watcher, look, page) == []
            pictures.add(harness.upload(look))
        assert len(pictures) == len(look.controls("look")) > 1


async def test_the_log_pages_through_the_moves(tmp_path):
    async with open_harness(tmp_path) as harness:
        await harness.start("yak", 1, ["random", "random"], display="text")
        await harness.play(until=lambda loaded: loaded.table.log_length > 45)
        (log,) = await harness.slash(harness.people[4], "table log")
        assert "started the game" not in log.text
        await harness.press(harness.people[4], log, log.control("log", "First"))
        assert "Ada started the game" in log.text


async def test_a_deleted_or_buried_board_comes_back(tmp_path):
    async with open_harness(tmp_path) as harness:
        await harness.start("yak", 2, display="text")
        ada, ben, *_ = harness.people
        await harness.delete(harness.board())
        await harness.press(ada, harness.dms(ada)[0], "move")
        assert "Ada has chosen" in harness.board().text

        buried = harness.board().id
        await harness.slash(ben, "table show")
        assert buried not in [message.id for message in harness.public()]

        await harness.play(until=undoable)
        for _ in range(6):
            await harness.chat(ben, "so, about dinner")
        await harness.press((await harness.up())[0], harness.board(), "undo")
        last = harness.public()[-1]
        assert (bool(last.controls("move")), last.silent, last.pinged) == (True, True, set())
        assert len([message for message in harness.public() if message.controls()]) == 1


@pytest.mark.parametrize("code", [30046, 50083])
async def test_a_refused_edit_becomes_a_new_post(tmp_path, code):
    async with open_harness(tmp_path) as harness:
        await harness.start("yak", 2, display="text")
        ada, old = harness.people[0], harness.board().id
        harness.env.inject_error("PATCH", f"/channels/{harness.channel.id}/messages/*", status=400, code=code)
        await harness.press(ada, harness.dms(ada)[0], "move")
        assert harness.board().id != old
        assert "Ada has chosen" in harness.board().text


async def test_closed_dms_are_tried_once_and_cost_nothing(tmp_path):
    async with open_harness(tmp_path) as harness:
        harness.close_dms()
        await harness.start("yak", 2, display="text")
        assert harness.board().pinged == {harness.people[1].id}
        await harness.play(until=lambda loaded: loaded.table.turns > 4)
        assert sum(request.path == "/users/@me/channels" for request in harness.env.http_requests) == 2


@pytest.mark.parametrize(
    ("permission", "name"), [("attach_files", "Attach Files"), ("send_messages", "Send Messages")]
)
async def test_a_missing_permission_is_named_and_the_game_goes_on(tmp_path, permission, name):
    async with open_harness(tmp_path) as harness:
        denied = {harness.guild.me: discord.PermissionOverwrite(**{permission: False})}
        room = harness.guild.create_text_channel("strict", overwrites=denied)
        await harness.start("yak", 2, channel=room)
        assert any(name in message.text for message in harness.private(harness.people[0], room))
        await harness.play(until=lambda loaded: loaded.table.turns > 3, channel=room)
        assert harness.board(room).controls("move")


async def test_a_board_that_discord_fails_to_take_is_delivered_later(tmp_path):
    async with open_harness(tmp_path) as harness:
        await harness.start("yak", 2, display="text")
        ada, ben, *_ = harness.people
        morning = harness.board()
        await harness.press(ada, morning, "move")
        harness.env.inject_error("POST", f"/channels/{harness.channel.id}/messages", status=503, times=2)
        assert "That is saved" in (await harness.press(ben, morning, "move"))[-1].text
        assert noon(await harness.loaded())
        await harness.advance(60)
        assert harness.board().id != morning.id
        await harness.move(random.Random(0))


async def test_a_picture_that_cannot_be_drawn_is_told_in_words(tmp_path, monkeypatch):
    async with open_harness(tmp_path) as harness:
        monkeypatch.setattr("rendering.kit.canvas.Canvas.png", lambda canvas: 1 / 0)
        await harness.start("yak", 2)
        assert "Cart" in harness.board().text
        assert harness.board().controls("move")
        assert all("could not be drawn" in error for error in harness.errors)
        harness.errors.clear()


async def test_a_press_on_a_panel_that_has_just_gone_is_answered_with_a_new_one(tmp_path):
    async with open_harness(tmp_path) as harness:
        await harness.start("yak", 2, display="text")
        ada = harness.people[0]
        (panel,) = harness.dms(ada)
        harness.env.inject_error("PATCH", "/webhooks/*/messages/@original", status=404, code=10008)
        (answer,) = await harness.press(ada, panel, panel.control("move", "Market"))
        assert answer.controls("move")
        assert "Market" not in [label.partition(":")[0] for *_, label in answer.controls("move")]


async def test_a_press_loads_its_table_once_and_builds_one_presenter(tmp_path):
    async with open_harness(tmp_path) as harness:
        await harness.start("yak", 2, display="text")
        await harness.play(until=undoable)
        (mover,), board = await harness.up(), harness.board()
        with (
            patch.object(persistence, "load", wraps=persistence.load) as loads,
            patch.object(snapshot, "table_presenter", wraps=snapshot.table_presenter) as presenters,
        ):
            await harness.press(mover, board, "undo")
        assert (loads.call_count, presenters.call_count) == (1, 1)


@pytest.mark.parametrize(("people", "computers", "warned"), [(1, ["easy"], True), (2, [], False)])
async def test_the_shared_buttons_warn_a_person_who_has_them_alone(tmp_path, people, computers, warned):
    async with open_harness(tmp_path) as harness:
        members = await sit(harness, "yak", people, computers)
        async with changing(harness) as loaded:
            loaded.match.state.players[0].food = [0, 0, 0]
        await harness.slash(members[0], "table show")
        board = harness.board()
        assert ("You cannot pay this cart for any stone" in board.text) == warned
        await harness.press(members[0], board, board.control("move", "Build"))
        told = [message.text for message in harness.private(members[0]) if "You chose" in message.text]
        assert "Build" in told[-1] and "You cannot pay this cart for any stone" in told[-1]

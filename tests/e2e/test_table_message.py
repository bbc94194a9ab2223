"""The table message, the panel, and what happens when Discord will not take them."""

import random

import discord
import pytest

from games.core import END_TURN
from tests.support.club import open_club


def undoable(sitting):
    return sitting.table.undo_depth > 0


def noon(sitting):
    return not sitting.match.game.simultaneous(sitting.match.state)


async def test_the_table_shows_who_has_chosen_and_never_what(tmp_path):
    async with open_club(tmp_path) as club:
        await club.start("yak", 3)
        ada, board, seen = club.people[0], club.board(), set()
        (panel,) = await club.press(ada, board, "hand")
        for place, label in ((board, "Build"), (club.dms(ada)[0], "Restock"), (panel, "Market")):
            await club.press(ada, place, place.control("move", label))
            assert label in club.dms(ada)[0].text
            seen.add((board.text, board.alt, club.upload(board), tuple(board.controls())))
            for member in club.people[1:3]:
                assert "Ada" not in (await club.slash(member, "table log"))[0].text.replace(
                    "Ada started", ""
                ).replace("Ada goes first", "")
        assert len(seen) == 1
        assert "Ada has chosen" in board.text
        assert len(club.public()) == 2


async def test_a_wait_has_one_alert_and_none_for_who_just_pressed(tmp_path):
    async with open_club(tmp_path) as club:
        await club.start("yak", 2, display="text")
        ada, ben = club.people[:2]
        assert (club.board().pinged, club.dms(ada)[0].silent, club.dms(ben)[0].silent) == (set(), True, False)
        rng = random.Random(1)
        for _ in range(25):
            before = club.board().id
            await club.move(rng)
            table = (await club.sitting()).table
            presser = table.people[table.last_presser].user_id
            if club.board().id != before:
                assert club.board().pinged == {member.id for member in await club.up()} - {presser}
        assert len(club.dms(ben)) == 1
        assert all(not old.controls() and old.text for old in club.public()[:-1])


async def test_undo_and_restart_turn(tmp_path):
    async with open_club(tmp_path) as club:
        await club.start("yak", 2, display="text")
        rng, trail = random.Random(2), []
        while (sitting := await club.sitting()).table.undo_depth < 2:
            trail.append((sitting.match.state, club.board().text))
            await club.move(rng)
        (mover,), board = await club.up(), club.board()
        await club.press(mover, board, board.control("undo", "Undo"))
        assert ((await club.sitting()).match.state, board.text) == trail[-1]
        await club.press(mover, board, next(each for each in board.controls("move") if "🔒" not in each[2]))
        await club.press(mover, board, board.control("undo", "Restart turn"))
        assert ((await club.sitting()).match.state, board.text) == trail[-2]
        assert not board.controls("undo")


async def test_a_turn_that_can_be_undone_waits_for_end_turn_and_says_so(tmp_path):
    async with open_club(tmp_path) as club:
        await club.start("yak", 2, display="text")
        await club.play(until=lambda s: undoable(s) and list(s.match.options(s.waiting[0])) == [END_TURN])
        assert "not finished" in club.board().text
        assert [label for *_, label in club.board().controls("move")] == ["End turn"]


@pytest.mark.parametrize("game", ["yak", "bitoku"])
async def test_opening_a_panel_removes_the_last_and_look_shows_every_page(tmp_path, game):
    async with open_club(tmp_path) as club:
        await club.start(game, 2)
        ada, watcher = club.people[0], club.people[4]
        await club.press(ada, club.board(), "hand")
        await club.slash(ada, "table hand")
        assert len([message for message in club.private(ada) if message.controls("move")]) == 1
        (look,) = await club.press(watcher, club.board(), "look")
        pictures = set()
        for page in look.controls("look"):
            assert await club.press(watcher, look, page) == []
            pictures.add(club.upload(look))
        assert len(pictures) == len(look.controls("look")) > 1


async def test_the_log_pages_through_the_moves(tmp_path):
    async with open_club(tmp_path) as club:
        await club.start("yak", 1, ["random", "random"], display="text")
        await club.play(until=lambda sitting: sitting.table.log_length > 45)
        (log,) = await club.slash(club.people[4], "table log")
        assert "started the game" not in log.text
        await club.press(club.people[4], log, log.control("log", "First"))
        assert "Ada started the game" in log.text


async def test_a_deleted_or_buried_board_comes_back(tmp_path):
    async with open_club(tmp_path) as club:
        await club.start("yak", 2, display="text")
        ada, ben, *_ = club.people
        await club.delete(club.board())
        await club.press(ada, club.dms(ada)[0], "move")
        assert "Ada has chosen" in club.board().text

        buried = club.board().id
        await club.slash(ben, "table show")
        assert buried not in [message.id for message in club.public()]

        await club.play(until=undoable)
        for _ in range(6):
            await club.chat(ben, "so, about dinner")
        await club.press((await club.up())[0], club.board(), "undo")
        last = club.public()[-1]
        assert (bool(last.controls("move")), last.silent, last.pinged) == (True, True, set())
        assert len([message for message in club.public() if message.controls()]) == 1


@pytest.mark.parametrize("code", [30046, 50083])
async def test_a_refused_edit_becomes_a_new_post(tmp_path, code):
    async with open_club(tmp_path) as club:
        await club.start("yak", 2, display="text")
        ada, old = club.people[0], club.board().id
        club.env.inject_error("PATCH", f"/channels/{club.channel.id}/messages/*", status=400, code=code)
        await club.press(ada, club.dms(ada)[0], "move")
        assert club.board().id != old
        assert "Ada has chosen" in club.board().text


async def test_closed_dms_are_tried_once_and_cost_nothing(tmp_path):
    async with open_club(tmp_path) as club:
        club.close_dms()
        await club.start("yak", 2, display="text")
        assert club.board().pinged == {club.people[1].id}
        await club.play(until=lambda sitting: sitting.table.turns > 4)
        assert sum(request.path == "/users/@me/channels" for request in club.env.http_requests) == 2


@pytest.mark.parametrize(
    ("permission", "name"), [("attach_files", "Attach Files"), ("send_messages", "Send Messages")]
)
async def test_a_missing_permission_is_named_and_the_game_goes_on(tmp_path, permission, name):
    async with open_club(tmp_path) as club:
        denied = {club.guild.me: discord.PermissionOverwrite(**{permission: False})}
        room = club.guild.create_text_channel("strict", overwrites=denied)
        await club.start("yak", 2, channel=room)
        assert any(name in message.text for message in club.private(club.people[0], room))
        await club.play(until=lambda sitting: sitting.table.turns > 3, channel=room)
        assert club.board(room).controls("move")


async def test_a_board_that_discord_fails_to_take_is_delivered_later(tmp_path):
    async with open_club(tmp_path) as club:
        await club.start("yak", 2, display="text")
        ada, ben, *_ = club.people
        morning = club.board()
        await club.press(ada, morning, "move")
        club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=503, times=2)
        assert "That is saved" in (await club.press(ben, morning, "move"))[-1].text
        assert noon(await club.sitting())
        await club.advance(60)
        assert club.board().id != morning.id
        await club.move(random.Random(0))


async def test_a_picture_that_cannot_be_drawn_is_told_in_words(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        monkeypatch.setattr("rendering.kit.canvas.Canvas.png", lambda canvas: 1 / 0)
        await club.start("yak", 2)
        assert "Cart" in club.board().text
        assert club.board().controls("move")
        assert all("could not be drawn" in error for error in club.errors)
        club.errors.clear()


async def test_a_press_on_a_panel_that_has_just_gone_is_answered_with_a_new_one(tmp_path):
    async with open_club(tmp_path) as club:
        await club.start("yak", 2, display="text")
        ada = club.people[0]
        (panel,) = club.dms(ada)
        club.env.inject_error("PATCH", "/webhooks/*/messages/@original", status=404, code=10008)
        (answer,) = await club.press(ada, panel, panel.control("move", "Market"))
        assert answer.controls("move")
        assert "Market" not in [label.partition(":")[0] for *_, label in answer.controls("move")]

"""Each of these gets a private explanation, and changes nothing."""

import random

import pytest

from bot.tables.sitting import Sitting
from bot.ui.router import HANDLERS
from tests.support.club import open_club


def public_decision(sitting):
    return not sitting.match.game.simultaneous(sitting.match.state)


async def refused(club, member, message, control):
    version, posts = (await club.sitting()).version, len(club.public())
    answers = await club.press(member, message, control)
    assert ((await club.sitting()).version, len(club.public())) == (version, posts)
    return answers[0].text


async def test_out_of_turn_by_a_spectator_twice_and_on_an_old_message(tmp_path):
    async with open_club(tmp_path) as club:
        await club.start("yak", 2, display="text")
        morning = club.board()
        card = morning.control("move")
        await club.press(club.people[0], morning, card)
        assert "already chosen" in await refused(club, club.people[0], morning, card)
        await club.play(until=public_decision)
        (mover,), board = await club.up(), club.board()
        rival = next(member for member in club.people if member is not mover)
        move = board.control("move")
        assert "another player's decision" in await refused(club, rival, board, move)
        assert "no seat" in await refused(club, club.people[4], board, move)
        assert "no seat" in await refused(club, club.people[4], board, "hand")
        await club.press(mover, board, move)
        assert "earlier moment" in await refused(club, mover, board, move)
        assert "earlier moment" in await refused(club, mover, morning, card)
        assert club.private(mover)[-1].controls("hand"), "a stale press brings the present state"


async def test_a_burst_of_the_same_press_is_applied_once(tmp_path):
    async with open_club(tmp_path) as club:
        await club.start("yak", 2, display="text")
        before = await club.play(until=public_decision)
        (mover,), board = await club.up(), club.board()
        await club.at_once([(mover, board, board.control("move"))] * 8)
        assert (await club.sitting()).version == before.version + 1
        await club.move(random.Random(0))


async def test_one_seats_choice_leaves_the_others_controls_alive(tmp_path):
    async with open_club(tmp_path) as club:
        await club.start("yak", 4, display="text")
        presses = [(member, club.dms(member)[0]) for member in club.people[:4]]
        await club.at_once([(member, panel, panel.control("move")) for member, panel in presses])
        assert public_decision(await club.sitting())


async def test_forged_ids(tmp_path):
    async with open_club(tmp_path) as club:
        await club.start("yak", 2, display="text")
        sitting = await club.play(until=public_decision)
        (mover,), board = await club.up(), club.board()
        token = sitting.table.seats[sitting.waiting[0]].token
        forged = [
            *(
                "",
                ":",
                "move",
                "move:x",
                "nonsense:1",
                "move:1",
                "move:1:²:0",
                f"move:{'9' * 40}:1:0",
                "move:77:1:0",
            ),
            *(f"move:1:{token}:{end}" for end in ("", "-1", "999", "m0", "c0", "c9", "px", "0 ")),
            *(
                f"undo:1:{token}",
                "vote:1:5:yes",
                "thread:1:../x",
                "rules:0:os",
                "queue:1",
                "log:1:x",
                "option:1",
            ),
        ]
        for custom_id in forged:
            assert await refused(club, mover, board, (custom_id, None))
        for control in [(f"move:1:{token}:m0", "-1"), ("queue:1:0", "card:99"), ("seat:1", "add:genius")]:
            assert await refused(club, mover, board, control)


async def test_no_control_reaches_a_table_from_another_server_or_channel(tmp_path):
    async with open_club(tmp_path) as club:
        await club.start("yak", 2, display="text")
        version, other = (await club.sitting()).version, club.env.create_guild("Other")
        for guild in (other, club.guild):
            stranger, room = club.add_member("Stranger", guild=guild), guild.create_text_channel("elsewhere")
            await club.slash(stranger, "yak new", room)
            for kind in HANDLERS.keys() - {"forget"}:
                control = (f"{kind}:1:{'yak' if kind == 'thread' else 1}:0", "remove:1")
                (answer,) = await club.press(stranger, club.board(room), control)
                assert "no table that you can reach" in answer.text, kind
        assert (await club.sitting(club.channel)).version == version


async def test_an_unexpected_error_is_logged_and_leaves_the_game_as_it_was(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        await club.start("yak", 2, display="text")
        before = await club.play(until=public_decision)
        (mover,), play = await club.up(), Sitting.play

        def play_and_fail(*arguments, **named):
            play(*arguments, **named)
            raise ZeroDivisionError

        with monkeypatch.context() as patch:
            patch.setattr(Sitting, "play", play_and_fail)
            assert "as it was" in await refused(club, mover, club.board(), "move")
        assert "ZeroDivisionError" in club.errors.pop()
        assert (await club.sitting()).match.state == before.match.state
        await club.move(random.Random(0))


@pytest.mark.parametrize("name", ["@everyone **x** <@&1> [a](https://b.c)"[:32], "# `x`_\u202e"])
async def test_names_stay_plain_text(tmp_path, name):
    async with open_club(tmp_path) as club:
        club.people[1] = club.add_member(name)
        await club.start("yak", 2)
        await club.play(until=lambda sitting: sitting.table.turns > 3)
        shown = [*club.public(), *club.dms(club.people[0])]
        assert any("\\*\\*x\\*\\*" in message.text or "\\`x\\`\\_" in message.text for message in shown)
        for message in shown:
            assert not any(raw in message.text for raw in ("@everyone", "**x**", "<@&1>", "`x`", "\u202e"))
            assert not message.stored.mention_everyone


async def test_costly_commands_are_limited_for_each_person(tmp_path):
    async with open_club(tmp_path) as club:
        ada, ben, *_ = club.people
        await club.slash(ada, "yak new")
        answers = [(await club.slash(ada, "table show"))[0].text for _ in range(11)]
        assert ["please wait" in answer for answer in answers] == [False] * 10 + [True]
        assert "posted again" in (await club.slash(ben, "table show"))[0].text
        answers = [(await club.slash(ben, "table pause"))[0].text for _ in range(13)]
        assert ["please wait" in answer for answer in answers] == [False] * 12 + [True]

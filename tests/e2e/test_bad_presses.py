"""Each of these gets a private explanation, and changes nothing."""

import random

import pytest

from bot.tables.turns import apply_option
from bot.ui.router import HANDLERS
from tests.support.harness import open_harness

# What these may reach is tested with their features.
ABOUT_NO_TABLE = {
    "forget",
    "zone",
    "cancel",
    "dms",
    "default-set",
    "history",
    "stats",
    "csv",
    "tables",
    "unseek",
    "sit",
    "league",
}
FOR_MANAGERS = {"acts", "void", "voidable", "server", "defaults", "everywhere", "stalled", "end-stalled"}


def public_decision(loaded):
    return not loaded.match.game.simultaneous(loaded.match.state)


async def refused(harness, member, message, control):
    version, posts = (await harness.loaded()).version, len(harness.public())
    answers = await harness.press(member, message, control)
    assert ((await harness.loaded()).version, len(harness.public())) == (version, posts)
    return answers[0].text


async def test_out_of_turn_by_a_spectator_twice_and_on_an_old_message(tmp_path):
    async with open_harness(tmp_path) as harness:
        await harness.start("yak", 2, display="text")
        morning = harness.board()
        card = morning.control("move")
        await harness.press(harness.people[0], morning, card)
        assert "already chosen" in await refused(harness, harness.people[0], morning, card)
        await harness.play(until=public_decision)
        (mover,), board = await harness.up(), harness.board()
        rival = next(member for member in harness.people if member is not mover)
        move = board.control("move")
        assert "another player's decision" in await refused(harness, rival, board, move)
        assert "no seat" in await refused(harness, harness.people[4], board, move)
        assert "no seat" in await refused(harness, harness.people[4], board, "hand")
        await harness.press(mover, board, move)
        assert "earlier moment" in await refused(harness, mover, board, move)
        assert "earlier moment" in await refused(harness, mover, morning, card)
        assert harness.private(mover)[-1].controls("hand"), "a stale press brings the present state"


async def test_a_burst_of_the_same_press_is_applied_once(tmp_path):
    async with open_harness(tmp_path) as harness:
        await harness.start("yak", 2, display="text")
        before = await harness.play(until=public_decision)
        (mover,), board = await harness.up(), harness.board()
        await harness.at_once([(mover, board, board.control("move"))] * 8)
        assert (await harness.loaded()).version == before.version + 1
        await harness.move(random.Random(0))


async def test_one_seats_choice_leaves_the_others_controls_alive(tmp_path):
    async with open_harness(tmp_path) as harness:
        await harness.start("yak", 4, display="text")
        presses = [(member, harness.dms(member)[0]) for member in harness.people[:4]]
        await harness.at_once([(member, panel, panel.control("move")) for member, panel in presses])
        assert public_decision(await harness.loaded())


async def test_forged_ids(tmp_path):
    async with open_harness(tmp_path) as harness:
        await harness.start("yak", 2, display="text")
        loaded = await harness.play(until=public_decision)
        (mover,), board = await harness.up(), harness.board()
        token = loaded.table.seats[loaded.waiting[0]].token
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
            assert await refused(harness, mover, board, (custom_id, None))
        for control in [(f"move:1:{token}:m0", "-1"), ("queue:1:0", "card:99"), ("seat:1", "add:genius")]:
            assert await refused(harness, mover, board, control)


async def test_no_control_reaches_a_table_from_another_server_or_channel(tmp_path):
    async with open_harness(tmp_path) as harness:
        await harness.start("yak", 2, display="text")
        version, other = (await harness.loaded()).version, harness.env.create_guild("Other")
        for guild in (other, harness.guild):
            stranger, room = (
                harness.add_member("Stranger", guild=guild),
                guild.create_text_channel("elsewhere"),
            )
            await harness.slash(stranger, "yak new", room)
            for kind in HANDLERS.keys() - ABOUT_NO_TABLE - FOR_MANAGERS:
                control = (f"{kind}:1:{'yak' if kind in ('thread', 'afresh') else 1}:0", "remove:1")
                (answer,) = await harness.press(stranger, harness.board(room), control)
                assert "no table that you can reach" in answer.text, kind
        assert (await harness.loaded(harness.channel)).version == version


async def test_an_unexpected_error_is_logged_and_leaves_the_game_as_it_was(tmp_path, monkeypatch):
    async with open_harness(tmp_path) as harness:
        await harness.start("yak", 2, display="text")
        before = await harness.play(until=public_decision)
        (mover,) = await harness.up()

        def play_and_fail(*arguments, **named):
            apply_option(*arguments, **named)
            raise ZeroDivisionError

        with monkeypatch.context() as patch:
            patch.setattr("bot.tables.play.apply_option", play_and_fail)
            assert "as it was" in await refused(harness, mover, harness.board(), "move")
        assert "ZeroDivisionError" in harness.errors.pop()
        assert (await harness.loaded()).match.state == before.match.state
        await harness.move(random.Random(0))


@pytest.mark.parametrize("name", ["@everyone **x** <@&1> [a](https://b.c)"[:32], "# `x`_\u202e"])
async def test_names_stay_plain_text(tmp_path, name):
    async with open_harness(tmp_path) as harness:
        harness.people[1] = harness.add_member(name)
        await harness.start("yak", 2)
        await harness.play(until=lambda loaded: loaded.table.turns > 3)
        shown = [*harness.public(), *harness.dms(harness.people[0])]
        assert any("\\*\\*x\\*\\*" in message.text or "\\`x\\`\\_" in message.text for message in shown)
        for message in shown:
            assert not any(raw in message.text for raw in ("@everyone", "**x**", "<@&1>", "`x`", "\u202e"))
            assert not message.stored.mention_everyone


async def test_costly_commands_are_limited_for_each_person(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, *_ = harness.people
        await harness.slash(ada, "yak new")
        answers = [(await harness.slash(ada, "table show"))[0].text for _ in range(11)]
        assert ["please wait" in answer for answer in answers] == [False] * 10 + [True]
        assert "posting the board again" in (await harness.slash(ben, "table show"))[0].text
        answers = [(await harness.slash(ben, "table pause"))[0].text for _ in range(13)]
        assert ["please wait" in answer for answer in answers] == [False] * 12 + [True]

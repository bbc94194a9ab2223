"""Bitoku's hands and visions stay private, and its chains of rewards survive anything."""

import random

import pytest

from games.ai.players import ComputerPlayer
from tests.support.harness import open_harness


def summer(loaded):
    return loaded.match.state.phase == "summer"


def on_screen(harness):
    return [(m.id, m.text, m.alt, m.controls(), m.alt and harness.upload(m)) for m in harness.public()]


async def test_the_hand_arrives_by_dm_and_the_channel_never_shows_it(tmp_path):
    async with open_harness(tmp_path) as harness:
        await harness.start("bitoku", 2)
        ada, loaded, shown = harness.people[0], await harness.loaded(), []
        names = [
            loaded.match.game.components.yokai[card].name.en for card in loaded.match.state.players[0].hand
        ]
        (panel,) = harness.dms(ada)
        assert all(name in panel.alt for name in names)
        assert not harness.board().controls("move")
        for choice in (0, 1):
            await harness.press(ada, panel, panel.controls("move")[choice])
            shown.append(on_screen(harness))
            await harness.press(ada, panel, "move")
        assert shown[0] == shown[1], "the channel looks the same whichever card was discarded"

        await harness.play(until=summer)
        (mover,), board = await harness.up(), harness.board()
        buttons = [label for _, value, label in board.controls("move") if value is None]
        assert buttons == ["Play a yokai"], "the rare ways to unlock a die stay in their menu"
        (panel,) = await harness.press(mover, board, board.control("move", "Play a yokai"))
        assert panel.controls("move")
        assert not board.controls("move")
        (log,) = await harness.slash(harness.people[4], "table log")
        for message in (*harness.public(), log):
            assert not any(name in message.text + message.alt for name in names)


async def play_well(harness, until):
    """Random play seldom pays for anything, so this presses what an easy computer would."""
    while not until(loaded := await harness.loaded()):
        seat, match = loaded.waiting[0], loaded.match
        option = ComputerPlayer(match.game, "easy", loaded.version).choose(match.view(seat))[0]
        token, index = loaded.table.seats[seat].token, match.decision(seat).offered.index(option)
        await harness.press(
            harness.people[seat], harness.board(), (f"move:{loaded.id}:{token}:{index}", None)
        )
    return loaded


@pytest.mark.long
async def test_a_restart_and_an_undo_in_the_middle_of_a_chain_of_rewards(tmp_path):
    async with open_harness(tmp_path) as harness:
        await harness.start("bitoku", 4)
        deep = await play_well(harness, lambda s: len(s.match.state.tasks) >= 3 and s.table.undo_depth > 0)
        await harness.restart()
        assert (await harness.loaded()).match.state == deep.match.state
        (mover,), board = await harness.up(), harness.board()
        await harness.press(
            mover, board, next(each for each in board.controls("move") if "🔒" not in each[2])
        )
        await harness.press(mover, board, "undo")
        assert (await harness.loaded()).match.state == deep.match.state
        await harness.move(random.Random(0))
        assert (await harness.play()).table.status == "finished"
        assert all(len(harness.dms(member)) == 1 for member in harness.people[:4])

"""Bitoku's hands and visions stay private, and its chains of rewards survive anything."""

import random

import pytest

from games.ai.players import ComputerPlayer
from tests.support.club import open_club


def summer(sitting):
    return sitting.match.state.phase == "summer"


def on_screen(club):
    return [(m.id, m.text, m.alt, m.controls(), m.alt and club.upload(m)) for m in club.public()]


async def test_the_hand_arrives_by_dm_and_the_channel_never_shows_it(tmp_path):
    async with open_club(tmp_path) as club:
        await club.start("bitoku", 2)
        ada, sitting, shown = club.people[0], await club.sitting(), []
        names = [
            sitting.match.game.components.yokai[card].name.en for card in sitting.match.state.players[0].hand
        ]
        (panel,) = club.dms(ada)
        assert all(name in panel.alt for name in names)
        assert not club.board().controls("move")
        for choice in (0, 1):
            await club.press(ada, panel, panel.controls("move")[choice])
            shown.append(on_screen(club))
            await club.press(ada, panel, "move")
        assert shown[0] == shown[1], "the channel looks the same whichever card was discarded"

        await club.play(until=summer)
        (mover,), board = await club.up(), club.board()
        buttons = [label for _, value, label in board.controls("move") if value is None]
        assert buttons == ["Play a yokai"], "the rare ways to unlock a die stay in their menu"
        (panel,) = await club.press(mover, board, board.control("move", "Play a yokai"))
        assert panel.controls("move")
        assert not board.controls("move")
        (log,) = await club.slash(club.people[4], "table log")
        for message in (*club.public(), log):
            assert not any(name in message.text + message.alt for name in names)


async def play_well(club, until):
    """Random play seldom pays for anything, so this presses what an easy computer would."""
    while not until(sitting := await club.sitting()):
        seat, match = sitting.waiting[0], sitting.match
        option = ComputerPlayer(match.game, "easy", sitting.version).choose(match.view(seat))[0]
        token, index = sitting.table.seats[seat].token, match.decision(seat).offered.index(option)
        await club.press(club.people[seat], club.board(), (f"move:{sitting.id}:{token}:{index}", None))
    return sitting


@pytest.mark.long
async def test_a_restart_and_an_undo_in_the_middle_of_a_chain_of_rewards(tmp_path):
    async with open_club(tmp_path) as club:
        await club.start("bitoku", 4)
        deep = await play_well(club, lambda s: len(s.match.state.tasks) >= 3 and s.table.undo_depth > 0)
        await club.restart()
        assert (await club.sitting()).match.state == deep.match.state
        (mover,), board = await club.up(), club.board()
        await club.press(mover, board, next(each for each in board.controls("move") if "🔒" not in each[2]))
        await club.press(mover, board, "undo")
        assert (await club.sitting()).match.state == deep.match.state
        await club.move(random.Random(0))
        assert (await club.play()).table.status == "finished"
        assert all(len(club.dms(member)) == 1 for member in club.people[:4])

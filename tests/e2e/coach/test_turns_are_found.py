"""The review reads every turn from what a table really stores."""

from itertools import pairwise

import pytest

from bot.tables.archive import open_archive
from games.ai.review.moves import Frame, moves_played
from games.registry import adviser_for
from tests.e2e.long_tables.helpers import answer, begin_a_turn, sit, skip_to
from tests.support.harness import open_harness
from tests.support.playing import GAMES


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
async def test_every_turn_is_found_after_a_take_back_and_an_undo(tmp_path, name):
    async with open_harness(tmp_path) as harness:
        ada, ben = await sit(harness, name, rated="off")
        before = (await skip_to(harness, lambda loaded: loaded.table.turns > 8)).table.turns
        await harness.slash(ada, "table take-back")
        await answer(harness, ben, "Agree")
        assert (await harness.loaded()).table.turns < before
        member = await begin_a_turn(harness)
        await harness.press(member, await harness.surface(member), "undo")
        loaded = await skip_to(harness, lambda loaded: not loaded.table.is_open, seed=1)
        archive = await open_archive(harness.bot.services.tables, loaded.id, None)
        frames = [
            Frame(archive.position(frame).state, [event for entry in frame.entries for event in entry.events])
            for frame in archive.frames
        ]
        game = loaded.match.game
        assert len(frames) > before
        for earlier, later in pairwise(frames):
            for seat in game.waiting(earlier.state):
                assert moves_played(adviser_for(game), seat, earlier, later) is not None

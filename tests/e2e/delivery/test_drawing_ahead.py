"""A press's picture is begun before its move is committed."""

import random
from unittest.mock import patch

import pytest

from bot.storage.errors import StorageFailed
from bot.ui.images import ImageRenderer
from games.registry import game_names
from tests.support.harness import open_harness


def watching(method):
    return patch.object(ImageRenderer, method, autospec=True, side_effect=getattr(ImageRenderer, method))


@pytest.mark.parametrize("game", game_names())
async def test_every_picture_that_is_begun_is_one_that_a_message_asks_for(tmp_path, game):
    async with open_harness(tmp_path) as harness:
        await harness.start(game, 2)
        rng = random.Random(0)
        with watching("begin") as begun, watching("png") as asked:
            for _ in range(8):
                await harness.move(rng)
        begun, asked = ({call.args[1].key for call in each.call_args_list} for each in (begun, asked))
        assert len(begun) >= 4
        assert begun <= asked


async def test_the_picture_of_a_move_that_was_not_saved_is_never_sent(tmp_path):
    async with open_harness(tmp_path) as harness:
        await harness.start("settlement", 2)
        (mover,), board = await harness.up(), harness.board()
        before, full = harness.upload(board), StorageFailed("the disk is full", busy=False)
        with watching("begin") as begun, patch("bot.tables.persistence.save", side_effect=full):
            (answer,) = await harness.press(mover, board, "move")
        harness.errors.clear()
        assert begun.called
        assert "not taken" in answer.text
        assert harness.upload(harness.board()) == before
        await harness.press(mover, board, "move")
        assert harness.upload(harness.board()) != before

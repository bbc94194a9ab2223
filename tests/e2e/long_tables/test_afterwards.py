"""The chart, the replay, stepping through and the export."""

import io
import json

import pytest
from PIL import Image

from games.core import Match
from tests.e2e.long_tables.helpers import (
    YAK_AND_LONG,
    confirmed,
    exported,
    manager,
    one_is_up,
    over,
    said,
    sit,
    skip_to,
)
from tests.support.harness import open_harness
from tests.support.playing import GAMES


async def test_nothing_is_given_while_secrets_matter(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, _ = await sit(harness)
        await skip_to(harness, one_is_up)
        for member in (ada, manager(harness)):
            answers = await harness.slash(member, "table export")
            for kind in ("chart", "replay", "step"):
                answers += await harness.press(member, harness.board(), (f"{kind}:1", None))
            assert [("once the game is over" in a.text, a.stored.attachments) for a in answers] == [
                (True, [])
            ] * 4


@pytest.mark.parametrize("game", YAK_AND_LONG)
async def test_the_chart_the_steps_and_the_export_come_from_the_stored_history(tmp_path, game, monkeypatch):
    async with open_harness(tmp_path) as harness:
        ada, _ = await sit(harness, game, display="pictures")
        loaded = await skip_to(harness, over)
        rules, turns, watcher = loaded.match.game, loaded.table.turns, harness.people[4]
        totals = [score.total for score in rules.scores(loaded.match.state)]
        await harness.restart()
        monkeypatch.delattr(Match, "apply")
        posts = len(harness.public())

        (chart,) = await harness.press(watcher, harness.board(), "chart")
        assert Image.open(io.BytesIO(harness.upload(chart))).format == "PNG"
        name, _, scores = chart.alt.split("; ")[-1].partition("): ")
        assert name.startswith(f"Turn {turns - 1} ")
        assert [int(score.rpartition(" ")[2]) for score in scores.split(", ")] == totals

        (step,) = await harness.press(watcher, harness.board(), "step")
        pictures = {harness.upload(step)}
        for label, place in [("Later", 2), ("Last", turns), ("Earlier", turns - 1)]:
            assert await harness.press(watcher, step, step.control("step", label)) == []
            assert f" {place}/{turns}" in step.text
            pictures.add(harness.upload(step))
        assert len(pictures) > 2

        document = await exported(harness, ada)
        assert (document["version"], document["game"], document["finished"]) == (1, game, True)
        assert [(seat["name"], seat["score"]) for seat in document["seats"]] == list(
            zip(["Ada", "Ben"], totals, strict=True)
        )
        assert (len(document["standings"]), document["standings"][-1]) == (turns, totals)
        assert len(document["log"]) == loaded.table.log_length
        assert str(ada.id) not in json.dumps(document)
        assert len(harness.public()) == posts


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
async def test_the_replay_is_an_animation_under_ten_mebibytes(tmp_path, game):
    async with open_harness(tmp_path) as harness:
        await sit(harness, game, 4)
        await skip_to(harness, over)
        (replay,) = await harness.press(harness.people[0], harness.board(), "replay")
        data = harness.upload(replay)
        assert len(data) < 10 << 20
        assert Image.open(io.BytesIO(data)).n_frames >= 20


async def test_a_game_that_was_ended_at_once_can_be_looked_back_on_and_exported_after_a_rematch(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, _ = await sit(harness, display="pictures")
        await confirmed(harness, manager(harness), "table end")
        final = harness.board()
        for kind in ("chart", "step"):
            assert harness.upload((await harness.press(ada, final, kind))[0])
        await harness.press(ada, final, "rematch")
        assert "last game that ended" in await said(harness, ada, "table export")
        document = await exported(harness, ada)
        assert (document["finished"], [seat["place"] for seat in document["seats"]]) == (False, [None, None])


async def test_a_table_in_text_is_looked_back_on_in_text(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, _ = await sit(harness)
        await skip_to(harness, over)
        for kind in ("chart", "step"):
            (shown,) = await harness.press(ada, harness.board(), kind)
            assert ("Ben" in shown.text, shown.stored.attachments) == (True, [])

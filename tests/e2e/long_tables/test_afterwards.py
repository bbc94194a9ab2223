"""The chart, the replay, stepping through and the export."""

import io
import json

import pytest
from PIL import Image

from games.core import Match
from tests.e2e.long_tables.helpers import YAK_AND_LONG, manager, one_is_up, over, said, sit, skip_to
from tests.support.club import open_club
from tests.support.playing import GAMES


async def exported(club, member):
    (message,) = await club.slash(member, "table export")
    return json.loads(club.upload(message))


async def test_nothing_is_given_while_secrets_matter(tmp_path):
    async with open_club(tmp_path) as club:
        ada, _ = await sit(club)
        await skip_to(club, one_is_up)
        for member in (ada, manager(club)):
            answers = await club.slash(member, "table export")
            for kind in ("chart", "replay", "step"):
                answers += await club.press(member, club.board(), (f"{kind}:1", None))
            assert [("once the game is over" in a.text, a.stored.attachments) for a in answers] == [
                (True, [])
            ] * 4


@pytest.mark.parametrize("game", YAK_AND_LONG)
async def test_the_chart_the_steps_and_the_export_come_from_the_stored_history(tmp_path, game, monkeypatch):
    async with open_club(tmp_path) as club:
        ada, _ = await sit(club, game, display="pictures")
        sitting = await skip_to(club, over)
        rules, turns, watcher = sitting.match.game, sitting.table.turns, club.people[4]
        totals = [score.total for score in rules.scores(sitting.match.state)]
        await club.restart()
        monkeypatch.delattr(Match, "apply")
        posts = len(club.public())

        (chart,) = await club.press(watcher, club.board(), "chart")
        assert Image.open(io.BytesIO(club.upload(chart))).format == "PNG"
        assert [int(line.rpartition(" ")[2]) for line in chart.alt.split("; ")] == totals

        (step,) = await club.press(watcher, club.board(), "step")
        pictures = {club.upload(step)}
        for label, place in [("Later", 2), ("Last", turns), ("Earlier", turns - 1)]:
            assert await club.press(watcher, step, step.control("step", label)) == []
            assert f" {place}/{turns}" in step.text
            pictures.add(club.upload(step))
        assert len(pictures) > 2

        document = await exported(club, ada)
        assert (document["version"], document["game"], document["finished"]) == (1, game, True)
        assert [(seat["name"], seat["score"]) for seat in document["seats"]] == list(
            zip(["Ada", "Ben"], totals, strict=True)
        )
        assert (len(document["standings"]), document["standings"][-1]) == (turns, totals)
        assert len(document["log"]) == sitting.table.log_length
        assert str(ada.id) not in json.dumps(document)
        assert len(club.public()) == posts


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
async def test_the_replay_is_an_animation_under_ten_mebibytes(tmp_path, game):
    async with open_club(tmp_path) as club:
        await sit(club, game, 4)
        await skip_to(club, over)
        (replay,) = await club.press(club.people[0], club.board(), "replay")
        data = club.upload(replay)
        assert len(data) < 10 << 20
        assert Image.open(io.BytesIO(data)).n_frames >= 20


async def test_a_game_that_was_ended_at_once_can_be_looked_back_on_and_exported_after_a_rematch(tmp_path):
    async with open_club(tmp_path) as club:
        ada, _ = await sit(club, display="pictures")
        await club.slash(manager(club), "table end")
        final = club.board()
        for kind in ("chart", "step"):
            assert club.upload((await club.press(ada, final, kind))[0])
        await club.press(ada, final, "rematch")
        assert "last game that ended" in await said(club, ada, "table export")
        document = await exported(club, ada)
        assert (document["finished"], [seat["place"] for seat in document["seats"]]) == (False, [None, None])


async def test_a_table_in_text_is_looked_back_on_in_text(tmp_path):
    async with open_club(tmp_path) as club:
        ada, _ = await sit(club)
        await skip_to(club, over)
        for kind in ("chart", "step"):
            (shown,) = await club.press(ada, club.board(), kind)
            assert ("Ben" in shown.text, shown.stored.attachments) == (True, [])

"""The games of the format-1 fixture, closed as the first release closed a game, in the simulated server."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.e2e.coach.helpers import is_compared, play_in
from tests.stored.test_released_formats import unpack
from tests.support.harness import open_harness
from tests.support.playing import GAMES


def move_in(harness, path):
    for leftover in path.parent.glob(f"{path.name}-*"):
        leftover.unlink()
    place = {"guild_id": harness.guild.id, "channel_id": harness.channel.id}
    with closing(sqlite3.connect(unpack(1, "tableside.db", path))) as db, db:
        for table_id, stored in db.execute("SELECT id, record FROM tables").fetchall():
            record = json.loads(stored) | place | {"status": "ended"}
            for person, member in zip(record["people"], harness.people, strict=False):
                db.execute("UPDATE members SET user_id = ? WHERE user_id = ?", (member.id, person["user_id"]))
                person["user_id"] = member.id
            closed = "is_open = 0, due_at = NULL, owed_at = NULL, guild_id = ?, channel_id = ?, record = ?"
            values = (*place.values(), json.dumps(record).encode(), table_id)
            db.execute(f"UPDATE tables SET {closed} WHERE id = ?", values)


@pytest.mark.long
@pytest.mark.parametrize("table_id", [1, 2, 3], ids=GAMES)
async def test_they_are_reviewed_and_tried_again_and_their_old_controls_work(tmp_path, table_id):
    async with open_harness(tmp_path) as harness:
        ada = harness.people[0]
        await harness.restart(meanwhile=lambda: move_in(harness, tmp_path / "tableside.db"))
        (old,) = await harness.slash(ada, "help")
        for control in ("look:{}", "chart:{}", "step:{}"):
            (answer,) = await harness.press(ada, old, (control.format(table_id), None))
            assert answer.alt
        await harness.press(ada, answer, (f"step:{table_id}:20:later", None))
        assert "21/" in answer.text

        with_mistake = []
        for member in harness.people[:3]:
            (review,) = await harness.slash(member, "help")
            (review,) = await harness.press(member, review, (f"review:{table_id}", None))
            assert "Chance to win" in review.alt
            assert "moves were judged" in review.text
            assert "could not be read" not in review.text
            if "Your costliest" in review.text:
                with_mistake.append((member, review))
        member, review = with_mistake[0]
        await harness.press(member, review, "review")
        await harness.press(member, panel := review, "try-again")
        await play_in(harness, member, panel, until=lambda: is_compared(panel))
        assert "your turn in the game" in panel.text

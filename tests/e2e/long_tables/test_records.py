"""/stats, /leaderboard and /forget-me."""

import re

import pytest

from tests.e2e.long_tables.helpers import (
    HOUR,
    Ears,
    answer,
    confirmed,
    log,
    manager,
    over,
    panel,
    said,
    sit,
    skip_to,
)
from tests.support.harness import open_harness


async def leaders(harness, **options):
    text = await said(harness, harness.people[4], "leaderboard", **options)
    return [
        (name, int(rating), int(games))
        for name, rating, games in re.findall(r"\. (\w+): (\d+) \(games: (\d+)", text)
    ]


async def test_results_and_ratings_are_kept_for_each_game(tmp_path):
    async with open_harness(tmp_path) as harness:
        members = await sit(harness, humans=3)
        assert "Ada has not finished a game" in await said(harness, members[0], "stats")
        match = (await skip_to(harness, over)).match
        places, scores = match.game.ranking(match.state), match.game.scores(match.state)
        assert sorted(places) == [0, 1, 2]
        await harness.restart()
        await harness.slash(members[0], "settings", ping="dm")
        board = await leaders(harness)
        assert [name for name, *_ in board] == [members[places.index(place)].name for place in range(3)]
        assert board[0][1] > board[1][1] > board[2][1]
        assert await leaders(harness, game="bitoku") == []
        for member, place, score in zip(members, places, scores, strict=True):
            record = await said(harness, harness.people[4], "stats", player=member)
            assert f"Played 1, won {int(place == 0)}. Best score {score.total}," in record
            assert f"Rating {board[place][1]} (rated games: 1)" in record

        await sit(harness)
        await skip_to(harness, over)
        assert {name: games for name, _, games in await leaders(harness, game="yak")} == {
            "Ada": 2,
            "Ben": 2,
            "Cy": 1,
        }


async def with_a_computer(harness):
    await sit(harness, computers=["random"])


async def with_a_hint(harness):
    ada, ben = await sit(harness)
    await harness.confirm(ada, await harness.press(ada, harness.board(), "hint"))
    await answer(harness, ben, "Agree")


async def with_a_take_back(harness):
    members = await sit(harness)
    await skip_to(harness, lambda loaded: loaded.table.seats[0].last_finished is not None)
    await harness.slash(members[0], "table take-back")
    await answer(harness, members[1], "Agree")


async def by_choice(harness):
    await sit(harness, rated="off")


@pytest.mark.parametrize("begin", [with_a_computer, with_a_hint, with_a_take_back, by_choice])
async def test_some_games_are_recorded_but_unrated(tmp_path, begin):
    async with open_harness(tmp_path) as harness:
        await begin(harness)
        await skip_to(harness, over)
        record = await said(harness, harness.people[0], "stats")
        assert "Played 1," in record
        assert "No rated games" in record
        assert await leaders(harness) == []


async def test_a_game_that_was_ended_has_no_result(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, _ = await sit(harness)
        await confirmed(harness, manager(harness), "table end")
        assert "not finished a game" in await said(harness, ada, "stats")


async def forget(harness, member):
    (warning,) = await harness.slash(member, "forget-me")
    await harness.press(member, warning, "forget")
    assert warning.text == "You are forgotten."


def traces(folder, member):
    """What the database's files hold of the person, byte for byte."""
    stored = b"".join(file.read_bytes() for file in folder.glob("tableside.db*"))
    ids = (member.id, member.user.dm_channel.id)
    marks = [member.name.encode(), b"Tarawa", *(str(n).encode() for n in ids), *(n.to_bytes(8) for n in ids)]
    return [mark for mark in marks if mark in stored]


async def test_forget_me_leaves_nothing_of_the_person_and_other_peoples_games_whole(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, *_ = harness.people
        zed = harness.add_member("Zedekiah")
        done, lobby, offer, alone = map(
            harness.guild.create_text_channel, ("done", "lobby", "offer", "alone")
        )
        await harness.slash(zed, "settings", time_zone="Tarawa")
        await sit(harness, channel=done, members=[zed, ada])
        await skip_to(harness, over, channel=done)
        await harness.slash(ada, "yak new", lobby, player2=zed)
        await sit(harness, channel=offer)
        await confirmed(harness, ada, "table leave", offer, successor=zed)
        await sit(harness, channel=alone, members=[zed], computers=["random"])
        await sit(harness, members=[ada, zed, ben])
        record, rating = (
            await said(harness, ada, "stats"),
            [row for row in await leaders(harness) if row[0] == "Ada"],
        )
        await harness.slash(zed, "forget-me")
        assert len(traces(tmp_path, zed)) == 5, "nothing goes until it is confirmed"

        await forget(harness, zed)
        assert traces(tmp_path, zed) == []
        assert not any(message.controls() for message in harness.dms(zed))
        record, against_zed = record.split("\n**Head-to-head**\n")
        assert against_zed.startswith("Against Zedekiah:")
        assert "\n" not in against_zed
        assert (await said(harness, ada, "stats"), await leaders(harness)) == (record, rating)
        assert "A former player" in harness.board(done).text
        assert "Zedekiah" not in str(harness.upload((await harness.slash(ada, "table export", done))[0]))
        assert len((await harness.loaded(lobby)).table.seats) == 1
        assert not harness.board(offer).controls("vote")
        assert (await harness.loaded(alone)).table.status == "ended"
        assert "Only computers" not in await log(harness, channel=alone)
        assert "A former player left the" in await log(harness)
        assert (await panel(harness, ada)).controls("move")
        assert (await skip_to(harness, over)).table.status == "finished"
        assert "Time zone: UTC" in await said(harness, zed, "settings")
        assert "not keeping a seat" in await said(harness, zed, "table reclaim", offer)
        assert traces(tmp_path, zed) == []


async def test_forget_me_does_not_post_old_games_again(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, _ = await sit(harness)
        await skip_to(harness, over)
        await harness.delete(harness.board())
        posts, ears = len(harness.public()), Ears(harness)
        await forget(harness, ada)
        assert await ears.during(HOUR) == []
        assert len(harness.public()) == posts

"""/stats, /leaderboard and /forget-me."""

import re

import pytest

from tests.e2e.long_tables.helpers import (
    HOUR,
    Ears,
    answer,
    log,
    manager,
    over,
    panel,
    said,
    sit,
    skip_to,
)
from tests.support.club import open_club


async def leaders(club, **options):
    text = await said(club, club.people[4], "leaderboard", **options)
    return [
        (name, int(rating), int(games))
        for name, rating, games in re.findall(r"\. (\w+): (\d+) \(games: (\d+)", text)
    ]


async def test_results_and_ratings_are_kept_for_each_game(tmp_path):
    async with open_club(tmp_path) as club:
        members = await sit(club, humans=3)
        assert "Ada has not finished a game" in await said(club, members[0], "stats")
        match = (await skip_to(club, over)).match
        places, scores = match.game.ranking(match.state), match.game.scores(match.state)
        assert sorted(places) == [0, 1, 2]
        await club.restart()
        await club.slash(members[0], "settings", ping="dm")
        board = await leaders(club)
        assert [name for name, *_ in board] == [members[places.index(place)].name for place in range(3)]
        assert board[0][1] > board[1][1] > board[2][1]
        assert await leaders(club, game="bitoku") == []
        for member, place, score in zip(members, places, scores, strict=True):
            record = await said(club, club.people[4], "stats", player=member)
            assert f"Played 1, won {int(place == 0)}. Best score {score.total}," in record
            assert f"Rating {board[place][1]} (rated games: 1)" in record

        await sit(club)
        await skip_to(club, over)
        assert {name: games for name, _, games in await leaders(club, game="yak")} == {
            "Ada": 2,
            "Ben": 2,
            "Cy": 1,
        }


async def with_a_computer(club):
    await sit(club, computers=["random"])


async def with_a_hint(club):
    ada, _ = await sit(club)
    await club.press(ada, club.board(), "hint")


async def with_a_take_back(club):
    members = await sit(club)
    await skip_to(club, lambda sitting: sitting.table.seats[0].last_finished is not None)
    await club.slash(members[0], "table take-back")
    await answer(club, members[1], "Agree")


async def with_a_stand_in(club):
    _, ben = await sit(club)
    await club.slash(ben, "table leave")
    await club.slash(ben, "table reclaim")


@pytest.mark.parametrize("begin", [with_a_computer, with_a_hint, with_a_take_back, with_a_stand_in])
async def test_some_games_are_recorded_but_unrated(tmp_path, begin):
    async with open_club(tmp_path) as club:
        await begin(club)
        await skip_to(club, over)
        record = await said(club, club.people[0], "stats")
        assert "Played 1," in record
        assert "No rated games" in record
        assert await leaders(club) == []


async def test_a_game_that_was_ended_has_no_result(tmp_path):
    async with open_club(tmp_path) as club:
        ada, _ = await sit(club)
        await club.slash(manager(club), "table end")
        assert "not finished a game" in await said(club, ada, "stats")


async def forget(club, member):
    (warning,) = await club.slash(member, "forget-me")
    await club.press(member, warning, "forget")
    assert warning.text == "You are forgotten."


def traces(folder, member):
    """What the database's files hold of the person, byte for byte."""
    stored = b"".join(file.read_bytes() for file in folder.glob("tableside.db*"))
    ids = (member.id, member.user.dm_channel.id)
    marks = [member.name.encode(), b"Tarawa", *(str(n).encode() for n in ids), *(n.to_bytes(8) for n in ids)]
    return [mark for mark in marks if mark in stored]


async def test_forget_me_leaves_nothing_of_the_person_and_other_peoples_games_whole(tmp_path):
    async with open_club(tmp_path) as club:
        ada, ben, *_ = club.people
        zed = club.add_member("Zedekiah")
        done, lobby, offer, alone = map(club.guild.create_text_channel, ("done", "lobby", "offer", "alone"))
        await club.slash(zed, "settings", time_zone="Tarawa")
        await sit(club, channel=done, members=[zed, ada])
        await skip_to(club, over, channel=done)
        await club.slash(ada, "yak new", lobby, player2=zed)
        await sit(club, channel=offer)
        await club.slash(ada, "table leave", offer, successor=zed)
        await sit(club, channel=alone, members=[zed], computers=["random"])
        await sit(club, members=[ada, zed, ben])
        record, rating = (
            await said(club, ada, "stats"),
            [row for row in await leaders(club) if row[0] == "Ada"],
        )
        await club.slash(zed, "forget-me")
        assert len(traces(tmp_path, zed)) == 5, "nothing goes until it is confirmed"

        await forget(club, zed)
        assert traces(tmp_path, zed) == []
        assert not any(message.controls() for message in club.dms(zed))
        assert (await said(club, ada, "stats"), await leaders(club)) == (record, rating)
        assert "A former player" in club.board(done).text
        assert "Zedekiah" not in str(club.upload((await club.slash(ada, "table export", done))[0]))
        assert len((await club.sitting(lobby)).table.seats) == 1
        assert not club.board(offer).controls("vote")
        assert (await club.sitting(alone)).table.status == "ended"
        assert "Only computers" not in await log(club, channel=alone)
        assert "A former player left the" in await log(club)
        assert (await panel(club, ada)).controls("move")
        assert (await skip_to(club, over)).table.status == "finished"
        assert "Time zone: UTC" in await said(club, zed, "settings")
        assert "not keeping a seat" in await said(club, zed, "table reclaim", offer)
        assert traces(tmp_path, zed) == []


async def test_forget_me_does_not_post_old_games_again(tmp_path):
    async with open_club(tmp_path) as club:
        ada, _ = await sit(club)
        await skip_to(club, over)
        await club.delete(club.board())
        posts, ears = len(club.public()), Ears(club)
        await forget(club, ada)
        assert await ears.during(HOUR) == []
        assert len(club.public()) == posts

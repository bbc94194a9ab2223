"""Rated or casual, giving up, and what the result then says."""

import re

import pytest

from tests.e2e.long_tables.helpers import (
    answer,
    confirmed,
    exported,
    log,
    manager,
    over,
    said,
    sit,
    skip_to,
)
from tests.support.harness import open_harness


def column(document, field):
    return [seat[field] for seat in document["seats"]]


async def test_the_lobby_settles_whether_a_game_is_rated_and_the_table_shows_it(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, *_ = harness.people
        await harness.slash(ada, "yak new", display="text")
        lobby = harness.board()
        await harness.press(ben, lobby, "join")
        assert "Rated: whoever leaves" in lobby.text
        await harness.press(ada, lobby, lobby.control("seat", "Add: Random"))
        assert "Casual" in lobby.text
        await harness.press(ada, lobby, lobby.control("seat", "Remove: Random"))
        casual = lobby.control("option", "Rated: off")
        await harness.press(ada, lobby, "start")
        assert "· rated" in harness.board().text
        assert "already started" in (await harness.press(ada, lobby, casual))[0].text

        other = harness.guild.create_text_channel("other")
        await harness.start("yak", channel=other, display="text", rated="off")
        assert "· casual" in harness.board(other).text


async def test_a_hint_at_a_rated_table_needs_everyone_and_says_what_it_costs(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben = await sit(harness)
        for label in ("Decline", "Agree"):
            (question,) = await harness.press(ada, harness.board(), "hint")
            assert ("unrated for everyone" in question.text, question.controls("move")) == (True, [])
            await harness.confirm(ada, [question])
            assert "unrated for everyone" in harness.board().text
            assert (await harness.loaded()).table.rated
            await answer(harness, ben, label)
        assert "· casual" in harness.board().text
        assert (await harness.press(ben, harness.board(), "hint"))[0].controls("move")


async def test_resigning_asks_first_and_the_last_person_takes_the_win(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben = await sit(harness)
        (question,) = await harness.slash(ada, "table resign")
        assert "placed last" in question.text
        yes = question.control("confirm")
        await harness.press(ada, question, "cancel")
        assert (question.controls(), (await harness.loaded()).table.humans) == ([], [0, 1])
        await harness.restart()
        await harness.press(ada, question, yes)
        assert question.text == "You have resigned."
        assert "not keeping a seat" in await said(harness, ada, "table reclaim")
        assert "no seat" in (await harness.press(ada, harness.board(), "take-win"))[0].text

        await harness.confirm(ben, await harness.press(ben, harness.board(), "take-win"))
        final = harness.board().text
        assert "Ben wins" in final
        assert re.search(r"Ben: .* rating 1138\? \(\+138\)\n", final)
        assert re.search(r"Ada: .* rating 927\? \(\N{MINUS SIGN}73\) · resigned", final)
        document = await exported(harness, ben)
        assert (document["rated"], document["finished"]) == (True, True)
        fields = ("name", "place", "resigned", "rating_change")
        assert [column(document, f) for f in fields] == [["Ada", "Ben"], [1, 0], [True, False], [-73, 138]]
        assert "Played 1, won 0. Rating 927 (rated games: 1), provisional" in await said(
            harness, ada, "stats"
        )


async def test_leavers_are_last_in_the_order_they_left_whatever_their_seats_score(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, cy, _ = await sit(harness, humans=4)
        eve = harness.people[4]
        await confirmed(harness, ada, "table leave")
        (offer,) = await harness.press(ada, harness.board(), "hand")
        assert "you stay placed last" in offer.text
        await harness.press(ada, offer, "reclaim")
        await confirmed(harness, ben, "table leave", successor=eve)
        await answer(harness, eve, "Agree")
        assert (
            "Only the last person" in (await harness.press(cy, harness.board(), ("take-win:1", None)))[0].text
        )
        match = (await skip_to(harness, over)).match
        on_the_board, document = match.game.ranking(match.state), await exported(harness, ada)
        assert min(on_the_board[:2]) < max(on_the_board[2:]), "a leaver's seat beats somebody who stayed"
        assert column(document, "place") == [3, 2, *([0, 1] if on_the_board[2] < on_the_board[3] else [1, 0])]
        assert column(document, "forfeit") == ["left", "handed-over", None, None]
        assert column(document, "name") == ["Ada", "Ben", "Cy", "Dee"]
        assert "handed over · partly played by Eve" in harness.board().text
        assert re.search("Played 1.*No rated games", await said(harness, eve, "stats"))


async def test_a_loss_stands_through_a_take_back_and_an_agreed_end(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, cy = await sit(harness, humans=3)
        await skip_to(harness, lambda loaded: loaded.table.seats[1].last_finished is not None)
        await confirmed(harness, ada, "table leave")
        await harness.slash(ben, "table take-back")
        assert "stays rated" in harness.board().text
        await answer(harness, cy, "Agree")
        assert "with the consent of those still at the table" in await log(harness)
        await harness.slash(ben, "table end")
        assert "share first place" in harness.board().text
        await answer(harness, cy, "Agree")
        document = await exported(harness, ada)
        assert (column(document, "place"), column(document, "rating_change")[0] < 0) == ([2, 0, 0], True)


@pytest.mark.long
async def test_a_manager_is_an_ordinary_player_in_a_rated_game_of_their_own(tmp_path):
    async with open_harness(tmp_path) as harness:
        mod, ada = manager(harness), harness.people[0]
        await sit(harness, members=[mod, ada])
        assert "waiting for an answer" in await said(harness, mod, "table end")
        await answer(harness, ada, "Decline")
        await confirmed(harness, mod, "table leave")
        assert "keeping it for you" in await said(harness, mod, "table end")
        assert (await harness.loaded()).table.status == "playing"


@pytest.mark.long
async def test_resigning_against_computers_ends_the_game_with_a_loss(tmp_path):
    async with open_harness(tmp_path) as harness:
        (ada,) = await sit(harness, humans=1, computers=["random"])
        (question,) = await harness.slash(ada, "table resign")
        assert "ends the game" in question.text
        await harness.confirm(ada, [question])
        assert "Random bot wins" in harness.board().text
        document = await exported(harness, ada)
        assert (document["rated"], column(document, "rating_change")) == (False, [None, None])


async def test_a_question_is_asked_again_if_its_consequences_have_changed(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben = await sit(harness)
        asked = await harness.slash(ada, "table resign")
        await confirmed(harness, ben, "table resign")
        question = await harness.confirm(ada, asked)
        assert ("the win is still yours" in question.text, (await harness.loaded()).table.is_open) == (
            True,
            True,
        )
        await harness.confirm(ada, asked)
        assert "Ada wins" in harness.board().text


@pytest.mark.long
async def test_one_win_does_not_top_the_leaderboard(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, cy, dee, _ = harness.people
        for winner, loser in [(ada, ben), (ben, ada)] * 2 + [(ada, ben), (cy, dee)]:
            await sit(harness, members=[winner, loser])
            await confirmed(harness, loser, "table resign")
            await harness.confirm(winner, await harness.press(winner, harness.board(), "take-win"))
        rows = re.findall(r"\d\. \**(\w+): \d+ \(games: (.*)\)", await said(harness, ada, "leaderboard"))
        assert rows == [("Ada", "5"), ("Ben", "5"), ("Cy", "1, provisional"), ("Dee", "1, provisional")]

"""Leaving, handing over, coming back and being voted out."""

import random
from datetime import UTC, datetime

import pytest

from tests.e2e.long_tables.helpers import (
    DAY,
    HOUR,
    MINUTE,
    Ears,
    answer,
    down_for,
    log,
    manager,
    mover_and_rest,
    now,
    panel,
    said,
    sit,
)
from tests.support.club import open_club

BLANK = "You no longer hold this seat."


async def holders(club):
    table = (await club.sitting()).table
    return [seat.computer or table.people[seat.person].name for seat in table.seats]


async def test_who_leaves_gets_nothing_further_and_can_come_back(tmp_path):
    async with open_club(tmp_path) as club:
        ada, ben = await sit(club, pace="live")
        direct, private = club.dms(ada)[0], await panel(club, ada)
        move, ears = direct.control("move"), Ears(club)
        assert "/table reclaim" in await said(club, ada, "table leave")
        assert [(each.text, each.controls()) for each in (direct, private)] == [(BLANK, [])] * 2
        assert "no seat" in (await club.press(ada, direct, move))[0].text
        await club.play(until=lambda sitting: sitting.table.turns > 3)
        assert "Ada" not in await ears.during(HOUR)
        assert [each.text for each in (*club.dms(ada), private) if not each.stored.is_ephemeral] == [BLANK]
        assert "not keeping a seat" in await said(club, club.people[2], "table reclaim")
        assert "already have a seat" in await said(club, ben, "table reclaim")

        await club.restart()
        (more,) = await club.press(ada, club.board(), "more")
        (hand,) = await club.press(ada, more, "reclaim")
        assert "Since your last turn" in hand.text
        assert await holders(club) == ["Ada", "Ben"]
        assert club.dms(ada)[-1].controls("hand")
        assert "Ada left the" in (lines := await log(club))
        assert "Ada took the" in lines


async def test_the_last_person_cannot_leave_a_game_to_the_computers(tmp_path):
    async with open_club(tmp_path) as club:
        (ada,) = await sit(club, humans=1, computers=["random"])
        assert "only person" in await said(club, ada, "table leave")


async def test_a_table_that_everyone_has_left_waits_for_one_to_return(tmp_path):
    async with open_club(tmp_path) as club:
        ada, ben = await sit(club)
        for member in (ada, ben):
            await club.slash(member, "table leave")
        before = (await club.sitting()).match.state
        await club.advance(HOUR)
        assert "Only computers are left" in club.board().text
        assert (await club.sitting()).match.state == before
        await club.slash(ben, "table reclaim")
        await club.move(random.Random(0))
        assert await club.up() == [ben]


async def test_a_seat_is_handed_to_a_member_who_accepts(tmp_path):
    async with open_club(tmp_path) as club:
        ada, ben = await sit(club)
        cy, dee, ears = club.people[2], club.people[3], Ears(club)
        assert "already has another seat" in await said(club, ada, "table leave", successor=ben)
        await club.slash(ada, "table leave", successor=dee)
        assert ears.names() == ["Dee"]
        assert "for other people" in (await answer(club, ben, "Agree"))[0].text
        await answer(club, dee, "Decline")
        assert await holders(club) == ["Ada", "Ben"]

        await club.slash(ada, "table leave", successor=cy)
        (offer,) = ears.alerts()
        assert "no seat" in await said(club, cy, "table hand")
        await club.restart()
        (hand,) = await club.press(cy, offer.message, offer.message.control("vote", "Agree"))
        assert await holders(club) == ["Cy", "Ben"]
        assert hand.controls("move")
        assert [message.text for message in club.dms(ada)] == [BLANK]
        assert "not keeping a seat" in await said(club, ada, "table reclaim")
        assert "Dee said no" in (lines := await log(club))
        assert "Ada handed the" in lines
        assert "Ada" not in await ears.during(13 * HOUR)
        assert "knows its secrets" in await said(club, ben, "table leave", successor=ada)


async def test_an_offer_outlives_another_seats_change_but_nobody_gets_two_seats(tmp_path):
    async with open_club(tmp_path) as club:
        ada, ben, cy = await sit(club, humans=3)
        dee, ears = club.people[3], Ears(club)
        for member in (ada, ben):
            await club.slash(member, "table leave", successor=dee)
        first, second = (alert.message for alert in ears.alerts())
        await club.slash(cy, "table leave")
        await club.press(dee, first, "vote")
        assert "no longer open" in (await club.press(dee, second, "vote"))[0].text
        assert await holders(club) == ["Dee", "Ben", "normal"]
        assert "request by Ben has lapsed" in await log(club)


async def test_a_request_comes_in_each_persons_style_and_after_their_quiet_hours(tmp_path):
    async with open_club(tmp_path) as club:
        await club.advance(HOUR - now(club) % HOUR)
        ada, ben, cy, dee = await sit(club, humans=4)
        hour = datetime.fromtimestamp(now(club), UTC).hour
        await club.slash(ben, "settings", ping="dm")
        await club.slash(cy, "settings", quiet_from=hour, quiet_until=(hour + 2) % 24)
        ears = Ears(club)
        await club.slash(ada, "table end")
        direct, public = ears.alerts()
        assert [direct[:2], public[:2]] == [("Ben", "dm"), ("Dee", "channel")]
        await club.press(ben, direct.message, "vote")
        await club.restart()
        (late,) = await ears.next_after(2 * HOUR)
        assert (late.name, "Still to answer: Cy and Dee" in late.message.text) == ("Cy", True)
        assert await ears.during(HOUR) == []
        for member in (cy, dee):
            await club.press(member, late.message, "vote")
        assert (await club.sitting()).table.status == "ended"


@pytest.mark.parametrize(
    ("options", "limit"),
    [
        ({"pace": "live"}, 15 * MINUTE),
        pytest.param({}, 3 * DAY, marks=pytest.mark.long),
        ({"limit": "week"}, 7 * DAY),
    ],
)
async def test_a_player_can_be_replaced_only_after_the_time_limit(tmp_path, options, limit):
    async with open_club(tmp_path) as club:
        absent, rival = await mover_and_rest(club, await sit(club, **options))
        await down_for(club, limit - MINUTE)
        assert "past the table's time limit" in await said(club, rival, "table replace")
        assert not (await club.press(rival, club.board(), "more"))[0].controls("replace")
        await club.advance(2 * MINUTE)
        assert "past the table's time limit" in await said(club, absent, "table replace", player=rival)
        (more,) = await club.press(rival, club.board(), "more")
        await club.press(rival, more, "replace")
        assert await club.up() == [rival]
        assert club.dms(absent)[0].text == BLANK
        assert f"{absent.name} was past the time limit" in await log(club)
        await club.slash(absent, "table reclaim")
        assert await holders(club) == ["Ada", "Ben"]


async def test_most_of_the_others_must_agree_to_replace_somebody(tmp_path):
    async with open_club(tmp_path) as club:
        absent, first, second, third = await mover_and_rest(club, await sit(club, humans=4, pace="live"))
        await club.advance(16 * MINUTE)
        await club.slash(first, "table replace", player=absent)
        assert "for other people" in (await answer(club, absent, "Decline"))[0].text
        assert "already answered" in (await answer(club, first, "Agree"))[0].text
        for member in (second, third):
            await answer(club, member, "Decline")
        assert not club.board().controls("vote")
        assert absent.name in await holders(club)

        await club.slash(first, "table replace")
        await club.slash(second, "table replace")
        assert absent.name not in await holders(club), "asking for the same thing is a vote for it"


async def test_a_vote_lapses_when_the_absent_player_is_back(tmp_path):
    async with open_club(tmp_path) as club:
        absent, first, second = await mover_and_rest(club, await sit(club, humans=3, pace="live"))
        await club.advance(16 * MINUTE)
        await club.slash(first, "table replace")
        agree = club.board().control("vote", "Agree")
        await club.press(absent, club.board(), "move")
        assert "no longer open" in (await club.press(second, club.board(), agree))[0].text
        assert "has lapsed" in await log(club)


async def test_a_successor_who_never_answers_does_not_hold_up_the_game(tmp_path):
    async with open_club(tmp_path) as club:
        absent, rival = await mover_and_rest(club, await sit(club, pace="live"))
        cy, dee = club.people[2:4]
        await club.advance(16 * MINUTE)
        await club.slash(rival, "table replace", successor=cy)
        await club.slash(rival, "table replace", successor=dee)
        assert "for other people" in (await answer(club, cy, "Agree"))[0].text
        await answer(club, dee, "Agree")
        assert await club.up() == [dee]
        assert "not keeping a seat" in await said(club, absent, "table reclaim")


async def test_a_manager_replaces_an_absent_player_without_a_vote(tmp_path):
    async with open_club(tmp_path) as club:
        absent, first, _ = await mover_and_rest(club, await sit(club, humans=3, pace="live"))
        mod = manager(club)
        assert "past the table's time limit" in await said(club, mod, "table replace")
        await club.advance(16 * MINUTE)
        await club.slash(first, "table replace")
        await club.slash(mod, "table replace")
        assert absent.name not in await holders(club)
        assert not club.board().controls("vote")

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
    confirmed,
    log,
    manager,
    mover_and_rest,
    now,
    panel,
    said,
    sit,
)
from tests.support.harness import open_harness

BLANK = "You no longer hold this seat."


async def holders(harness):
    table = (await harness.loaded()).table
    return [seat.computer or table.people[seat.person].name for seat in table.seats]


async def test_who_leaves_gets_nothing_further_and_can_come_back(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben = await sit(harness, pace="live")
        direct, private = harness.dms(ada)[0], await panel(harness, ada)
        move, ears = direct.control("move"), Ears(harness)
        assert "/table reclaim" in await confirmed(harness, ada, "table leave")
        assert [(each.text, each.controls()) for each in (direct, private)] == [(BLANK, [])] * 2
        assert "keeping it for you" in (await harness.press(ada, direct, move))[0].text
        await harness.play(until=lambda loaded: loaded.table.turns > 3)
        assert "Ada" not in await ears.during(HOUR)
        assert [each.text for each in (*harness.dms(ada), private) if not each.stored.is_ephemeral] == [BLANK]
        assert "not keeping a seat" in await said(harness, harness.people[2], "table reclaim")
        assert "already have a seat" in await said(harness, ben, "table reclaim")

        await harness.restart()
        (more,) = await harness.press(ada, harness.board(), "more")
        (hand,) = await harness.press(ada, more, "reclaim")
        assert "Since your last turn" in hand.text
        assert await holders(harness) == ["Ada", "Ben"]
        assert harness.dms(ada)[-1].controls("hand")
        assert "Ada left the" in (lines := await log(harness))
        assert "Ada took the" in lines


async def test_the_last_person_cannot_leave_a_game_to_the_computers(tmp_path):
    async with open_harness(tmp_path) as harness:
        (ada,) = await sit(harness, humans=1, computers=["random"])
        assert "only person" in await said(harness, ada, "table leave")


async def test_a_table_that_everyone_has_left_waits_for_one_to_return(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben = await sit(harness, rated="off")
        for member in (ada, ben):
            await confirmed(harness, member, "table leave")
        before = (await harness.loaded()).match.state
        await harness.advance(HOUR)
        assert "Only computers are left" in harness.board().text
        assert (await harness.loaded()).match.state == before
        await harness.slash(ben, "table reclaim")
        await harness.move(random.Random(0))
        assert await harness.up() == [ben]


async def test_a_seat_is_handed_to_a_member_who_accepts(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben = await sit(harness)
        cy, dee, ears = harness.people[2], harness.people[3], Ears(harness)
        assert "already has another seat" in await said(harness, ada, "table leave", successor=ben)
        await confirmed(harness, ada, "table leave", successor=dee)
        assert ears.names() == ["Dee"]
        assert "for other people" in (await answer(harness, ben, "Agree"))[0].text
        await answer(harness, dee, "Decline")
        assert await holders(harness) == ["Ada", "Ben"]

        await confirmed(harness, ada, "table leave", successor=cy)
        (offer,) = ears.alerts()
        assert "no seat" in await said(harness, cy, "table hand")
        await harness.restart()
        (hand,) = await harness.press(cy, offer.message, offer.message.control("vote", "Agree"))
        assert await holders(harness) == ["Cy", "Ben"]
        assert hand.controls("move")
        assert [message.text for message in harness.dms(ada)] == [BLANK]
        assert "not keeping a seat" in await said(harness, ada, "table reclaim")
        assert "Dee said no" in (lines := await log(harness))
        assert "Ada handed the" in lines
        assert "Ada" not in await ears.during(13 * HOUR)
        assert "knows its secrets" in await said(harness, ben, "table leave", successor=ada)


async def test_an_offer_outlives_another_seats_change_but_nobody_gets_two_seats(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, cy = await sit(harness, humans=3)
        dee, ears = harness.people[3], Ears(harness)
        for member in (ada, ben):
            await confirmed(harness, member, "table leave", successor=dee)
        first, second = (alert.message for alert in ears.alerts())
        await confirmed(harness, cy, "table leave")
        late = second.control("vote")
        await harness.press(dee, first, "vote")
        assert (first.controls(), second.controls()) == ([], [])
        assert "Still to answer" not in first.text + second.text
        assert "no longer open" in (await harness.press(dee, second, late))[0].text
        assert await holders(harness) == ["Dee", "Ben", "normal"]
        assert "request by Ben has lapsed" in await log(harness)


async def test_a_request_comes_in_each_persons_style_and_after_their_quiet_hours(tmp_path):
    async with open_harness(tmp_path) as harness:
        await harness.advance(HOUR - now(harness) % HOUR)
        ada, ben, cy, dee = await sit(harness, humans=4)
        hour = datetime.fromtimestamp(now(harness), UTC).hour
        await harness.slash(ben, "settings", ping="dm")
        await harness.slash(cy, "settings", quiet_from=hour, quiet_until=(hour + 2) % 24)
        ears = Ears(harness)
        await harness.slash(ada, "table end")
        direct, public = ears.alerts()
        assert [direct[:2], public[:2]] == [("Ben", "dm"), ("Dee", "channel")]
        await harness.press(ben, direct.message, "vote")
        await harness.restart()
        (late,) = await ears.next_after(2 * HOUR)
        assert (late.name, "Still to answer: Cy and Dee" in late.message.text) == ("Cy", True)
        assert await ears.during(HOUR) == []
        for member in (cy, dee):
            await harness.press(member, late.message, "vote")
        assert (await harness.loaded()).table.status == "ended"


@pytest.mark.parametrize(
    ("options", "limit"),
    [
        ({"pace": "live"}, 15 * MINUTE),
        pytest.param({}, 3 * DAY, marks=pytest.mark.long),
        ({"limit": "week"}, 7 * DAY),
    ],
)
async def test_a_player_can_be_replaced_only_after_the_time_limit(tmp_path, options, limit):
    async with open_harness(tmp_path) as harness:
        absent, rival = await mover_and_rest(harness, await sit(harness, **options))
        await harness.advance(limit - MINUTE)
        await harness.restart()
        assert "past the table's time limit" in await said(harness, rival, "table replace")
        assert not (await harness.press(rival, harness.board(), "more"))[0].controls("replace")
        await harness.advance(2 * MINUTE)
        assert "past the table's time limit" in await said(harness, absent, "table replace", player=rival)
        (more,) = await harness.press(rival, harness.board(), "more")
        await harness.press(rival, more, "replace")
        assert await harness.up() == [rival]
        assert harness.dms(absent)[0].text == BLANK
        assert f"{absent.name} was past the time limit" in await log(harness)
        await harness.slash(absent, "table reclaim")
        assert await holders(harness) == ["Ada", "Ben"]


async def test_most_of_the_others_must_agree_to_replace_somebody(tmp_path):
    async with open_harness(tmp_path) as harness:
        absent, first, second, third = await mover_and_rest(
            harness, await sit(harness, humans=4, pace="live")
        )
        await harness.advance(16 * MINUTE)
        await harness.slash(first, "table replace", player=absent)
        assert "for other people" in (await answer(harness, absent, "Decline"))[0].text
        assert "already answered" in (await answer(harness, first, "Agree"))[0].text
        for member in (second, third):
            await answer(harness, member, "Decline")
        assert not harness.board().controls("vote")
        assert absent.name in await holders(harness)

        await harness.slash(first, "table replace")
        await harness.slash(second, "table replace")
        assert absent.name not in await holders(harness), "asking for the same thing is a vote for it"


async def test_a_vote_lapses_when_the_absent_player_is_back(tmp_path):
    async with open_harness(tmp_path) as harness:
        absent, first, second = await mover_and_rest(harness, await sit(harness, humans=3, pace="live"))
        await harness.advance(16 * MINUTE)
        await harness.slash(first, "table replace")
        agree = harness.board().control("vote", "Agree")
        await harness.press(absent, harness.board(), "move")
        assert "no longer open" in (await harness.press(second, harness.board(), agree))[0].text
        assert "has lapsed" in await log(harness)


async def test_a_successor_who_never_answers_does_not_hold_up_the_game(tmp_path):
    async with open_harness(tmp_path) as harness:
        absent, rival = await mover_and_rest(harness, await sit(harness, pace="live"))
        cy, dee = harness.people[2:4]
        await harness.advance(16 * MINUTE)
        await harness.slash(rival, "table replace", successor=cy)
        await harness.slash(rival, "table replace", successor=dee)
        assert "for other people" in (await answer(harness, cy, "Agree"))[0].text
        await answer(harness, dee, "Agree")
        assert await harness.up() == [dee]
        assert "not keeping a seat" in await said(harness, absent, "table reclaim")


async def test_a_manager_replaces_an_absent_player_without_a_vote(tmp_path):
    async with open_harness(tmp_path) as harness:
        absent, first, _ = await mover_and_rest(harness, await sit(harness, humans=3, pace="live"))
        mod = manager(harness)
        assert "past the table's time limit" in await said(harness, mod, "table replace")
        await harness.advance(16 * MINUTE)
        await harness.slash(first, "table replace")
        await harness.slash(mod, "table replace")
        assert absent.name not in await holders(harness)
        assert not harness.board().controls("vote")

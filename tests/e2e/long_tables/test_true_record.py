"""Who made each move, who gets a result, and what a closed request says."""

from bot.ui.messages.notices import notice_message, recipients_of
from tests.e2e.long_tables.helpers import answer, confirmed, exported, over, said, sit, skip_to
from tests.support.harness import open_harness


async def play_turns(harness, count):
    turns = (await harness.loaded()).table.turns
    await skip_to(harness, lambda loaded: loaded.table.turns >= turns + count)


async def test_each_move_is_credited_to_whoever_made_it(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben = await sit(harness, rated="off")
        for command in ("leave", "reclaim"):
            await play_turns(harness, 3)
            await (confirmed if command == "leave" else said)(harness, ada, f"table {command}")
        await play_turns(harness, 3)
        await confirmed(harness, ada, "table leave")
        await skip_to(harness, over)

        document, holder, seen = await exported(harness, ben), "Ada", []
        for entry in document["log"]:
            text = " ".join(entry["text"])
            if "seat to the computer" in text or "seat back from" in text:
                holder = "Ada" if holder != "Ada" else "Normal bot"
            elif any(event["seat"] == 0 for event in entry["events"]):
                assert {event["player"] for event in entry["events"] if event["seat"] == 0} == {holder}
                assert ("Normal bot" if holder == "Ada" else "Ada") not in text
                seen += [holder] if holder in text and seen[-1:] != [holder] else []
        assert seen == ["Ada", "Normal bot"] * 2
        assert document["seats"][0]["name"] == "Ada"

        (step,) = await harness.press(ben, harness.board(), ("step:1:2", None))
        assert ("Ada" in step.text, "Normal bot" in step.text) == (True, False)
        assert "partly played by the computer" in harness.board().text
        assert "Played 1," in await said(harness, ada, "stats")


async def test_who_was_away_gets_a_rematch_and_the_second_to_press_is_seated(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, cy = await sit(harness, humans=3)
        await confirmed(harness, ada, "table resign")
        await confirmed(harness, ben, "table leave")
        await harness.confirm(cy, await harness.press(cy, harness.board(), "take-win"))
        final = harness.board()
        await harness.at_once([(member, final, final.control("rematch")) for member in (ada, ben)])
        table = (await harness.loaded()).table
        assert [(seat.computer, seat.reserved) for seat in table.seats] == [(None, False)] * 2 + [
            (None, True)
        ]
        assert "your seat at the rematch" in (await harness.press(cy, final, "rematch"))[0].text
        assert "no seat" in (await harness.press(harness.people[4], final, "rematch"))[0].text
        await harness.press(cy, harness.board(), "start")
        assert (await harness.loaded()).table.rated


async def test_after_one_take_back_the_next_player_can_take_back_their_own(tmp_path):
    async with open_harness(tmp_path) as harness:
        members = await sit(harness, rated="off")
        await play_turns(harness, 6)
        seats = (await harness.loaded()).table.seats
        first, second = sorted(members, key=lambda member: seats[members.index(member)].last_finished)
        turns = []
        for asker, other in [(first, second), (second, first)]:
            await harness.slash(asker, "table take-back")
            await answer(harness, other, "Agree")
            assert await harness.up() == [asker]
            turns.append((await harness.loaded()).table.turns)
        assert turns[1] < turns[0]


async def test_a_take_back_that_needs_no_vote_acts_once_however_often_it_is_confirmed(tmp_path):
    async with open_harness(tmp_path) as harness:
        (ada,) = await sit(harness, humans=1, computers=["random"])
        await play_turns(harness, 8)
        (question,) = await harness.slash(ada, "table take-back")
        yes, turns = question.control("confirm"), [(await harness.loaded()).table.turns]
        for _ in range(2):
            await harness.press(ada, question, yes)
            turns.append((await harness.loaded()).table.turns)
        assert turns[0] > turns[1] == turns[2]


async def test_a_call_to_vote_is_worded_as_closed_once_it_is(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben = await sit(harness)
        await harness.slash(ada, "table end")
        snapshot = harness.bot.services.sync.snapshot(await harness.loaded())
        call = recipients_of(snapshot, snapshot.table.notices[-1])
        await answer(harness, ben, "Decline")
        closed = repr(notice_message(harness.bot.services.sync.snapshot(await harness.loaded()), call, "en"))
        assert ("was declined" in closed, "Still to answer" in closed, "vote:" in closed) == (
            True,
            False,
            False,
        )

import random

from bot.tables.turns import unpack
from tests.e2e.long_tables.helpers import Ears, answer, confirmed, log, one_is_up, panel, said, sit, skip_to
from tests.support.harness import open_harness


async def finish_a_turn(harness):
    """Returns who played it, and the table as it was before."""
    before = await skip_to(harness, one_is_up)
    (mover,) = await harness.up()
    await skip_to(harness, lambda loaded: loaded.table.turns > before.table.turns)
    return mover, before


async def test_a_turn_is_taken_back_when_every_other_person_agrees(tmp_path):
    async with open_harness(tmp_path) as harness:
        members = await sit(harness, humans=3)
        assert "no finished turn" in await said(harness, members[0], "table take-back")
        await skip_to(harness, one_is_up)
        lines = (await log(harness)).splitlines()
        mover, before = await finish_a_turn(harness)
        first, second = (member for member in members if member is not mover)
        stale, ears = harness.board().control("move"), Ears(harness)
        await harness.slash(mover, "table take-back")
        assert ears.names() == [first.name, second.name]
        assert "has been revealed" in harness.board().text
        assert "already been asked" in await said(harness, mover, "table take-back")
        assert "for other people" in (await answer(harness, harness.people[4], "Agree"))[0].text
        await answer(harness, first, "Agree")
        await harness.restart()
        assert (await harness.loaded()).match.state != before.match.state
        await answer(harness, second, "Agree")

        loaded = await harness.loaded()
        assert (loaded.match.state, loaded.table.rated) == (before.match.state, False)
        assert ears.names() == [mover.name]
        *kept, asked, took, price = (await log(harness)).splitlines()
        assert kept == lines, "the turn's moves leave the log"
        assert f"{mover.name} asked to take back" in asked
        assert f"{mover.name} took back their last turn across a reveal" in took
        assert "now unrated" in price
        assert "earlier moment" in (await harness.press(mover, harness.board(), stale))[0].text
        await harness.move(random.Random(1))


async def test_one_refusal_or_a_further_move_closes_the_request(tmp_path):
    async with open_harness(tmp_path) as harness:
        await sit(harness, humans=3)
        mover, _ = await finish_a_turn(harness)
        (rival,), state = await harness.up(), (await harness.loaded()).match.state
        await harness.slash(mover, "table take-back")
        await answer(harness, rival, "Decline")
        assert (await harness.loaded()).match.state == state
        assert not harness.board().controls("vote")
        await harness.slash(mover, "table take-back")
        await harness.press(rival, harness.board(), "move")
        assert not harness.board().controls("vote")
        assert f"request by {mover.name} has lapsed" in await log(harness)
        assert (await harness.loaded()).table.rated


async def test_a_request_that_crosses_no_reveal_does_not_say_so(tmp_path):
    def plain_turn_is_over(loaded):
        last = loaded.writes.turns[-2:]
        if len(last) < 2 or loaded.table.undo_depth or last[1].log_number != loaded.table.log_length:
            return False
        return (
            unpack(loaded.match.game, last[0].state).state.chance.reveals == loaded.match.state.chance.reveals
        )

    async with open_harness(tmp_path) as harness:
        members = await sit(harness, "settlement")
        table = (await skip_to(harness, plain_turn_is_over)).table
        seat = next(index for index, each in enumerate(table.seats) if each.last_finished == table.turns - 2)
        await harness.slash(members[seat], "table take-back")
        assert "asks to take back" in harness.board().text
        assert "revealed" not in harness.board().text
        await answer(harness, members[1 - seat], "Agree")
        assert "took back their last turn, with" in await log(harness)


async def test_against_computers_nobody_is_asked_and_the_history_stays_in_order(tmp_path):
    async with open_harness(tmp_path) as harness:
        (ada,) = await sit(harness, humans=1, computers=["random"])
        await harness.play(until=lambda loaded: one_is_up(loaded))
        before = await harness.loaded()
        await harness.play(until=lambda loaded: loaded.table.seats[0].last_finished is not None)
        await confirmed(harness, ada, "table take-back")
        assert "with nobody else there to ask" in await log(harness)
        assert (await harness.loaded()).match.state == before.match.state
        assert (await panel(harness, ada)).controls("move")
        await harness.slash(ada, "table end")
        (step,) = await harness.press(ada, harness.board(), "step")
        assert f"1/{before.table.turns}" in step.text


async def test_undone_moves_leave_the_channel_also_after_a_restart(tmp_path):
    async with open_harness(tmp_path) as harness:
        members = await sit(harness, "settlement", humans=3)
        mover, _ = await finish_a_turn(harness)
        for _ in range(2):
            await finish_a_turn(harness)
            if await harness.up() == [mover]:
                break
        shrunk = [message for message in harness.public()[1:] if not message.controls()]
        played = {line for message in shrunk for line in message.text.splitlines()}
        assert any(mover.name in line for line in played)
        await harness.restart()
        await harness.slash(mover, "table take-back")
        for member in members:
            if member is not mover:
                await answer(harness, member, "Agree")
        kept = set((await log(harness)).splitlines())
        assert played - kept
        assert not (played - kept) & {line for m in harness.public() for line in m.text.splitlines()}

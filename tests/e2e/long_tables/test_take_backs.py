import random

from bot.tables.sitting import unpack
from tests.e2e.long_tables.helpers import Ears, answer, log, one_is_up, panel, said, sit, skip_to
from tests.support.club import open_club


async def finish_a_turn(club):
    """Returns who played it, and the table as it was before."""
    before = await skip_to(club, one_is_up)
    (mover,) = await club.up()
    await skip_to(club, lambda sitting: sitting.table.turns > before.table.turns)
    return mover, before


async def test_a_turn_is_taken_back_when_every_other_person_agrees(tmp_path):
    async with open_club(tmp_path) as club:
        members = await sit(club, humans=3)
        assert "no finished turn" in await said(club, members[0], "table take-back")
        await skip_to(club, one_is_up)
        lines = (await log(club)).splitlines()
        mover, before = await finish_a_turn(club)
        first, second = (member for member in members if member is not mover)
        stale, ears = club.board().control("move"), Ears(club)
        await club.slash(mover, "table take-back")
        assert ears.names() == [first.name, second.name]
        assert "has been revealed" in club.board().text
        assert "already been asked" in await said(club, mover, "table take-back")
        assert "for other people" in (await answer(club, club.people[4], "Agree"))[0].text
        await answer(club, first, "Agree")
        await club.restart()
        assert (await club.sitting()).match.state != before.match.state
        await answer(club, second, "Agree")

        sitting = await club.sitting()
        assert (sitting.match.state, sitting.table.rated) == (before.match.state, False)
        assert ears.names() == [mover.name]
        *kept, asked, took = (await log(club)).splitlines()
        assert kept == lines, "the turn's moves leave the log"
        assert f"{mover.name} asked to take back" in asked
        assert f"{mover.name} took back their last turn across a reveal" in took
        assert "earlier moment" in (await club.press(mover, club.board(), stale))[0].text
        await club.move(random.Random(1))


async def test_one_refusal_or_a_further_move_closes_the_request(tmp_path):
    async with open_club(tmp_path) as club:
        await sit(club, humans=3)
        mover, _ = await finish_a_turn(club)
        (rival,), state = await club.up(), (await club.sitting()).match.state
        await club.slash(mover, "table take-back")
        await answer(club, rival, "Decline")
        assert (await club.sitting()).match.state == state
        assert not club.board().controls("vote")
        await club.slash(mover, "table take-back")
        await club.press(rival, club.board(), "move")
        assert not club.board().controls("vote")
        assert f"request by {mover.name} has lapsed" in await log(club)
        assert (await club.sitting()).table.rated


async def test_a_request_that_crosses_no_reveal_does_not_say_so(tmp_path):
    def plain_turn_is_over(sitting):
        last = sitting.writes.turns[-2:]
        if len(last) < 2 or sitting.table.undo_depth or last[1].log_number != sitting.table.log_length:
            return False
        return (
            unpack(sitting.match.game, last[0].state).state.chance.reveals
            == sitting.match.state.chance.reveals
        )

    async with open_club(tmp_path) as club:
        members = await sit(club, "settlement")
        table = (await skip_to(club, plain_turn_is_over)).table
        seat = next(index for index, each in enumerate(table.seats) if each.last_finished == table.turns - 2)
        await club.slash(members[seat], "table take-back")
        assert "asks to take back" in club.board().text
        assert "revealed" not in club.board().text
        await answer(club, members[1 - seat], "Agree")
        assert "took back their last turn, with" in await log(club)


async def test_against_computers_nobody_is_asked_and_the_history_stays_in_order(tmp_path):
    async with open_club(tmp_path) as club:
        (ada,) = await sit(club, humans=1, computers=["random"])
        await club.play(until=lambda sitting: one_is_up(sitting))
        before = await club.sitting()
        await club.play(until=lambda sitting: sitting.table.seats[0].last_finished is not None)
        await club.slash(ada, "table take-back")
        assert (await club.sitting()).match.state == before.match.state
        assert (await panel(club, ada)).controls("move")
        await club.slash(ada, "table end")
        (step,) = await club.press(ada, club.board(), "step")
        assert f"1/{before.table.turns}" in step.text

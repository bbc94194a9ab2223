"""A queued move is secret, is logged when it is played, and is cancelled with a reason."""

import random
from typing import NamedTuple

import pytest

from bot.ui.messages.panel import plan_value
from games.core import Cancelled, Due, Match
from games.registry import house_game
from rendering.words import Words
from tests.e2e.long_tables.helpers import Ears, answer, confirmed, log, panel, put_on_table, sit, skip_to
from tests.support.harness import open_harness
from tests.support.playing import random_play


class Case(NamedTuple):
    start: Match
    seat: int
    plan: object
    verdict: object
    # Where random play with seed 0 has got to when the verdict falls.
    end: Match


def look_ahead(start, seat, plan):
    match, rng = start.fork(), random.Random(0)
    while not match.over and match.state.turn < start.state.turn + 5:
        mover = match.waiting[0]
        step = match.apply(mover, rng.choice(match.options(mover)), hold_turn=True)
        settled = seat in match.waiting or not step.undoable
        if settled and not match.over and (verdict := match.game.follow_plan(match.view(seat), plan)):
            return Case(start.fork(), seat, plan, verdict, match)
    return None


def find(name, kind, outcome):
    """A position in which a waiting seat can queue such a move, which then has that outcome."""
    game = house_game(name)
    for seed in range(200):
        turn = None
        for match, _, _ in random_play(game, 3, {}, seed):
            if turn == (turn := match.state.turn):
                continue
            for seat in set(range(3)) - set(match.waiting):
                for plan in game.plans(match.view(seat)):
                    case = plan.kind == kind and look_ahead(match, seat, plan)
                    if case and isinstance(case.verdict, outcome):
                        return case
    raise AssertionError(f"no {kind} is ever {outcome.__name__} in {name}")


async def queue(harness, case):
    members = await sit(harness, case.start.game.name, 3)
    await put_on_table(harness, case.start)
    planner = members[case.seat]
    own = await panel(harness, planner)
    await harness.press(planner, own, next(c for c in own.controls("queue") if c[1] == plan_value(case.plan)))
    assert "Queued:" in own.text
    return planner, own, [member for member in members if member is not planner]


def plans_are_gone(loaded):
    return not any(seat.plans for seat in loaded.table.seats)


@pytest.mark.parametrize(
    ("game", "kind"),
    [
        ("yak", "plan_card"),
        ("yak", "plan_restock"),
        ("yak", "plan_shop"),
        ("settlement", "pass"),
        ("bitoku", "pass"),
        ("bitoku", "owner_bonus"),
    ],
)
async def test_a_queued_move_is_played_when_its_time_comes_and_logged(tmp_path, game, kind):
    case = find(game, kind, Due)
    for option in case.verdict.options:
        if option in case.end.options(case.seat):
            case.end.apply(case.seat, option)
    async with open_harness(tmp_path) as harness:
        planner, own, _ = await queue(harness, case)
        assert "queued" not in await log(harness)
        ears = Ears(harness)
        loaded = await skip_to(harness, plans_are_gone)
        assert loaded.match.state == case.end.state
        assert f"{planner.name} had a move queued" in await log(harness)
        assert "Queued:" not in own.text
        assert (planner.name in ears.names()) == (case.seat in loaded.waiting)


@pytest.mark.parametrize(
    ("game", "kind"),
    [("yak", "plan_card"), ("yak", "plan_shop"), ("settlement", "pass"), ("bitoku", "owner_bonus")],
)
async def test_a_queued_move_is_cancelled_with_a_reason_that_only_its_owner_reads(tmp_path, game, kind):
    case = find(game, kind, Cancelled)
    async with open_harness(tmp_path) as harness:
        planner, own, rivals = await queue(harness, case)
        loaded = await skip_to(harness, plans_are_gone)
        assert loaded.match.state == case.end.state
        told = f"Your queued move was cancelled. {Words('en', game)(f'cancelled-{case.verdict.reason}')}"
        assert told in own.text
        assert told in await log(harness, planner)
        others = [await log(harness), await log(harness, rivals[0]), (await panel(harness, rivals[0])).text]
        assert not any("queued" in text for text in [*others, *(m.text for m in harness.public())])


@pytest.mark.parametrize(
    ("game", "kind"),
    [
        ("yak", "plan_card"),
        *(pytest.param(game, "pass", marks=pytest.mark.long) for game in ("settlement", "bitoku")),
    ],
)
async def test_queuing_shows_nowhere_else_survives_a_restart_and_can_be_cleared(tmp_path, game, kind):
    case = find(game, kind, Due)
    async with open_harness(tmp_path) as harness:
        members = await sit(harness, game, 3)
        await put_on_table(harness, case.start)
        planner, rival = members[case.seat], members[case.seat - 1]
        own, rivals = await panel(harness, planner), await panel(harness, rival)

        async def seen_by_others():
            messages = [*harness.public(), *harness.dms(rival), rivals]
            return [(m.id, m.stored.edited_timestamp, m.text, m.controls()) for m in messages], await log(
                harness
            )

        before = await seen_by_others()
        await harness.press(planner, own, "queue")
        assert await seen_by_others() == before
        await harness.restart()
        own = await panel(harness, planner)
        assert "Queued:" in own.text
        await harness.press(planner, own, own.control("queue", "Clear"))
        assert "Queued:" not in own.text
        assert plans_are_gone(await harness.loaded())


async def test_what_happened_before_a_queued_turn_is_still_told_afterwards(tmp_path):
    case = find("yak", "plan_restock", Due)
    async with open_harness(tmp_path) as harness:
        planner, own, _ = await queue(harness, case)
        loaded = await skip_to(harness, plans_are_gone)
        assert loaded.table.seats[case.seat].last_finished is not None
        assert f"{planner.name} had a move queued" in own.text.partition("Since your last turn")[2]


async def test_a_take_back_cancels_queued_moves_and_a_successor_inherits_none(tmp_path):
    async with open_harness(tmp_path) as harness:
        members = await sit(harness, humans=2)
        await skip_to(harness, lambda s: any(seat.last_finished for seat in s.table.seats))
        (rival,) = await harness.up()
        (first,) = (member for member in members if member is not rival)
        await harness.press(first, await panel(harness, first), "queue")
        await harness.slash(first, "table take-back")
        await answer(harness, rival, "Agree")
        assert "cancelled. A turn was taken back." in (await panel(harness, first)).text

        await harness.press(rival, await panel(harness, rival), "queue")
        await confirmed(harness, rival, "table leave", successor=harness.people[2])
        (hand,) = await answer(harness, harness.people[2], "Agree")
        assert "Queued:" not in hand.text
        assert plans_are_gone(await harness.loaded())

"""SIGKILL, for the bot and for its workers."""

import asyncio
import os
import random
import signal

import pytest

from bot.ui.images import suitable_painters
from games.registry import game_names
from tests.faults.scales import few_and_full, one_of_each
from tests.loopback.ledger import Ledger
from tests.loopback.process import is_alive, megabytes
from tests.loopback.seeding import Plan
from tests.loopback.standin import Fault
from tests.loopback.venue import open_venue
from tests.loopback.waiting import until

FULL_COUNT = [pytest.param(seed, 25, marks=pytest.mark.long) for seed in range(1, 41)]


async def kill_during_play(venue, rng):
    playing = asyncio.create_task(venue.play(1000, pause=0.05))
    # The clock starts with the first answer, so that a slow machine is killed in mid-play too.
    await until(
        lambda: playing.done() or any(p.confirmed for each in venue.parties for p in each.presses), "play"
    )
    await asyncio.sleep(rng.uniform(0, 0.4))
    if playing.done():
        playing.result()
    playing.cancel()
    await venue.stop(signal.SIGKILL)
    await asyncio.wait([playing])


@pytest.mark.parametrize(("seed", "kills"), [(0, 2), *FULL_COUNT])
async def test_no_shown_move_is_lost_and_none_is_applied_twice(tmp_path, seed, kills):
    rng = random.Random(seed)
    computers = () if seed % 4 else ("normal",)
    fourth = Plan(game_names()[seed % len(game_names())], seed + 100, computers, progress=0.2)
    async with open_venue(tmp_path, [*one_of_each(game_names(), seed), fourth]) as venue:
        ledger = Ledger(venue)
        await venue.start()
        await ledger.check_boards()
        for _ in range(kills):
            await kill_during_play(venue, rng)
            last = {party: party.presses[-1].interaction for party in venue.parties if party.presses}
            for party in last:
                party.stop_listening()
            # A start from nothing costs several times what a kill does.
            await venue.start(forked=kills > 2)
            await ledger.check_boards()
            ledger.audit()
            # Whoever was cut off presses the same control again.
            for party, cut_off in last.items():
                await party.press(cut_off.user_id, cut_off.message, (cut_off.custom_id, cut_off.value))
            await venue.settle()
        ledger.audit()
        assert ledger.confirmed >= kills
        print(f"{kills} kills, {ledger.confirmed} moves shown and kept")


@pytest.mark.long
async def test_a_board_that_was_posted_but_not_recorded_is_neither_doubled_nor_left_behind(tmp_path):
    async with open_venue(tmp_path, [Plan("yak", progress=0)]) as venue:
        (party,), ledger = venue.parties, Ledger(venue)
        posted = set()

        def watch(message, *rest):
            posted.update(() if message.reader else [message])
            party.see(message, *rest)

        venue.discord.model.watchers[party.channel_id] = watch

        async def start():
            await venue.start()
            await until(lambda: posted, "the line with the pings")

        async def lose_answers_until(condition):
            venue.discord.faults = [Fault(502, f"POST /channels/{party.channel_id}/", 99, after_effect=True)]
            await condition()
            await venue.stop(signal.SIGKILL)
            venue.discord.faults = []
            await venue.start()
            await ledger.check_boards()

        await lose_answers_until(start)
        assert posted == {party.board}

        async def choose_twice():
            """The first choice finds the board gone, and the second is made on the one that replaces it."""
            gone, chosen = party.board, party.choose()
            venue.discord.model.delete(gone.id)
            await party.send(*chosen)
            await until(lambda: party.board is not gone, "a board without pings")
            press = await party.send(*party.choose())
            await until(lambda: press.said, "the card to be confirmed")

        await lose_answers_until(choose_twice)
        assert (len(posted), len(party.up)) == (2, 2)


@few_and_full("rounds", 1, 6)
async def test_workers_die_with_the_bot_and_a_restart_resumes_their_turn(tmp_path, rounds):
    for number in range(rounds):
        plan = Plan(game_names()[number % len(game_names())], number, ("hard", "normal"), computer_up=True)
        (folder := tmp_path / str(number)).mkdir()
        async with open_venue(folder, [plan]) as venue:
            (party,), ledger = venue.parties, Ledger(venue)
            await venue.start()
            # A worker that has not yet read its orders would exit by itself.
            await until(lambda: any(megabytes(pid) > 18 for pid in venue.bot.workers()), "a worker")
            children = venue.bot.children()
            await venue.stop(signal.SIGKILL)
            await until(lambda children=children: not any(map(is_alive, children)), "the workers to exit")
            assert not party.settled
            venue.stop_watching()
            await venue.start()
            await ledger.check_boards()
            ledger.audit()
            assert party.up


@few_and_full("kills", 1, 10)
async def test_a_killed_worker_costs_only_a_fallback_move(tmp_path, kills):
    async with open_venue(
        tmp_path, [Plan("yak", 0, ("normal",) * 3, progress=0.1, computer_up=True)]
    ) as venue:
        (party,), ledger = venue.parties, Ledger(venue)
        await venue.start()
        for done in range(kills):
            await until(venue.bot.workers, "a worker")
            os.kill(venue.bot.workers()[0], signal.SIGKILL)
            for _ in range(40):
                if venue.bot.output.count("simple move") > done and venue.bot.workers():
                    break
                await party.step()
            assert venue.bot.output.count("simple move") == done + 1
        await ledger.check_boards()
        ledger.audit()
        assert party.up
        assert venue.bot.workers(), "a new worker has taken over"


@pytest.mark.long
@pytest.mark.skipif(not suitable_painters(), reason="On one core, pictures are drawn in a thread.")
async def test_a_killed_painter_costs_no_picture(tmp_path):
    async with open_venue(tmp_path, [Plan("settlement")]) as venue:
        (party,) = venue.parties
        await venue.start()
        await venue.settle()
        for done in range(3):
            os.kill(venue.bot.painters()[0], signal.SIGKILL)
            press = await party.step()
            await venue.settle()
            assert press.picture.startswith(b"\x89PNG")
            assert venue.bot.output.count("is drawn again") == done + 1

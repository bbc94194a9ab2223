"""Bursts of presses, and a Discord that throttles, fails and hangs up."""

import asyncio
import random
import time

import pytest

from tests.faults.scales import few_and_full, one_of_each
from tests.loopback.gateway import IDENTIFY, RESUME
from tests.loopback.ledger import Ledger
from tests.loopback.model import OLD_AFTER
from tests.loopback.seeding import Plan
from tests.loopback.standin import DM_OFFSET, Fault
from tests.loopback.venue import open_venue
from tests.loopback.waiting import PATIENCE, until


async def burst(venue, party, rng):
    """Everyone presses three times at once, whether it is their turn or not."""
    for _ in range(3):
        if party.over:
            return
        user, message, control = party.choose()
        if control[0].startswith("move:"):
            break
        await party.press(user, message, control)
    shared = ":c" in control[0]
    moves = [control] if shared else [each for each in message.controls("move:") if ":p" not in each[0]]
    pressers = ([user] if message.reader else list(party.people)) * 3
    rng.shuffle(pressers)
    before = venue.version(party)
    presses = [await party.send(presser, message, rng.choice(moves)) for presser in pressers]

    def all_told():
        """A shared button is confirmed in words, and any other move only by what it shows."""
        silent = sum(not press.said for press in presses)
        return silent == 0 or (silent == 1 and not shared and venue.version(party) > before)

    await until(all_told, "all but one to be refused")
    await until(lambda: party.settled, "the board")
    taken = [press for press in presses if not press.refused]
    said = {key for press in presses for key in press.said}
    assert taken or said & {"refused-busy", "refused-too-fast"}, said
    assert venue.version(party) == before + len(taken)
    for press in taken:
        # The party puts a new board down to its last press alone.
        press.shown_at = press.shown_at or time.perf_counter()
    await until(
        lambda: all(press.answered.is_set() for press in presses if press.refused), "the present state"
    )


@few_and_full("bursts", 3, 60)
async def test_bursts_of_simultaneous_presses(tmp_path, games, bursts):
    rng = random.Random(0)
    async with open_venue(tmp_path, one_of_each(games, progress=0)) as venue:
        ledger = Ledger(venue)
        await venue.start()
        await venue.settle()
        for _ in range(bursts):
            await asyncio.gather(*(burst(venue, party, rng) for party in venue.parties))
            await ledger.check_boards()
            assert all(press.interaction.acknowledged_at for press in ledger.audit())
        assert ledger.confirmed >= bursts


@few_and_full("count", 1, 30)
async def test_429s_and_5xx_answers_that_pass(tmp_path, games, count):
    faults = [
        Fault(429, times=2 * count, every=7),
        Fault(429, "/channels/", times=count, every=3, is_global=True),
        Fault(500, "PATCH", times=count, every=5),
        Fault(502, "POST /channels/", times=count, every=2, after_effect=True),
        Fault(504, "/callback", times=count, every=6, after_effect=True),
    ]
    async with open_venue(tmp_path, one_of_each(games, progress=0.1)) as venue:
        ledger = Ledger(venue)
        await venue.start()
        await venue.settle()
        venue.discord.faults = faults
        for _ in range(20 * count):
            if any(fault.struck < fault.times for fault in faults):
                await venue.play(3)
        assert all(fault.struck == fault.times for fault in faults)
        await ledger.check_boards()
        assert not any(press.refused for press in ledger.audit())


@few_and_full("outages", 1, 5)
async def test_a_board_that_discord_will_not_take_is_owned_up_to_and_follows(tmp_path, outages):
    async with open_venue(tmp_path, [Plan("yak", progress=0.1)]) as venue:
        (party,), ledger = venue.parties, Ledger(venue)
        await venue.start()
        for _ in range(outages):
            await venue.settle()
            # discord.py does not try again after a 503.
            venue.discord.faults = [outage := Fault(503, f"POST /channels/{party.channel_id}/")]
            for _ in range(40):
                if not outage.struck:
                    press = await party.step()
                    await until(lambda outage=outage: party.settled or outage.struck, "the delivery")
            await until(lambda press=press: "saved-not-shown" in press.said, "the player to be told")
            await ledger.check_boards()
            ledger.audit()


@few_and_full("drops", 2, 20)
async def test_presses_made_while_the_gateway_is_down_count_once(tmp_path, games, drops):
    async with open_venue(tmp_path, one_of_each(games)) as venue:
        ledger, gateway = Ledger(venue), venue.discord.gateway
        await venue.start()
        for number in range(drops):
            await venue.settle()
            await (gateway.ask_to_reconnect() if number % 2 else gateway.cut())
            await venue.play(2)
        await ledger.check_boards()
        assert all(press.confirmed for press in ledger.audit())
        assert (gateway.heard[IDENTIFY], gateway.heard[RESUME]) == (1, drops)


@pytest.mark.long
async def test_play_goes_on_in_a_new_gateway_session(tmp_path, games):
    async with open_venue(tmp_path, one_of_each(games)) as venue:
        ledger, gateway = Ledger(venue), venue.discord.gateway
        await venue.start()
        await venue.play(3)
        await gateway.end_session()
        await venue.bot.connect(venue.discord)
        await venue.play(3)
        await ledger.check_boards()
        assert all(press.confirmed for press in ledger.audit())
        assert gateway.heard[IDENTIFY] == 2


async def test_a_stalled_channel_holds_up_neither_its_dms_nor_another_table(tmp_path):
    async with open_venue(tmp_path, [Plan("yak", progress=0.1)] * 2) as venue:
        stalled, other = venue.parties
        dms = []
        for user in stalled.people:
            venue.discord.model.watchers[user + DM_OFFSET] = lambda message, *_: dms.append(message)
        venue.discord.faults = [Fault(200, f"/channels/{stalled.channel_id}/", stall=10 * PATIENCE)]
        await venue.start()
        await other.play(3)
        await until(lambda: len({each for each in dms if each.components}) == 4, "the hands")
        assert stalled.board is None


@pytest.mark.long
async def test_old_messages_and_an_archived_thread_are_played_on(tmp_path, games):
    async with open_venue(tmp_path, one_of_each(games)) as venue:
        ledger, discord = Ledger(venue), venue.discord
        await venue.start()
        for _ in range(4):
            await venue.play(2)
            panels = [await party.open_panel() for party in venue.parties]
            await venue.settle()
            discord.model.let_time_pass(2 * OLD_AFTER)
            discord.archived_threads = {party.channel_id for party in venue.parties}
            # A press on the board itself would bring a way to edit it.
            for party, panel in zip(venue.parties, panels, strict=True):
                await party.press(panel.reader, panel, panel.controls("move:")[0])
        await ledger.check_boards()
        assert discord.answers[400]
        assert not any(press.refused or "saved-not-shown" in press.said for press in ledger.audit())

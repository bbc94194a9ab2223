"""What `tableside run` promises the host."""

import asyncio
import signal
import sqlite3
from contextlib import closing
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.faults.scales import one_of_each
from tests.loopback import payloads
from tests.loopback.ledger import Ledger
from tests.loopback.standin import Fault
from tests.loopback.venue import open_venue
from tests.loopback.waiting import until

AUTHENTICATION_FAILED = 4004


async def refusal(venue, code=2, **settings):
    """The one line with which the bot gives up."""
    process = await venue.launch("run", **settings)
    assert await process.finish() == code, process.output
    (line,) = process.lines
    return line


async def test_it_invites_syncs_once_refuses_a_second_bot_and_stops_cleanly(tmp_path, games):
    async with open_venue(tmp_path, one_of_each(games)) as venue:
        ledger = Ledger(venue)
        await venue.start()
        await until(lambda: "Invite" in venue.bot.output, "the invite link")
        link = next(line for line in venue.bot.lines if "Invite" in line).split()[-1]
        assert parse_qs(urlsplit(link).query) == {
            "client_id": [str(payloads.APPLICATION_ID)],
            "scope": ["bot applications.commands"],
            "permissions": [str(payloads.PERMISSIONS)],
        }
        (commands,) = venue.discord.synced
        assert {"yak", "table", "help"} <= set(commands)

        assert "Another Tableside is already using" in await refusal(venue)

        await venue.settle()
        venue.stop_watching()
        presses = [await party.send(*party.choose()) for party in venue.parties]
        await until(lambda: all(press.interaction.acknowledged_at for press in presses), "acknowledgements")
        assert await venue.stop() == 0
        assert all(press.confirmed for press in presses), "presses under way are finished"
        assert "WARNING" not in venue.bot.output
        assert not venue.path.with_name(f"{venue.path.name}-wal").exists()

        await venue.start()
        await ledger.check_boards()
        ledger.audit()
        assert len(venue.discord.synced) == 1
        assert await venue.stop(signal.SIGINT) == 0


@pytest.mark.long
async def test_changed_commands_are_synced_again(tmp_path):
    async with open_venue(tmp_path) as venue:
        await venue.start()
        await venue.stop()
        with closing(sqlite3.connect(venue.path)) as db, db:
            db.execute("UPDATE facts SET value = 'of an earlier version' WHERE name = 'commands'")
        await venue.start()
        assert len(venue.discord.synced) == 2


async def test_a_missing_token_a_refused_one_and_an_unwritable_database(tmp_path):
    # Under a file, where not even root can write.
    (tmp_path / "file").touch()
    nowhere = str(tmp_path / "file" / "tableside.db")
    async with open_venue(tmp_path) as venue:
        missing, refused, unwritable = await asyncio.gather(
            refusal(venue, DISCORD_TOKEN=""),
            refusal(venue, DISCORD_TOKEN="not.the.token"),
            refusal(venue, TABLESIDE_DATABASE=nowhere),
        )
    assert "No DISCORD_TOKEN" in missing
    assert "refused DISCORD_TOKEN" in refused
    assert "not.the.token" not in refused
    assert f"Cannot use the database {nowhere}" in unwritable


@pytest.mark.long
async def test_discord_being_down_at_the_start_is_one_line(tmp_path):
    async with open_venue(tmp_path) as venue:
        venue.discord.faults = [Fault(503)]
        assert "Cannot reach Discord" in await refusal(venue, code=1)


@pytest.mark.long
async def test_a_token_that_is_reset_while_the_bot_runs(tmp_path):
    async with open_venue(tmp_path) as venue:
        await venue.start()
        await venue.discord.gateway.close_with(AUTHENTICATION_FAILED)
        assert await venue.bot.finish() == 2
        assert "refused DISCORD_TOKEN" in venue.bot.lines[-1]

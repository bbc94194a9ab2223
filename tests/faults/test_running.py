"""What `tableside run` promises the host."""

import asyncio
import json
import signal
import sqlite3
from contextlib import closing
from urllib.parse import parse_qs, urlsplit

import pytest

from games.registry import house_text
from tests.faults.scales import one_of_each
from tests.loopback import payloads
from tests.loopback.ledger import Ledger
from tests.loopback.standin import Fault
from tests.loopback.venue import open_venue
from tests.loopback.waiting import until

UNKNOWN_ERROR, AUTHENTICATION_FAILED = 4000, 4004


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


async def status(venue, wanted):
    """Asks until the status is as wanted, since the bot tells it only now and then."""
    async with asyncio.timeout(60):
        while True:
            process = await venue.launch("status", "--json")
            code, found = await process.finish(), json.loads(process.output)
            assert code == (not found["well"])
            if wanted(found):
                return found


@pytest.mark.long
async def test_the_summary_and_the_status_of_a_real_bot(tmp_path, games):
    async with open_venue(tmp_path, one_of_each(games[:1])) as venue:
        (tmp_path / "components" / games[0]).mkdir(parents=True)
        (tmp_path / "components" / games[0] / "mine.toml").write_text(house_text(games[0]), encoding="utf-8")
        (tmp_path / "components" / "stray.toml").touch()
        await venue.start()
        await until(lambda: "Sets:" in venue.bot.output, "the summary")
        for said in (str(venue.path), "Servers:     0", "Open tables: 1", f"house sets, {games[0]}/mine"):
            assert said in venue.bot.output
        await venue.play(3)
        found = await status(venue, lambda found: found["presses"] and found["presses"]["count"] >= 3)
        assert (found["well"], found["connected"], found["open_tables"]) == (True, True, 1)
        assert found["presses"]["median_ms"] >= 100, "no press is quicker than a request"
        assert "stray.toml" in found["errors"][0]["text"]

        await venue.discord.gateway.close_with(UNKNOWN_ERROR)
        found = await status(venue, lambda found: not found["well"])
        assert found["problems"] == ["The bot is not connected to Discord."]
        await venue.stop(signal.SIGKILL)
        assert (await status(venue, bool))["problems"] == ["The bot is not running."]


@pytest.mark.long
async def test_a_full_stdout_stops_no_game_and_is_not_blamed_on_discord(tmp_path, games):
    async with open_venue(tmp_path, one_of_each(games[:1])) as venue:
        venue.bot = await venue.launch("run", module="tests.loopback.full_stdout")
        await venue.bot.connect(venue.discord)
        await venue.play(1)
        for command in ("status", "doctor"):
            process = await venue.launch(command, module="tests.loopback.full_stdout")
            assert await process.finish() == 2
            assert process.output == "tableside: cannot write the output: No space left on device."
        assert await venue.stop() == 0
        assert venue.bot.output.count("Cannot write the output: No space left") == 1

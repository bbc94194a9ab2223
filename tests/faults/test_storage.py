"""A full disk, a locked database, and backups, all under a running bot."""

import asyncio
import random
import resource
import signal
import sqlite3
from contextlib import closing, contextmanager

from tests.faults.scales import few_and_full, one_of_each
from tests.loopback.ledger import Ledger
from tests.loopback.process import DATABASE
from tests.loopback.venue import open_venue

NO_LIMIT = resource.RLIM_INFINITY
# While nothing can be written, no table is ever marked as delivered.
SHORT_PAUSE = 0.2


async def play_until_told(party, key):
    for _ in range(60):
        press = await party.step(SHORT_PAUSE)
        if press is None or key in press.said:
            return
    raise AssertionError(f"nobody was told {key}")


async def recover(venue, ledger):
    """Nothing that was refused is stored, and the same people play on."""
    ledger.audit()
    before = ledger.confirmed
    await venue.play(3, SHORT_PAUSE)
    await ledger.check_boards()
    ledger.audit()
    assert ledger.confirmed > before


@contextmanager
def full_disk(venue, rng):
    """With the journal emptied, a limit on the size of files cuts some transaction off halfway."""
    with closing(sqlite3.connect(venue.path, timeout=30)) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    resource.prlimit(venue.bot.pid, resource.RLIMIT_FSIZE, (rng.randrange(40_000, 200_000), NO_LIMIT))
    yield "not-saved"
    resource.prlimit(venue.bot.pid, resource.RLIMIT_FSIZE, (NO_LIMIT, NO_LIMIT))


@contextmanager
def locked_database(venue, rng):
    with closing(sqlite3.connect(venue.path, timeout=30)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        yield "not-saved-busy"


@few_and_full("times", 1, 10)
async def test_a_full_disk_and_a_locked_database(tmp_path, games, times):
    rng = random.Random(0)
    async with open_venue(tmp_path, one_of_each(games, progress=0.1)) as venue:
        ledger = Ledger(venue)
        await venue.start()
        await venue.settle()
        for trouble in [full_disk, locked_database] * times:
            # The trouble begins while these are still being delivered.
            await venue.play(1)
            with trouble(venue, rng) as told:
                await asyncio.gather(*(play_until_told(party, told) for party in venue.parties))
            await recover(venue, ledger)


@few_and_full("backups", 1, 10)
async def test_a_backup_taken_during_play_is_restored_and_plays_on(tmp_path, games, backups):
    async with open_venue(tmp_path, one_of_each(games, progress=0.1)) as venue:
        ledger = Ledger(venue)
        await venue.start()
        await venue.play(2)
        for number in range(backups):
            logs_before = ledger.logs()
            backup = await venue.launch("backup", f"{number}.backup")
            for _ in range(200):
                if backup.running:
                    await venue.play(1)
            assert await backup.finish() == 0, backup.output
        await ledger.check_boards()
        assert all(press.confirmed for press in ledger.audit()), "play was not disturbed"
        await venue.play(4)
        logs_after = ledger.logs()
        await venue.stop(signal.SIGKILL)

        for file in tmp_path.glob(f"{DATABASE}*"):
            file.unlink()
        (tmp_path / f"{backups - 1}.backup").rename(venue.path)
        restored = Ledger(venue)
        for before, kept, after in zip(logs_before, restored.logs(), logs_after, strict=True):
            assert len(before) <= len(kept)
            assert kept == after[: len(kept)]
        assert restored.logs() != logs_after
        # The channels still show the later game, so the bot must post each board again.
        for party in venue.parties:
            party.forget()
        await venue.start()
        await restored.check_boards()
        await recover(venue, restored)

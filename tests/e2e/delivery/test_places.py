"""Boards, channels and servers that vanish, threads of other kinds, and what is left on the disk."""

import sqlite3
from contextlib import closing

import pytest

from tests.e2e.long_tables.helpers import DAY, HOUR, Ears, down_for, mover_and_rest, over, said, sit, skip_to
from tests.support.harness import open_harness


def on_disk(folder):
    return b"".join(file.read_bytes() for file in folder.glob("tableside.db*"))


async def open_tables(harness, member):
    return await harness.bot.services.tables.tables_of(member.id)


async def test_a_deleted_lobby_or_board_is_posted_again_without_a_ping(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben = harness.people[:2]
        await harness.slash(ada, "yak new", player2=ben, display="text")
        for control in ("join", "start", "move"):
            gone = harness.board()
            await harness.delete(gone)
            assert (harness.board().pinged, harness.board().silent) == (set(), True)
            assert str(harness.board().id) in await said(harness, ada, "games")
            await harness.press(ben, harness.board(), control)


async def test_a_board_deleted_while_the_bot_was_away_is_never_linked_to(tmp_path):
    async with open_harness(tmp_path) as harness:
        mover, _ = await mover_and_rest(harness, await sit(harness))
        for find_out in (lambda: harness.advance(13 * HOUR), lambda: harness.slash(mover, "yak new")):
            gone, newest = harness.board(), max(m.id for m in (*harness.public(), *harness.private(mover)))
            await harness.restart(meanwhile=lambda gone=gone: harness.delete_unheard(gone))
            await harness.slash(mover, "games")
            await find_out()
            assert harness.board().controls("move")
            fresh = [m for m in (*harness.public(), *harness.private(mover)) if m.id > newest]
            assert not any(str(gone.id) in message.text for message in (*fresh, *harness.dms(mover)))


@pytest.mark.parametrize("in_thread", [False, True])
async def test_a_deleted_channel_closes_its_table_after_a_day(tmp_path, in_thread):
    async with open_harness(tmp_path) as harness:
        ada = harness.people[0]
        place = await harness.open_thread(ada) if in_thread else harness.guild.create_text_channel("brief")
        await sit(harness, channel=place)
        await harness.delete_channel(place)
        await down_for(harness, 23 * HOUR)
        assert await open_tables(harness, ada)
        await harness.advance(2 * HOUR)
        assert await open_tables(harness, ada) == []
        assert "channel is gone" in harness.dms(ada)[-1].text
        before = len(harness.requests)
        await harness.advance(5 * HOUR)
        assert len(harness.requests) == before


@pytest.mark.parametrize("heard", [True, False])
async def test_a_servers_data_goes_thirty_days_after_the_bot_has_left(tmp_path, heard):
    async with open_harness(tmp_path) as harness:
        guild = harness.env.create_guild()
        channel = guild.create_text_channel("elsewhere")
        strangers = [harness.add_member(name, guild=guild) for name in ("Quillon", "Zenobia")]
        await sit(harness, channel=channel, members=strangers)
        await skip_to(harness, over, channel=channel)
        await sit(harness, channel=channel, members=strangers)
        await sit(harness, "settlement")
        await skip_to(harness, over)
        if heard:
            await harness.remove_bot(guild)
        else:
            await harness.restart(meanwhile=lambda: harness.remove_bot_unheard(guild))
            await harness.advance(60)
        await down_for(harness, 29 * DAY)
        await harness.advance(60)
        assert await open_tables(harness, strangers[0]) == []
        assert b"Zenobia" in on_disk(tmp_path)
        await down_for(harness, 2 * DAY)
        assert not any(trace in on_disk(tmp_path) for trace in (b"Zenobia", str(guild.id).encode()))
        assert guild.id.to_bytes(8, "big") not in on_disk(tmp_path)
        assert "1" in await said(harness, harness.people[0], "stats")
        assert await harness.slash(harness.people[0], "table export")


async def test_a_private_thread_without_the_bot_says_once_what_is_needed(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben = harness.people[:2]
        thread = await harness.open_thread(ada, private=True)
        harness.refuse("*", f"/channels/{thread.id}/*", 403, 50001)
        await harness.start("yak", 2, channel=thread, display="text")
        await harness.play(until=lambda loaded: loaded.table.turns > 3, channel=thread)
        told = [m.text for member in (ada, ben) for m in harness.private(member, thread)]
        assert sum("Mention me" in text for text in told) == 1
        assert not any("could not update" in text for text in told)


@pytest.mark.parametrize("announcements", [False, True])
@pytest.mark.parametrize("together", [False, True])
async def test_a_double_press_opens_one_thread(tmp_path, announcements, together):
    async with open_harness(tmp_path) as harness:
        channel = harness.guild.create_news_channel("news") if announcements else harness.channel
        await sit(harness, channel=channel)
        cy = harness.people[2]
        (offer,) = await harness.slash(cy, "yak new", channel)
        press = (cy, offer, offer.control("thread"))
        for presses in [[press, press]] if together else [[press], [press]]:
            await harness.at_once(presses)
        (thread,) = channel.threads
        assert harness.board(thread).controls("join")
        made = next(r for r in harness.requests if r.path.endswith("/threads"))
        assert made.json["type"] == (10 if announcements else 11)


async def test_a_double_press_adds_one_computer_and_opens_one_picture(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada = harness.people[0]
        await harness.slash(ada, "yak new", display="text")
        add = (harness.board().control("seat")[0], "add:easy")
        for _ in range(2):
            await harness.press(ada, harness.board(), add)
        assert len((await harness.loaded()).table.seats) == 2
        before = len(harness.private(ada))
        await harness.at_once([(ada, harness.board(), harness.board().control("rules"))] * 2)
        assert len(harness.private(ada)) == before + 1


async def test_being_forgotten_leaves_nothing_in_the_journal_once_a_reader_has_let_go(tmp_path):
    async with open_harness(tmp_path) as harness:
        zenobia = harness.add_member("Zenobia")
        await sit(harness, members=[zenobia, *harness.people[:2]])
        traces = (b"Zenobia", str(zenobia.id).encode(), str(zenobia.user.dm_channel.id).encode())
        with closing(sqlite3.connect(tmp_path / "tableside.db")) as reader:
            reader.execute("BEGIN").execute("SELECT count(*) FROM tables").fetchall()
            (warning,) = await harness.slash(zenobia, "forget-me")
            await harness.press(zenobia, warning, warning.controls()[0])
            assert b"Zenobia" in on_disk(tmp_path), "the reader was meant to keep the journal"
        await harness.advance(30)
        assert not any(trace in on_disk(tmp_path) for trace in traces)
        assert Ears(harness).alerts() == []

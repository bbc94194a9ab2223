from collections import Counter
from itertools import combinations

import discord
import pytest

from bot.leagues.scoring import points_for
from bot.tables.results import final_places
from bot.ui.delivery.league_runner import THREAD_SECONDS, THREADS_AT_ONCE
from tests.e2e.leagues.helpers import (
    begin,
    correct,
    killed_after,
    play_out,
    points,
    posted,
    seated,
    sign_up,
    stored,
    table_count,
    threads,
)
from tests.e2e.long_tables.helpers import DAY, MINUTE, confirmed, down_for, said, skip_to
from tests.support.harness import open_harness
from tests.support.playing import GAMES

long = pytest.mark.long


async def test_a_league_runs_from_sign_up_to_a_winner(tmp_path):
    async with open_harness(tmp_path) as harness:
        await begin(harness, 3, size=2, rounds=2, name="Winter *Cup*")
        for number in (1, 2):
            assert f"Round {number} of 2" in posted(harness).text
            (thread,) = await threads(harness)
            loser, winner = await seated(harness, thread)
            (call,) = (each for each in harness.public() if each.id == thread.id)
            assert call.pinged == {loser.id, winner.id}
            assert rf"Winter \*Cup\*** · Round {number}, table 1" in call.text
            await confirmed(harness, loser, "table resign", thread)
            assert (await harness.loaded(thread)).table.status == "finished"
        assert "Final standings" in posted(harness).text
        assert sum((await points(harness)).values()) == 4 * 12
        assert "☕ bye · 🏳️ gave up" in posted(harness).text


@long
async def test_thirteen_play_four_rounds_with_a_withdrawal_a_no_show_and_kills(tmp_path):
    async with open_harness(tmp_path) as harness:
        organiser = await sign_up(harness, 13, size=3, rounds=4, pace="live")
        earned, met, kills, played = Counter(), Counter(), 0, 0

        async def with_a_kill(steps, action):
            nonlocal kills
            with killed_after(harness, steps) as dead:
                result = await action
            kills += len(dead)
            await harness.restart()
            await harness.advance(2)
            return result

        await with_a_kill(8, confirmed(harness, organiser, "league start"))
        leaver = absent = None
        for number, steps in enumerate((11, 1, 9, 4), start=1):
            tables = await threads(harness)
            assert f"Round {number} of 4" in posted(harness).text
            league = await stored(harness)
            for thread, pairing in zip(tables, league.rounds[-1], strict=True):
                members = await seated(harness, thread)
                assert [member.id for member in members] == [
                    league.holder(p).user_id for p in pairing.players
                ]
                assert leaver not in members and absent not in members
                met.update(combinations(sorted(member.id for member in members), 2))
            played += len(tables)
            if number == 1:
                leaver = (await seated(harness, tables[0]))[0]
                await confirmed(harness, leaver, "league leave", tables[0])
            for seed, thread in enumerate(tables[1:]):
                await play_out(harness, thread, seed)
            if number == 2:
                await skip_to(harness, lambda loaded: len(loaded.waiting) == 1, channel=tables[0])
                (absent,) = await harness.up(tables[0])
                await harness.advance(16 * MINUTE)
                assert (await harness.loaded(tables[0])).table.seat_of(absent.id) is None
            await harness.advance(THREAD_SECONDS)
            await with_a_kill(steps, play_out(harness, tables[0]))
            for thread in tables:
                loaded = await harness.loaded(thread)
                seats = loaded.table.seats
                places = [
                    None if seat.forfeit else at for seat, at in zip(seats, final_places(loaded), strict=True)
                ]
                for seat, won in zip(seats, points_for(places), strict=True):
                    earned[loaded.table.people[seat.starter].name] += won
        message = posted(harness)
        assert kills == 5
        assert "Final standings" in message.text and "wins the league" in message.text
        assert (
            f"{leaver.name} has withdrawn" in message.text
            and f"{absent.name} ran out of time" in message.text
        )
        assert await points(harness) == earned
        assert all(
            f"{name}{' 🚪' * (name in (leaver.name, absent.name))}: {n} (" in message.text
            for name, n in earned.items()
        )
        assert await table_count(harness) == len(harness.channel.threads) == played == 5 + 4 + 4 + 4
        assert max(met.values()) == 1


@long
async def test_a_kill_after_any_step_opens_no_table_or_thread_twice(tmp_path):
    for steps in range(1, 100):
        (folder := tmp_path / str(steps)).mkdir()
        async with open_harness(folder) as harness:
            await begin(harness, 2, size=2, rounds=2)
            (thread,) = await threads(harness)
            with killed_after(harness, steps) as dead:
                await confirmed(harness, harness.people[0], "table resign", thread)
            await down_for(harness, 2 * MINUTE)
            await harness.advance(35)
            (second,) = await threads(harness)
            assert harness.board(second).controls("look")
            assert await table_count(harness) == len(harness.channel.threads) == 2
            assert await points(harness) == {"Ben": 12, "Ada": 0}
            assert any("Round 2 of 2" in each.text for each in harness.public())
            # simcord ignores nonces. Discord would have made three standings and two calls of these.
            path = f"/channels/{harness.channel.id}/messages"
            assert (
                len({r.json["nonce"] for r in harness.requests if (r.method, r.path) == ("POST", path)}) == 5
            )
        if not dead:
            break
    assert 10 < steps < 99


@long
async def test_threads_open_a_few_at_a_time(tmp_path):
    async with open_harness(tmp_path) as harness:
        await begin(harness, 18, size=2)
        for opened in (THREADS_AT_ONCE, 2 * THREADS_AT_ONCE):
            await harness.advance(THREAD_SECONDS - 3)
            assert len(harness.channel.threads) == opened
            await harness.advance(3)
        assert len(harness.channel.threads) == 9
        last = harness.people[17]
        (own,) = await harness.slash(last, "league standings")
        assert "Page 1 of 2" in str(own.controls()) and last.name in own.text and "Your table: <#" in own.text


@long
@pytest.mark.parametrize("game", GAMES)
async def test_everyone_starts_once(tmp_path, game):
    async with open_harness(tmp_path) as harness:
        await begin(harness, 3, game, size=3, rounds=3, pairing="everyone")
        starters = []
        for _ in range(3):
            (thread,) = await threads(harness)
            members = await seated(harness, thread)
            starters.append(members[0].name)
            for member in members[:2]:
                await confirmed(harness, member, "table resign", thread)
        assert sorted(starters) == ["Ada", "Ben", "Cy"]


@long
async def test_without_threads_the_tables_take_turns_in_the_channel(tmp_path):
    async with open_harness(tmp_path) as harness:
        overwrite = {harness.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
        room = harness.guild.create_text_channel("plain", overwrites=overwrite)
        await harness.slash(harness.people[4], "yak new", room)
        organiser = await begin(harness, 4, size=2, rounds=1, channel=room)
        assert "when the other game in its channel is over" in posted(harness, room).text
        await harness.press(harness.people[4], harness.board(room), "leave")
        assert "other game" not in posted(harness, room).text
        first = await seated(harness, room)
        await play_out(harness, room)
        assert not set(first) & set(await seated(harness, room))
        await correct(harness, organiser, "table 2", channel=room)
        assert "Final standings" in posted(harness, room).text


@long
async def test_a_lost_permission_is_shown_and_tried_again(tmp_path):
    async with open_harness(tmp_path) as harness:
        harness.refuse("POST", "/channels/*/messages/*/threads", 403, 50013)
        await begin(harness, 2)
        assert "Create Public Threads" in posted(harness).text
        harness.stop_refusing()
        await harness.advance(MINUTE + 5)
        assert len(await threads(harness)) == 1
        assert "Create Public Threads" not in posted(harness).text


@long
async def test_a_thread_whose_answer_was_lost_is_used(tmp_path):
    async with open_harness(tmp_path) as harness:
        harness.refuse("POST", "/channels/*/messages/*/threads", 400, 160004)
        await begin(harness, 2)
        (pairing,) = (await stored(harness)).rounds[0]
        assert (await harness.bot.services.tables.read(pairing.table_id)).table.channel_id == pairing.call_id


@long
async def test_a_table_where_nobody_turns_up_does_not_hold_up_the_round(tmp_path):
    async with open_harness(tmp_path) as harness:
        await begin(harness, 4, "bitoku", ("display:text", "rated:off"), size=2, rounds=2, pace="live")
        empty, other = await threads(harness)
        absent = await seated(harness, empty)
        await play_out(harness, other)
        await harness.advance(16 * MINUTE)
        league = await stored(harness)
        assert [(await points(harness))[member.name] for member in absent] == [0, 0]
        assert len(league.rounds) == 2 and len(league.active) == 2
        assert "last round has been paired" in await said(harness, absent[0], "league join")


@long
async def test_a_deleted_message_returns_and_a_deleted_channel_ends_the_league(tmp_path):
    async with open_harness(tmp_path) as harness:
        await sign_up(harness, 2)
        await harness.delete(posted(harness))
        assert "Ada, Ben" in posted(harness).text
        await harness.delete_channel(harness.channel)
        assert not (await stored(harness)).is_open


@long
async def test_somebody_who_withdraws_before_their_table_opens_gives_their_opponent_a_bye(tmp_path):
    async with open_harness(tmp_path) as harness:
        await begin(harness, 10, size=2)
        league = await stored(harness)
        leaver, other = (league.holder(player).name for player in league.rounds[0][-1].players)
        await confirmed(harness, next(each for each in harness.people if each.name == leaver), "league leave")
        assert len(await threads(harness)) == await table_count(harness) == 4
        assert f"1. {other}: 12 (☕)" in posted(harness).text


@long
async def test_a_game_that_nobody_touches_is_shared_and_a_server_that_is_left_takes_its_league(tmp_path):
    async with open_harness(tmp_path) as harness:
        await begin(harness, 2, rounds=1)
        (thread,) = await threads(harness)
        await down_for(harness, 31 * DAY)
        await harness.advance(MINUTE)
        assert (await harness.loaded(thread)).table.status == "ended"
        assert "Ada and Ben share first place" in posted(harness).text
        await harness.remove_bot(harness.guild)
        await down_for(harness, 31 * DAY)
        for name in ("leagues", "league_members"):
            assert not await harness.bot.store.read(lambda db, name=name: db.run(f"SELECT 1 FROM {name}"))

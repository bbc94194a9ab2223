"""Running a league through the real bot, and killing the bot in the middle of its work."""

import asyncio
from contextlib import contextmanager
from unittest.mock import patch

import discord

from bot.storage.store import Store
from bot.ui.delivery.league_runner import THREAD_SECONDS
from tests.e2e.long_tables.helpers import confirmed, over, skip_to


async def sign_up(harness, count, game="yak", settings=("display:text",), channel=None, **options):
    """Returns the organiser, who does not play."""
    while len(harness.people) < count:
        harness.people.append(harness.add_member(f"Player {len(harness.people) + 1}"))
    organiser = harness.add_member("Olga", permissions=discord.Permissions(manage_guild=True))
    await harness.slash(organiser, "league new", channel, game=game, **options)
    for value in settings:
        message = posted(harness, channel)
        await harness.press(organiser, message, next(c for c in message.controls("league") if c[1] == value))
    for member in harness.people[:count]:
        await harness.slash(member, "league join", channel)
    return organiser


async def begin(harness, count, *arguments, channel=None, **options):
    organiser = await sign_up(harness, count, *arguments, channel=channel, **options)
    await confirmed(harness, organiser, "league start", channel)
    return organiser


def posted(harness, channel=None):
    """The league's message, of which there is only ever one."""
    (message,) = (each for each in harness.public(channel) if each.text.startswith("## 🏆"))
    return message


async def stored(harness, channel=None):
    leagues = harness.bot.services.leagues
    return (await leagues.read(await leagues.in_channel((channel or harness.channel).id))).league


async def threads(harness):
    """Those of the current round, once the rate limit has let them all open."""
    while not all(each.table_id or each.is_settled for each in (await stored(harness)).rounds[-1]):
        assert not (await stored(harness)).trouble
        await harness.advance(THREAD_SECONDS + 1)
    by_id = {thread.id: thread for thread in harness.channel.threads}
    return [by_id[each.call_id] for each in (await stored(harness)).rounds[-1] if each.table_id]


async def seated(harness, channel):
    """In turn order."""
    loaded, members = await harness.loaded(channel), {member.id: member for member in harness.people}
    return [members[loaded.table.user_at(seat)] for seat in loaded.match.game.turn_order(loaded.match.state)]


async def play_out(harness, channel, seed=0):
    return await skip_to(harness, over, channel=channel, seed=seed)


async def points(harness, channel=None):
    league = await stored(harness, channel)
    return {league.holder(each.player).name: each.points for each in league.standings()}


async def table_count(harness):
    return await harness.bot.store.read(lambda db: db.value("SELECT count(*) FROM tables"))


async def correct(harness, organiser, table, choices=(), button="Save", channel=None):
    (editor,) = await harness.slash(organiser, "league correct", channel, table=table)
    for label in (*choices, button):
        answers = await harness.press(organiser, editor, editor.control("league", label))
    return answers[0].text if answers else editor.text


@contextmanager
def killed_after(harness, steps):
    """The league's work stops dead after that many commits and requests, and nothing of it is tidied up.

    Yields a list that has an entry once that has happened. The bot must then be restarted.
    """
    runner, done, dead = harness.bot.services.league_runner, [], []

    def counting(original):
        async def step(*arguments, **named):
            result = await original(*arguments, **named)
            if asyncio.current_task() in runner._tasks.values():
                done.append(original)
                if len(done) >= steps:
                    dead.append(runner)
                    runner._closed = True
                    raise asyncio.CancelledError
            return result

        return step

    with (
        patch.object(Store, "write", counting(Store.write)),
        patch.object(harness.bot.http, "request", counting(harness.bot.http.request)),
    ):
        yield dead

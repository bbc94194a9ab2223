"""Short cuts to late positions, and a record of who was alerted."""

import json
import random
from contextlib import asynccontextmanager
from typing import NamedTuple

import discord
import pytest

from bot.tables import lobby, play
from bot.tables.model import Actor
from bot.tables.turns import apply_option, begin_turn
from bot.ui.controls import control_id
from bot.ui.delivery.sync import SyncRequest
from tests.support.playing import GAMES

MINUTE, HOUR, DAY = 60, 3600, 86400
YAK_AND_LONG = [game if game == "yak" else pytest.param(game, marks=pytest.mark.long) for game in GAMES]


def now(harness):
    return harness.bot.services.tables.clock()


def manager(harness, guild=None):
    return harness.add_member("Mod", guild=guild, permissions=discord.Permissions(manage_channels=True))


@asynccontextmanager
async def changing(harness, channel=None):
    """Alters the channel's table as the bot itself would, so that the timers it sets run on virtual time."""
    services, table_id = harness.bot.services, (await harness.loaded(channel)).id
    with harness.as_bot():
        async with services.tables.change(table_id) as loaded:
            yield loaded
        await services.publish(loaded, SyncRequest())
    await harness.env.settle()


async def sit(harness, game="yak", humans=2, computers=(), *, channel=None, members=None, **options):
    """A started table in text display, without the presses of a lobby. Seats follow `members`."""
    channel, tables = channel or harness.channel, harness.bot.services.tables
    guild_id = harness.guild_id_of(channel)
    members = members or harness.people[:humans]
    host, *guests = (Actor(member.id, member.name, "en", guild_id, channel.id) for member in members)
    with harness.as_bot():
        await tables.open(host, lobby.Invitation(game, {"display": "text"} | options))
    async with changing(harness, channel) as loaded:
        for guest in guests:
            lobby.join(loaded, guest)
        for level in computers:
            lobby.add_computer(loaded, host, level)
        tables.start(loaded, host)
    return members


def over(loaded):
    return loaded.match.over


def one_is_up(loaded):
    return not loaded.match.game.simultaneous(loaded.match.state)


def mid_turn(loaded):
    return loaded.table.undo_depth > 0


async def skip_to(harness, until, *, channel=None, seed=0):
    """Random moves for every seat, in one commit."""
    rng = random.Random(seed)
    async with changing(harness, channel) as loaded:
        while not until(loaded):
            seat = loaded.waiting[0]
            option = rng.choice(loaded.match.options(seat))
            apply_option(loaded, seat, option, by_hand=True)
            play.follow_plans(loaded)
        loaded.table.last_presser = None
    return loaded


async def put_on_table(harness, match):
    """The table's game jumps to a position that was found elsewhere."""
    async with changing(harness) as loaded:
        loaded.started = match.fork()
        begin_turn(loaded)


async def mover_and_rest(harness, members):
    """Skips to a turn of one player. Returns them, and then the others."""
    await skip_to(harness, one_is_up)
    (mover,) = await harness.up()
    return mover, *(member for member in members if member is not mover)


async def down_for(harness, seconds):
    """The bot is off while the time passes."""
    await harness.env.settle()
    await harness.bot.wind_down()
    await harness.env.advance_time(seconds)
    await harness.restart()


async def said(harness, member, command, channel=None, **options):
    return "\n".join(answer.text for answer in await harness.slash(member, command, channel, **options))


async def confirmed(harness, member, command, channel=None, **options):
    """A command that asks first. Returns what the question has turned into."""
    return (await harness.confirm(member, await harness.slash(member, command, channel, **options))).text


async def panel(harness, member, channel=None):
    return (await harness.slash(member, "table hand", channel))[-1]


async def log(harness, member=None, channel=None):
    """The log's last page, as a spectator reads it unless a member is named."""
    return await said(harness, member or harness.people[4], "table log", channel)


async def answer(harness, member, label, channel=None):
    """Press Agree or Decline on the table message."""
    board = harness.board(channel)
    return await harness.press(member, board, board.control("vote", label))


async def exported(harness, member):
    (message,) = await harness.slash(member, "table export")
    return json.loads(harness.upload(message))


async def begin_a_turn(harness):
    """Presses a move that can be undone, and returns who pressed it."""

    def can_be_undone(loaded):
        return one_is_up(loaded) and not loaded.table.undo_depth and undoable(loaded)

    def undoable(loaded):
        seat, match = loaded.waiting[0], loaded.match
        return match.fork().apply(seat, match.options(seat)[0], hold_turn=True).undoable

    loaded = await skip_to(harness, can_be_undone)
    (mover,) = await harness.up()
    # The board may show the options in another order.
    first = control_id("move", loaded.id, loaded.table.seats[loaded.waiting[0]].token, 0)
    await harness.press(mover, harness.board(), (first, None))
    return mover


class Alert(NamedTuple):
    name: str
    where: str
    message: object


class Ears:
    """Whatever makes a phone ring: a ping in the channel, or a DM that is not silent."""

    def __init__(self, harness, channel=None):
        self._harness, self._channel, self._known = harness, channel, set()
        self.alerts()

    def alerts(self):
        """Those since the last call."""
        harness, found = self._harness, []
        for member in harness.people:
            found += [
                Alert(member.name, "channel", m)
                for m in harness.public(self._channel)
                if member.id in m.pinged
            ]
            found += [Alert(member.name, "dm", m) for m in harness.dms(member) if not m.stored.is_ephemeral]
        fresh = [each for each in found if each.message.id not in self._known and not each.message.silent]
        self._known |= {each.message.id for each in found}
        return fresh

    def names(self):
        return [alert.name for alert in self.alerts()]

    async def during(self, seconds):
        await self._harness.advance(seconds)
        return self.names()

    async def next_after(self, seconds):
        """Nothing until just before that time, and what has come just after it."""
        assert await self.during(seconds - 10) == []
        await self._harness.advance(20)
        return self.alerts()

"""Short cuts to late positions, and a record of who was alerted."""

import random
from contextlib import asynccontextmanager
from typing import NamedTuple

import discord
import pytest

from bot.tables import lobby, play
from bot.tables.model import Actor
from bot.ui.delivery.courier import Errand
from tests.support.playing import GAMES

MINUTE, HOUR, DAY = 60, 3600, 86400
YAK_AND_LONG = [game if game == "yak" else pytest.param(game, marks=pytest.mark.long) for game in GAMES]


def now(club):
    return club.bot.desk.tables.clock()


def manager(club, guild=None):
    return club.add_member("Mod", guild=guild, permissions=discord.Permissions(manage_channels=True))


@asynccontextmanager
async def changing(club, channel=None):
    """Alters the channel's table as the bot itself would, so that the timers it sets run on virtual time."""
    desk, table_id = club.bot.desk, (await club.sitting(channel)).id
    with club.env._bot_scope():
        async with desk.tables.change(table_id) as sitting:
            yield sitting
        await desk.publish(sitting, Errand())
    await club.env.settle()


async def sit(club, game="yak", humans=2, computers=(), *, channel=None, members=None, **options):
    """A started table in text display, without the presses of a lobby. Seats follow `members`."""
    channel, tables = channel or club.channel, club.bot.desk.tables
    guild_id = club.env.backend.get_channel(channel.id).guild_id
    members = members or club.people[:humans]
    host, *guests = (Actor(member.id, member.name, "en", guild_id, channel.id) for member in members)
    with club.env._bot_scope():
        await tables.open(host, lobby.Invitation(game, {"display": "text"} | options))
    async with changing(club, channel) as sitting:
        for guest in guests:
            lobby.join(sitting, guest)
        for level in computers:
            lobby.add_computer(sitting, host, level)
        tables.start(sitting, host)
    return members


def over(sitting):
    return sitting.match.over


def one_is_up(sitting):
    return not sitting.match.game.simultaneous(sitting.match.state)


def mid_turn(sitting):
    return sitting.table.undo_depth > 0


async def skip_to(club, until, *, channel=None, seed=0):
    """Random moves for every seat, in one commit."""
    rng = random.Random(seed)
    async with changing(club, channel) as sitting:
        while not until(sitting):
            seat = sitting.waiting[0]
            option = rng.choice(sitting.match.options(seat))
            sitting.play(seat, option, by_hand=True)
            play.follow_plans(sitting)
        sitting.table.last_presser = None
    return sitting


async def put_on_table(club, match):
    """The table's game jumps to a position that was found elsewhere."""
    async with changing(club) as sitting:
        sitting.started = match.fork()
        sitting.begin_turn()


async def mover_and_rest(club, members):
    """Skips to a turn of one player. Returns them, and then the others."""
    await skip_to(club, one_is_up)
    (mover,) = await club.up()
    return mover, *(member for member in members if member is not mover)


async def down_for(club, seconds):
    """The bot is off while the time passes."""
    await club.env.settle()
    await club.bot.wind_down()
    await club.env.advance_time(seconds)
    await club.restart()


async def said(club, member, command, channel=None, **options):
    return "\n".join(answer.text for answer in await club.slash(member, command, channel, **options))


async def panel(club, member, channel=None):
    return (await club.slash(member, "table hand", channel))[-1]


async def log(club, member=None, channel=None):
    """The log's last page, as a spectator reads it unless a member is named."""
    return await said(club, member or club.people[4], "table log", channel)


async def answer(club, member, label, channel=None):
    """Press Agree or Decline on the table message."""
    board = club.board(channel)
    return await club.press(member, board, board.control("vote", label))


class Alert(NamedTuple):
    name: str
    where: str
    message: object


class Ears:
    """Whatever makes a phone ring: a ping in the channel, or a DM that is not silent."""

    def __init__(self, club, channel=None):
        self._club, self._channel, self._known = club, channel, set()
        self.alerts()

    def alerts(self):
        """Those since the last call."""
        club, found = self._club, []
        for member in club.people:
            found += [
                Alert(member.name, "channel", m) for m in club.public(self._channel) if member.id in m.pinged
            ]
            found += [Alert(member.name, "dm", m) for m in club.dms(member) if not m.stored.is_ephemeral]
        fresh = [each for each in found if each.message.id not in self._known and not each.message.silent]
        self._known |= {each.message.id for each in found}
        return fresh

    def names(self):
        return [alert.name for alert in self.alerts()]

    async def during(self, seconds):
        await self._club.advance(seconds)
        return self.names()

    async def next_after(self, seconds):
        """Nothing until just before that time, and what has come just after it."""
        assert await self.during(seconds - 10) == []
        await self._club.advance(20)
        return self.alerts()

"""The real bot in a simulated server. This is the only test module that knows simcord."""

import itertools
import logging
import random
from contextlib import ExitStack, asynccontextmanager
from unittest.mock import patch

import discord
import simcord
from simcord import actors, interactions
from simcord.backend.models import channel as channel_model
from simcord.http import _helpers
from simcord.results import ResponseMessage

from bot.app.client import Tableside
from bot.storage.store import Store
from bot.tables.component_sets import ComponentSets
from tests.support.limits import BUTTON, GALLERY, SELECT, TEXT, check_request, walk

NAMES = ("Ada", "Ben", "Cy", "Dee", "Eve")


class Seen:
    """A message as it is on the screen now."""

    def __init__(self, stored):
        self.stored = stored
        self.id = stored.id
        self.channel_id = stored.channel_id

    @property
    def parts(self):
        return list(walk(self.stored.components))

    @property
    def text(self):
        return self.stored.content or "\n".join(
            part["content"] for part in self.parts if part["type"] == TEXT
        )

    @property
    def alt(self):
        return "\n".join(
            item["description"] for p in self.parts if p["type"] == GALLERY for item in p["items"]
        )

    @property
    def pinged(self):
        return set(self.stored.ping_user_ids)

    @property
    def silent(self):
        return bool(self.stored.flags & 1 << 12)

    def controls(self, kind=""):
        """Each way to press: (custom id, menu value or None, label)."""
        found = []
        for part in self.parts:
            usable = "custom_id" in part and not part.get("disabled")
            if usable and part["custom_id"].startswith(f"{kind}:" if kind else ""):
                if part["type"] == BUTTON:
                    found.append((part["custom_id"], None, part["label"]))
                elif part["type"] == SELECT:
                    found += [(part["custom_id"], each["value"], each["label"]) for each in part["options"]]
        return found

    def control(self, kind, label=""):
        return next(each for each in self.controls(kind) if label in each[2])


class BotHarness:
    """One server with a channel and five members. Set `locales[member.id]` to change a reader's language."""

    def __init__(self, env, make_bot, locales, errors):
        self.env = env
        self.locales = locales
        self.errors = errors
        self._make_bot = make_bot
        self._checked = 0
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.people = [self.add_member(name) for name in NAMES]

    @property
    def bot(self):
        return self.env.bot

    def add_member(self, name, *, guild=None, permissions=None):
        guild = guild or self.guild
        roles = [guild.create_role(name, permissions=permissions)] if permissions else []
        return guild.add_member(self.env.create_user(name), roles=roles)

    async def restart(self, meanwhile=None):
        await self.env.settle()
        await self.bot.wind_down()
        if meanwhile:
            with patch.object(self.env.backend, "emit"):
                meanwhile()
        await self.env.restart_bot(self._make_bot())
        await self.env.settle()

    async def advance(self, seconds):
        await self.env.advance_time(seconds)
        self.check_requests()

    def close_dms(self):
        self.env.inject_error("POST", "/users/@me/channels", status=403, code=50007, times=None)

    def refuse(self, method, path, status, code=0, times=None):
        self.env.inject_error(method, path, status=status, code=code, times=times)

    def stop_refusing(self):
        self.env.backend.faults.clear()

    @property
    def requests(self):
        return self.env.http_requests

    async def delete_channel(self, channel):
        self.env.backend.delete_channel(channel.id)
        await self.env.settle()

    async def remove_bot(self, guild):
        self.env.backend.remove_guild(guild.id)
        await self.env.settle()

    def guild_id_of(self, channel):
        return self.env.backend.get_channel(channel.id).guild_id

    def archive(self, thread):
        self.env.backend.get_channel(thread.id).thread_metadata.archived = True

    def delete_unheard(self, message):
        self.env.backend.delete_message(message.channel_id, message.id)

    def remove_bot_unheard(self, guild):
        self.env.backend.remove_guild(guild.id)

    def as_bot(self):
        """What is started inside is waited for, and runs on virtual time."""
        return self.env._bot_scope()

    def losing_pictures(self):
        """Discord takes a new message, and keeps neither its files nor the galleries that show them."""

        def without_pictures(context, channel_id, prepared):
            message, _ = prepared
            message.attachments = []
            for part in walk(message.components):
                if "components" in part:
                    part["components"] = [each for each in part["components"] if each["type"] != GALLERY]
            return commit(context, channel_id, (message, []))

        commit = _helpers.commit_bot_message
        return patch.object(_helpers, "commit_bot_message", without_pictures)

    async def open_thread(self, member, *, private=False):
        kind = discord.ChannelType.private_thread if private else discord.ChannelType.public_thread
        thread = self.env.backend.create_thread(self.channel.id, "thread", member.id, type=kind.value)
        for each in self.people:
            self.env.backend.add_thread_member(thread.id, each.id)
        await self.env.settle()
        return next(each for each in self.channel.threads if each.id == thread.id)

    def check_requests(self):
        for request in self.env.http_requests[self._checked :]:
            self._checked += 1
            check_request(request.method, request.path, request.json)

    def _messages(self, channel_id):
        return list(self.env.backend.messages.get(channel_id, {}).values())

    def public(self, channel=None):
        return [Seen(m) for m in self._messages((channel or self.channel).id) if not m.is_ephemeral]

    def board(self, channel=None):
        """The newest public message that is a lobby, a board or a final score."""
        kinds = ("join", "look")
        return next(m for m in reversed(self.public(channel)) if any(map(m.controls, kinds)))

    def private(self, member, channel=None):
        found = self._messages((channel or self.channel).id)
        return [Seen(m) for m in found if m.is_ephemeral and m.visible_to(member.id)]

    def dms(self, member):
        return [Seen(m) for m in self._messages(member.user.dm_channel.id)]

    def upload(self, message):
        return self.env.backend.cdn.get(message.stored.attachments[0]["url"])

    async def _answers(self, member, channel_id, action):
        """Run the action, and return the private messages that it added for the member."""
        before = {m.id for m in self._messages(channel_id)}
        result = await action
        assert result.acknowledged
        self.check_requests()
        added = (m for m in self._messages(channel_id) if m.id not in before)
        return [Seen(m) for m in added if m.is_ephemeral and m.visible_to(member.id)]

    async def slash(self, member, command, channel=None, **options):
        channel = channel or self.channel
        return await self._answers(member, channel.id, member.slash(channel, command, **options))

    async def slash_in_dm(self, member, command, **options):
        return await self._answers(member, member.user.dm_channel.id, member.user.slash(command, **options))

    async def send_press(self, member, message, control):
        """Any id at all, also one that the message no longer has, as a slow client can send."""
        custom_id, value, *_ = control
        data = {"custom_id": custom_id, "component_type": BUTTON if value is None else SELECT}
        in_dm = self.env.backend.get_channel(message.channel_id).guild_id is None
        return await actors._component_interaction(
            member.user if in_dm else member,
            message.stored,
            data | ({} if value is None else {"values": [value]}),
        )

    async def press(self, member, message, control):
        """`control` is one of `Seen.controls`, or the kind of the message's first such control."""
        control = message.control(control) if isinstance(control, str) else control
        return await self._answers(member, message.channel_id, self.send_press(member, message, control))

    async def confirm(self, member, answers):
        """Says yes to the question among the answers. Returns it, since it then shows the outcome."""
        (question,) = answers
        await self.press(member, question, "confirm")
        return question

    def not_waiting(self):
        """What is sent inside returns before the bot has dealt with it."""

        async def later(**_):
            pass

        return patch.object(self.env, "_settle_internal", later)

    async def at_once(self, presses):
        """Send (member, message, control) presses so that their handlers run side by side."""
        with self.not_waiting():
            results = [await self.send_press(*press) for press in presses]
        await self.env.settle()
        assert all(result.acknowledged for result in results)
        self.check_requests()

    async def chat(self, member, text):
        await member.send(self.channel, text)

    async def delete(self, message):
        self.env.backend.delete_message(message.channel_id, message.id)
        await self.env.settle()

    def handle(self, message):
        """The message as simcord's own actors take it."""
        return ResponseMessage(self.env, message.stored)

    async def loaded(self, channel=None):
        tables = self.bot.services.tables
        return await tables.read(await tables.in_channel((channel or self.channel).id))

    async def start(self, game, humans=2, computers=(), channel=None, **options):
        host, *guests = self.people[:humans]
        await self.slash(host, f"{game} new", channel, **options)
        for guest in guests:
            await self.press(guest, self.board(channel), "join")
        for level in computers:
            lobby = self.board(channel)
            await self.press(host, lobby, (lobby.control("seat")[0], f"add:{level}"))
        await self.press(host, self.board(channel), "start")

    async def up(self, channel=None):
        """The members whom the table is waiting for."""
        loaded = await self.loaded(channel)
        users = [loaded.table.user_at(seat) for seat in loaded.waiting]
        return [member for user in users for member in self.people if member.id == user]

    async def surface(self, member, channel=None):
        """Where the member finds their moves: the board, or else their panel, opened if need be."""
        board = self.board(channel)
        if board.controls("move"):
            return board
        panels = [m for m in self.private(member, channel) if m.controls("hand") and m.controls("move")]
        loaded = await self.loaded(channel)
        token = loaded.table.seats[loaded.table.seat_of(member.id)].token
        if panels and panels[-1].control("move")[0].split(":")[2] == str(token):
            return panels[-1]
        return (await self.press(member, board, "hand"))[-1]

    async def move(self, rng, channel=None, *, by_dm=False):
        """One random move by somebody who is up."""
        member = rng.choice(await self.up(channel))
        message = self.dms(member)[-1] if by_dm else await self.surface(member, channel)
        version = (await self.loaded(channel)).version
        control = rng.choice(message.controls("move"))
        answers = await self.press(member, message, control)
        if not control[0].split(":")[3].startswith("p"):
            assert (await self.loaded(channel)).version > version, [answer.text for answer in answers]

    async def play(self, until=None, seed=0, channel=None, *, by_dm=False):
        """Random moves until the game is over, or `until(loaded)` holds."""
        rng = random.Random(seed)
        while (loaded := await self.loaded(channel)).table.is_open and not (until and until(loaded)):
            await self.move(rng, channel, by_dm=by_dm)
        return loaded


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.found = []

    def emit(self, record):
        self.found.append(self.format(record))


@asynccontextmanager
async def open_harness(folder, seed=1):
    """Fails on any ERROR record that the test has not taken out of `harness.errors`."""

    def make_bot():
        return Tableside(Store(folder / "tableside.db"), ComponentSets(folder / "components"), shard_count=1)

    def localised(backend, **details):
        record, payload = plain(backend, **details)
        return record, payload | {"locale": locales.get(details["user_id"], "en-US")}

    plain, locales, errors, seeds = interactions.base_payload, {}, _Errors(), itertools.count(seed)
    with ExitStack() as stack:
        stack.enter_context(patch("bot.tables.service.fresh_seed", lambda: next(seeds)))
        stack.enter_context(patch.object(interactions, "base_payload", localised))
        # simcord does not know the threads of announcement channels.
        kinds = (*channel_model.THREAD_TYPES, discord.ChannelType.news_thread.value)
        stack.enter_context(patch.object(channel_model, "THREAD_TYPES", kinds))
        logging.getLogger().addHandler(errors)
        stack.callback(logging.getLogger().removeHandler, errors)
        async with simcord.run(make_bot(), settle_timeout=120) as env:
            try:
                harness = BotHarness(env, make_bot, locales, errors.found)
                await env.settle()
                yield harness
                harness.check_requests()
            finally:
                await env.bot.wind_down()
                assert not errors.found, "\n".join(errors.found)

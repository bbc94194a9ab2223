"""A stand-in for Discord on 127.0.0.1, over real HTTP and a websocket."""

import asyncio
import json
import random
import re
from collections import Counter
from contextlib import asynccontextmanager
from dataclasses import dataclass

from aiohttp import web

from tests.loopback import payloads
from tests.loopback.conditions import OLD_MESSAGES, REALISTIC, RateLimits, Throttled
from tests.loopback.gateway import Gateway
from tests.loopback.model import Model, Rejected
from tests.loopback.server import Server

TOKEN = "stand-in.only-good-on.loopback"
UPDATE_MESSAGE = 7
TOO_MANY_OLD_EDITS, ARCHIVED_THREAD = 30046, 50083
DM_OFFSET = 1 << 50
USUAL = REALISTIC


@dataclass
class Fault:
    """Answers every `every`-th request whose "METHOD /path" matches with an error, `times` times.

    With the status 200, it is only held up for `stall` seconds.
    """

    status: int
    pattern: str = ""
    times: int = 1
    every: int = 1
    # The request takes effect, and only its answer is lost.
    after_effect: bool = False
    is_global: bool = False
    code: int = 0
    stall: float = 0
    struck: int = 0
    _seen: int = 0

    def strikes(self, line):
        if self.struck >= self.times or not re.search(self.pattern, line):
            return False
        self._seen += 1
        hit = self._seen % self.every == 0
        self.struck += hit
        return hit


def _reply(data, status=200, headers=None):
    if data is None:
        return web.Response(status=204, headers=headers)
    # discord.py wants exactly this type, and takes a 429 without Via for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 stand-in"} | (headers or {})
    return web.Response(status=status, body=json.dumps(data).encode(), headers=headers)


async def _read(request):
    """The JSON and the first file. aiohttp's own form parser would write each picture to disk."""
    raw = await request.read()
    if request.content_type != "multipart/form-data":
        return json.loads(raw or b"{}"), b""
    boundary = raw[: raw.index(b"\r\n")]
    body, *files = [part.partition(b"\r\n\r\n")[2][:-2] for part in raw.split(boundary)[1:-1]]
    return json.loads(body), files[0] if files else b""


class StandIn:
    def __init__(self, conditions):
        self.conditions = conditions
        self._limits = RateLimits()
        self._rng = random.Random(0)
        # Editing a message in one fails, and posting reopens it.
        self.archived_threads = set()
        # By status.
        self.answers = Counter()
        self.past_overall_limit = 0
        self.commands = []
        self.model = Model()
        self.server = Server()
        self.gateway = Gateway()
        self.port = 0
        self.faults = []
        # By the first part of the path.
        self.requests = Counter()
        self.requests_by_channel = Counter()
        self.synced = []
        self.unsupported = set()

    async def press(self, interaction, guild_id, name):
        await self.gateway.dispatch("INTERACTION_CREATE", payloads.press(interaction, guild_id, name))

    async def serve(self, request):
        try:
            body, upload = await _read(request)
        except ConnectionError:
            # The bot was killed in the middle of the request.
            return _reply({}, 400)
        path = request.match_info["path"].split("/")
        self.requests[path[0]] += 1
        if path[0] == "channels":
            self.requests_by_channel[int(path[1])] += 1
        line = f"{request.method} /{'/'.join(path)}"
        fault = next((fault for fault in self.faults if fault.strikes(line)), None)
        one_way = self._rng.uniform(*self.conditions.latency) / 2
        if way_there := one_way + (fault.stall if fault else 0):
            await asyncio.sleep(way_there)
        reply = self._decide(request, path, body, upload, fault)
        self.answers[reply.status] += 1
        if one_way:
            await asyncio.sleep(one_way)
        return reply

    def _decide(self, request, path, body, upload, fault):
        headers = {}
        try:
            by_token = path[0] in ("interactions", "webhooks")
            if not by_token and request.headers.get("Authorization") != f"Bot {TOKEN}":
                raise Rejected(401, 0)
            if self.conditions.rationed:
                headers = self._limits.admit(request.method, path)
            if fault is None or fault.status == 200:
                return _reply(self._answer(request.method, path, body, upload), headers=headers)
            if fault.after_effect:
                self._answer(request.method, path, body, upload)
            if fault.status == 429:
                raise Throttled(0.1, {}, is_global=fault.is_global)
            raise Rejected(fault.status, fault.code)
        except Throttled as limit:
            self.past_overall_limit += limit.body["global"]
            return _reply(limit.body, 429, limit.headers)
        except Rejected as error:
            return _reply({"message": "Refused", "code": error.code}, error.status, headers)

    def _answer(self, method, path, body, upload):
        model = self.model
        if "components" in body:
            self.server.check(body)
        match method, *path:
            case "POST", "interactions", interaction_id, _, "callback":
                interaction = model.acknowledge(int(interaction_id))
                if body["type"] == UPDATE_MESSAGE:
                    model.edit(interaction.message.id, body["data"], upload, through=interaction)
                return {"interaction": {"id": interaction_id, "type": 3}}
            case "POST", "webhooks", _, token:
                through = model.by_token(token)
                reader = through.user_id if body.get("flags", 0) & payloads.EPHEMERAL else None
                channel_id = through.message.channel_id
                return payloads.message(model.post(channel_id, body, upload, reader=reader, through=through))
            case _, "webhooks", _, token, "messages", which:
                through = model.by_token(token)
                message_id = through.message.id if which == "@original" else int(which)
                return self._change(method, message_id, body, upload, through)
            case "POST", "channels", channel_id, "messages":
                self.archived_threads.discard(int(channel_id))
                return payloads.message(model.post(int(channel_id), body, upload))
            case _, "channels", channel_id, "messages", message_id:
                if int(channel_id) in self.archived_threads:
                    raise Rejected(400, ARCHIVED_THREAD)
                capped = method == "PATCH" and self.conditions.rationed and model.is_old(int(message_id))
                if capped and self._limits.take(("old", channel_id), OLD_MESSAGES)[0] < 0:
                    raise Rejected(400, TOO_MANY_OLD_EDITS)
                return self._change(method, int(message_id), body, upload, None)
            case "POST", "users", "@me", "channels":
                user_id = int(body["recipient_id"])
                return {"id": str(user_id + DM_OFFSET), "type": 1, "recipients": [payloads.user(user_id)]}
            case "GET", "users", "@me":
                return payloads.BOT
            case "GET", "oauth2", "applications", "@me":
                return self.server.application
            case "GET", "gateway", "bot":
                logins = {"total": 1000, "remaining": self.server.logins_left}
                return {"url": self.gateway.url, "shards": 1, "session_start_limit": logins}
            case "PUT", "applications", _, "commands":
                self.synced.append([command["name"] for command in body])
                self.commands = [payloads.command(number, each) for number, each in enumerate(body, 1)]
                return self.commands
            case "GET", "applications", _, "commands":
                return self.commands
        if (answer := self.server.answer(method, path, body)) is not None:
            return answer
        self.unsupported.add(f"{method} {path[0]}")
        raise Rejected(404, 0)

    def _change(self, method, message_id, body, upload, through):
        if method == "DELETE":
            return self.model.delete(message_id)
        return payloads.message(self.model.edit(message_id, body, upload, through=through))


@asynccontextmanager
async def open_stand_in(conditions=None):
    discord = StandIn(conditions or USUAL)
    app = web.Application(client_max_size=11 << 20)
    app.router.add_get("/gateway", discord.gateway.serve)
    app.router.add_route("*", "/api/{path:.*}", discord.serve)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        discord.port = runner.addresses[0][1]
        discord.gateway.url = f"ws://127.0.0.1:{discord.port}/gateway"
        yield discord
        assert not discord.unsupported, f"the stand-in has no answer to {discord.unsupported}"
    finally:
        await runner.cleanup()

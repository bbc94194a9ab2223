"""Discord's websocket, for one shard: identify, heartbeats, events, and resuming with a replay."""

import json
from collections import Counter, deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.loopback import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT = 0, 1, 2, 6, 7
INVALID_SESSION, HELLO, HEARTBEAT_ACK = 9, 10, 11


class Gateway:
    def __init__(self):
        self._refusal = None
        self.url = ""
        self.heard = Counter()
        self._socket = None
        self._transport = None
        self._sequence = 0
        self._backlog = deque(maxlen=500)

    @property
    def connected(self):
        return self._socket is not None

    async def dispatch(self, event, data):
        """With nobody connected, the event waits for a resume."""
        self._sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": event, "s": self._sequence, "d": data})
        self._backlog.append((self._sequence, frame))
        if self._socket is not None:
            with suppress(ConnectionError):
                await self._socket.send_str(frame)

    async def cut(self):
        """The line goes dead without a word."""
        self._socket = None
        self._transport.abort()

    async def ask_to_reconnect(self):
        socket, self._socket = self._socket, None
        await socket.send_json({"op": RECONNECT, "d": None})

    async def end_session(self):
        socket, self._socket = self._socket, None
        await socket.send_json({"op": INVALID_SESSION, "d": False})

    async def close_with(self, code):
        """For good: a client that misses the code and comes back is given it again."""
        self._refusal = code
        socket, self._socket = self._socket, None
        await socket.close(code=code)

    async def serve(self, request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        try:
            with suppress(ConnectionError):
                await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
                async for frame in socket:
                    if frame.type is WSMsgType.TEXT:
                        await self._hear(request, socket, frame.json())
        finally:
            if self._socket is socket:
                self._socket = None
        return socket

    async def _hear(self, request, socket, frame):
        self.heard[frame["op"]] += 1
        if frame["op"] == HEARTBEAT:
            await socket.send_json({"op": HEARTBEAT_ACK})
        elif self._refusal:
            await socket.close(code=self._refusal)
        elif frame["op"] == IDENTIFY:
            self._socket, self._transport, self._sequence = socket, request.transport, 0
            self._backlog.clear()
            await self.dispatch("READY", payloads.ready(str(self.heard[IDENTIFY]), self.url))
        elif frame["op"] == RESUME:
            missed = [text for number, text in self._backlog if number > frame["d"]["seq"]]
            self._socket, self._transport = socket, request.transport
            for text in missed:
                await socket.send_str(text)
            await self.dispatch("RESUMED", {})

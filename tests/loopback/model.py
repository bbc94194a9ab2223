"""What the stand-in remembers: recent messages and interactions. Pictures are never decoded."""

import itertools
import time
from collections import defaultdict, deque
from dataclasses import dataclass, field

from cachetools import TTLCache

DEADLINE_SECONDS = 3
TOKEN_SECONDS = 15 * 60
NONCE_SECONDS = 5 * 60
OLD_AFTER = 3600
KEPT_MESSAGES = 40
INVALID_BODY = 50035
UNKNOWN_MESSAGE, UNKNOWN_WEBHOOK, UNKNOWN_INTERACTION, ALREADY_ANSWERED = 10008, 10015, 10062, 40060


class Rejected(Exception):
    def __init__(self, status, code):
        self.status, self.code = status, code


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", ()))


@dataclass(eq=False)
class Message:
    id: int
    channel_id: int
    # The only person who can see it, if it is ephemeral.
    reader: int | None
    components: list = field(default_factory=list)
    content: str = ""
    has_file: bool = False
    attachment_ids: list = field(default_factory=list)
    posted_at: float = field(default_factory=time.monotonic)

    @property
    def texts(self):
        return [part["content"] for part in walk(self.components) if "content" in part]

    def controls(self, kind=""):
        """Each way to press: (custom id, menu value or None)."""
        return [
            (part["custom_id"], option["value"])
            for part in walk(self.components)
            if "custom_id" in part and part["custom_id"].startswith(kind) and not part.get("disabled")
            for option in part.get("options", [{"value": None}])
        ]


@dataclass(eq=False)
class Interaction:
    id: int
    user_id: int
    message: Message
    custom_id: str
    value: str | None
    sent_at: float = field(default_factory=time.perf_counter)
    acknowledged_at: float | None = None


class Model:
    def __init__(self):
        # By channel: called with the message, its upload and the interaction that wrote it, if any.
        self.watchers = {}
        self._ids = itertools.count(int(time.time() * 1000 - 1_420_070_400_000) << 22)
        self._messages = {}
        self._recent = defaultdict(deque)
        self._interactions = TTLCache(30_000, TOKEN_SECONDS)
        self._nonces = TTLCache(30_000, NONCE_SECONDS)

    def open_interaction(self, user_id, message, custom_id, value):
        interaction = Interaction(next(self._ids), user_id, message, custom_id, value)
        self._interactions[interaction.id] = interaction
        return interaction

    def acknowledge(self, interaction_id):
        interaction, now = self._interactions.get(interaction_id), time.perf_counter()
        if interaction and interaction.acknowledged_at:
            raise Rejected(400, ALREADY_ANSWERED)
        if interaction is None or now > interaction.sent_at + DEADLINE_SECONDS:
            raise Rejected(404, UNKNOWN_INTERACTION)
        interaction.acknowledged_at = now
        return interaction

    def by_token(self, token):
        interaction = self._interactions.get(int(token))
        if interaction is None or interaction.acknowledged_at is None:
            raise Rejected(404, UNKNOWN_WEBHOOK)
        return interaction

    @property
    def messages(self):
        return list(self._messages.values())

    def is_old(self, message_id):
        message = self._messages.get(message_id)
        return message is not None and time.monotonic() - message.posted_at > OLD_AFTER

    def let_time_pass(self, seconds):
        """For the messages and the interactions' tokens."""
        for message in self._messages.values():
            message.posted_at -= seconds
        if seconds > TOKEN_SECONDS:
            self._interactions.clear()

    def post(self, channel_id, body, upload=b"", *, reader=None, through=None):
        nonce = body.get("nonce") if body.get("enforce_nonce") else None
        if earlier := self._nonces.get(nonce):
            return earlier
        message = Message(next(self._ids), channel_id, reader)
        if nonce:
            self._nonces[nonce] = message
        self._messages[message.id] = message
        # Private lines are counted apart, so that they never push a board or a panel out.
        recent = self._recent[channel_id, reader, "custom_id" in str(body)]
        recent.append(message.id)
        if len(recent) > KEPT_MESSAGES:
            self._messages.pop(recent.popleft(), None)
        return self.edit(message.id, body, upload, through=through)

    def edit(self, message_id, body, upload=b"", *, through=None):
        if (message := self._messages.get(message_id)) is None:
            raise Rejected(404, UNKNOWN_MESSAGE)
        content, components = body.get("content", message.content) or "", body.get("components", [])
        if content and (components or message.components):
            raise Rejected(400, INVALID_BODY)
        message.content, message.components, message.has_file = content, components, bool(upload)
        message.attachment_ids = [next(self._ids) for _ in body.get("attachments") or ()] if upload else []
        if watcher := self.watchers.get(message.channel_id):
            watcher(message, upload, through)
        return message

    def delete(self, message_id):
        self.edit(message_id, {"content": None})
        del self._messages[message_id]

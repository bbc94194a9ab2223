"""One server of the stand-in, with what a check of the live service asks about, and faults to plant."""

import itertools

from tests.loopback import payloads
from tests.loopback.model import INVALID_BODY, Rejected, walk

GUILD, CHANNEL, OLD_THREAD, VOICE = 900, 901, 902, 903
TEXT_CHANNEL, VOICE_CHANNEL, PUBLIC_THREAD = 0, 2, 11
MANAGE_THREADS = 1 << 34
UNKNOWN_CHANNEL, MISSING_PERMISSION = 10003, 50013


class Server:
    def __init__(self):
        self.application = dict(payloads.APPLICATION)
        self.logins_left = 1000
        self.joined = True
        self.permissions = payloads.PERMISSIONS
        # By the channel's own settings.
        self.denied = 0
        self.refused_emoji = set()
        self.most_components = 40
        # By id, whether it is archived.
        self.threads = {}
        self._ids = itertools.count(910)

    def check(self, body):
        parts = list(walk(body.get("components") or ()))
        controls = [control for part in parts for control in (part, *part.get("options", ()))]
        emoji = {control["emoji"]["name"] for control in controls if control.get("emoji")}
        if emoji & self.refused_emoji or len(parts) > self.most_components:
            raise Rejected(400, INVALID_BODY)

    def _require(self, permission):
        if not self.permissions & ~self.denied & permission:
            raise Rejected(403, MISSING_PERMISSION)

    def _channel(self, channel_id):
        common = {"id": str(channel_id), "guild_id": str(GUILD), "name": "games", "position": 0}
        if channel_id == CHANNEL:
            overwrite = {
                "id": str(payloads.APPLICATION_ID),
                "type": 1,
                "allow": "0",
                "deny": str(self.denied),
            }
            return common | {"type": TEXT_CHANNEL, "permission_overwrites": [overwrite]}
        if channel_id == VOICE:
            return common | {"type": VOICE_CHANNEL, "bitrate": 64000, "user_limit": 0}
        if channel_id not in (OLD_THREAD, *self.threads):
            raise Rejected(404, UNKNOWN_CHANNEL)
        metadata = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": payloads.SOME_DAY}
        return common | {
            "type": PUBLIC_THREAD,
            "parent_id": str(CHANNEL),
            "owner_id": str(payloads.APPLICATION_ID),
            "message_count": 0,
            "member_count": 1,
            "thread_metadata": metadata,
        }

    def answer(self, method, path, body):
        """None for a request that is not about the server."""
        match method, *path:
            case "GET", "users", "@me", "guilds":
                return [{"id": str(GUILD), "name": "Club"}] * self.joined
            case "GET", "guilds", _:
                everyone = {"id": str(GUILD), "name": "@everyone", "permissions": str(self.permissions)}
                return {"id": str(GUILD), "name": "Club", "owner_id": "1", "roles": [everyone]}
            case "GET", "guilds", _, "members", _:
                return {"user": payloads.BOT, "roles": [], "joined_at": payloads.SOME_DAY, "flags": 0}
            case "GET", "channels", channel_id:
                return self._channel(int(channel_id))
            case "POST", "channels", _, "threads":
                self._require(1 << 35)
                self.threads[thread_id := next(self._ids)] = False
                return self._channel(thread_id)
            case "PATCH", "channels", thread_id:
                self.threads[int(thread_id)] = body["archived"]
                return self._channel(int(thread_id))
            case "DELETE", "channels", thread_id:
                self._require(MANAGE_THREADS)
                del self.threads[int(thread_id)]
                return {}
        return None

"""simcord's preview, made fit for playing.

Only this module and its demo.js use simcord's private parts, which is why its version is pinned.
"""

import html
import io
from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import Any

from aiohttp import web
from PIL import Image
from simcord import ChannelHandle, Env, MemberActor
from simcord.backend.models import Message
from simcord.components import walk_components
from simcord.preview import Preview
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from bot.app.demo import focus

_PICTURES = (".png", ".gif", ".webp")
_PRESSES = ("click", "select", "run_command", "send_message")
# The preview's files that the demo adds to.
_ADDITIONS = {"/preview.css": "demo.css", "/app.js": "demo.js"}
# A page opens as the person that demo.js remembers. Switching afterwards would show the first one's secrets.
_OPEN_PAGE = '"/api/pages", "POST", {}'
_OPEN_PAGE_AS_CHOSEN = '"/api/pages", "POST", { viewer_id: sessionStorage.getItem(location.hash) }'


class _DemoServer(PreviewServer):
    def __init__(self, preview: Preview, port: int, welcome: Sequence[str]) -> None:
        super().__init__(preview, port)
        self._rewording = {
            "<title>SimCord Preview": "<title>Tableside demo",
            ">S</span>": ">🎲</span>",
            "<strong>SimCord</strong><small>Preview": "<strong>Tableside</strong><small>demo, in SimCord",
            "No messages in this channel.": "".join(f"<span>{html.escape(line)}</span>" for line in welcome),
        }

    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        if request.path == "/":
            for old, new in self._rewording.items():
                response.text = (response.text or "").replace(old, new)
        elif addition := _ADDITIONS.get(request.path):
            text = (response.text or "").replace(_OPEN_PAGE, _OPEN_PAGE_AS_CHOSEN)
            response.text = f"{text}\n{files(__package__).joinpath(addition).read_text('utf-8')}"
        return response


def _controls(components: list[dict[str, Any]]) -> list[tuple[str, dict[str, Any]]]:
    """Each control with its kind."""
    found = (part for part in walk_components(components) if part.get("custom_id"))
    return [(part["custom_id"].partition(":")[0], part) for part in found]


class DemoPreview(Preview):
    # A laptop may sleep in the middle of a game.
    _PAGE_LEASE_SECONDS = 24 * 3600.0

    def __init__(
        self,
        env: Env,
        channel: ChannelHandle,
        people: tuple[MemberActor, ...],
        port: int,
        welcome: Sequence[str],
    ) -> None:
        env.backend.bot_user.name = "Tableside"
        super().__init__(
            env,
            channel,
            people,
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port,
        )
        self._server = _DemoServer(self, port, welcome)
        self._presses: dict[int, focus.LastPress] = {}

    @property
    def _stored(self) -> dict[int, Message]:
        stored: dict[int, Message] = self.env.backend.messages.get(self.channel.id, {})
        return stored

    def _shown(self, viewer_id: int) -> list[focus.VisibleMessage]:
        return [
            focus.VisibleMessage(
                each.id, each.is_ephemeral, frozenset(kind for kind, _ in _controls(each.components))
            )
            for each in self._stored.values()
            if each.visible_to(viewer_id)
        ]

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        page = self._get_page(context_id)
        if not isinstance(body, Mapping) or body.get("kind") not in _PRESSES or self._active_action:
            return await super()._action(context_id, body)
        target = str(body.get("target_id"))
        press = focus.LastPress(int(target) if target.isdecimal() else None, max(self._stored, default=0))
        self._presses = {page.viewer.id: press}
        result = await super()._action(context_id, body)
        # Other tabs follow the game, so that each person can have one.
        for other in tuple(self._pages.values()):
            if other not in (page, self._python) and other.id in self._pages:
                self._publish(other, reason="refresh")
        return result

    def _publish(self, page: _Page, *, reason: Any = "action") -> None:
        press = self._presses.get(page.viewer.id) or focus.LastPress(None, max(self._stored, default=0))
        for message in focus.outdated(self._shown(page.viewer.id), press):
            del self._stored[message.id]
        # With a target or an end, the preview would stay behind in the channel's history.
        if reason != "navigation" or page.target_id is not None:
            page.target_id = page.window_end_id = None
        # A search that finds nothing at once. The hidden sidebar would summarise the whole channel each time.
        page.navigation_query = "0"
        super()._publish(page, reason=reason)
        shown = self._shown(page.viewer.id)
        page.snapshot["publication"]["focus"] = {
            "inPlay": self._place(page, focus.in_play(shown, press)),
            "answer": self._place(page, focus.answer(shown, press)),
            "shapes": {
                key: shape
                for key in page.snapshot["timeline"]
                if (shape := self._shape(self._stored[int(key)]))
            },
        }

    @staticmethod
    def _place(page: _Page, message: focus.VisibleMessage | None) -> dict[str, Any] | None:
        """A message for the page's script, with the controls in it that come next."""
        if message is None or (drawn := page.snapshot["messages"].get(str(message.id))) is None:
            return None
        controls = _controls(drawn["components"])
        moves = [part for kind, part in controls if kind == "move"] or [part for _, part in controls]
        return {"id": str(message.id), "controls": [part["control_key"] for part in moves]}

    def _shape(self, message: Message) -> float | None:
        """Its picture's width over height, so that the page can keep room for it before it has loaded."""
        if not (message.attachments and message.attachments[0]["filename"].endswith(_PICTURES)):
            return None
        upload = self.env.backend.cdn.get(message.attachments[0]["url"])
        assert upload
        with Image.open(io.BytesIO(upload)) as picture:
            return picture.width / picture.height

    async def _prepare_asset(self, context_id: str | None, asset_id: str, **_: Any) -> tuple[str, bytes, str]:
        """The bot's own pictures as they are. The preview would start a process to encode each one again."""
        return await super()._prepare_asset(context_id, asset_id, download=True)

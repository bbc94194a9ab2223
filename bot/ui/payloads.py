"""A message as discord.py sends it: Components V2, inside Discord's limits, with its picture drawn."""

import io
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import discord
from discord import ui

from bot.ui.images import ImageRenderer
from bot.ui.markup import clip, escape, length
from bot.ui.messages.parts import (
    MAX_TEXT,
    ROW_LENGTH,
    Buttons,
    Divider,
    Menu,
    Message,
    Part,
    Picture,
    Text,
    Upload,
)

_STYLES = {
    "plain": discord.ButtonStyle.secondary,
    "main": discord.ButtonStyle.primary,
    "finish": discord.ButtonStyle.success,
    "risky": discord.ButtonStyle.danger,
}


class Payload(NamedTuple):
    """Good for one request, because a File can be read only once."""

    view: ui.LayoutView
    files: list[discord.File]


def fit(parts: Sequence[Part]) -> list[Part]:
    """Drop lines from the texts that can spare them until the message is short enough."""
    fitted = list(parts)
    texts = [(index, part) for index, part in enumerate(parts) if isinstance(part, Text)]
    excess = sum(length(text.markup) for _, text in texts) - MAX_TEXT
    for index, text in sorted(texts, key=lambda each: -each[1].spare):
        if excess <= 0:
            break
        kept = text.markup.split("\n")
        excess += length("…\n")
        while kept and excess > 0:
            excess -= length(kept.pop(0 if text.keep_end else -1)) + 1
        excess += not kept
        fitted[index] = replace(text, markup="\n".join(["…", *kept] if text.keep_end else [*kept, "…"]))
    return fitted


def _items(part: Part) -> Iterator[ui.Item[Any]]:
    match part:
        case Text(markup) if markup:
            yield ui.TextDisplay(markup)
        case Upload(name, _, alt):
            url = f"attachment://{name}"
            yield (
                ui.MediaGallery(discord.MediaGalleryItem(url, description=clip(alt, 1024)))
                if alt
                else ui.File(url)
            )
        case Buttons(buttons):
            # Even rows wrap better on a phone than a full one and a stub.
            rows = math.ceil(len(buttons) / ROW_LENGTH)
            width = math.ceil(len(buttons) / rows) if rows else ROW_LENGTH
            for start in range(0, len(buttons), width):
                row: ui.ActionRow[Any] = ui.ActionRow()
                for each in buttons[start : start + width]:
                    row.add_item(
                        ui.Button(
                            custom_id=each.id or None,
                            url=each.url or None,
                            label=clip(each.label, 80),
                            emoji=each.emoji or None,
                            style=_STYLES[each.style],
                            disabled=each.disabled,
                        )
                    )
                yield row
        case Menu(custom_id, placeholder, items) if items:
            options = [
                discord.SelectOption(
                    value=item.value,
                    label=clip(item.label, 100),
                    description=clip(item.detail, 100) or None,
                    emoji=item.emoji or None,
                )
                for item in items
            ]
            yield ui.ActionRow(
                ui.Select(custom_id=custom_id, placeholder=clip(placeholder, 150), options=options)
            )
        case Divider():
            yield ui.Separator()


def _with_galleries_joined(items: Iterable[ui.Item[Any]]) -> list[ui.Item[Any]]:
    joined: list[ui.Item[Any]] = []
    for item in items:
        if joined and isinstance(last := joined[-1], ui.MediaGallery) and isinstance(item, ui.MediaGallery):
            last.append_item(*item.items)
        else:
            joined.append(item)
    return joined


class PayloadBuilder:
    """Turns messages into requests."""

    def __init__(self, painters: int = 0) -> None:
        self.images = ImageRenderer(painters)

    async def build(self, message: Message, *, pictures: bool = True) -> Payload:
        parts = [await self._drawn(p, pictures) if isinstance(p, Picture) else p for p in message.parts]
        items = _with_galleries_joined(item for part in fit(parts) for item in _items(part))
        view = ui.LayoutView(timeout=None)
        for item in items if message.accent is None else [ui.Container(*items, accent_colour=message.accent)]:
            view.add_item(item)
        # Presses go to the router. A view that is not stopped would stay in memory.
        view.stop()
        uploads = [part for part in parts if isinstance(part, Upload)]
        return Payload(
            view,
            [
                discord.File(io.BytesIO(u.data), u.name, description=clip(u.alt, 1024) or None)
                for u in uploads
            ],
        )

    async def _drawn(self, picture: Picture, wanted: bool) -> Part:
        """The picture, or its description where it cannot be sent or drawn: the game must go on."""
        if wanted and (png := await self.images.png(picture)):
            return Upload(f"{picture.key[:10]}.png", png, picture.alt)
        return Text(escape(picture.alt), spare=1)

    def close(self) -> None:
        self.images.close()

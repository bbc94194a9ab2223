"""Tries each kind of message that the bot sends, in a real channel."""

import secrets
from collections.abc import Sequence

import discord

from bot.app.client import Tableside
from bot.app.doctor import samples
from bot.app.doctor.application import lacking
from bot.app.doctor.report import REPORT_IT, Failed, Findings
from bot.app.doctor.traces import Traces
from bot.ui.messages.parts import MAX_TEXT
from bot.ui.remedies import INVALID_BODY
from rendering.presenter import GALLERY_LENGTH

# Finding each costs several requests.
MOST_EMOJI_NAMED = 3
UNKNOWN_EMOJI = 10014


def _shown(components: Sequence[object]) -> list[str]:
    """The addresses of the pictures that Discord has taken in."""
    found = []
    for each in components:
        if isinstance(each, discord.MediaGalleryComponent):
            found += [item.media.url for item in each.items if item.media.url.startswith("http")]
        elif isinstance(each, discord.Container):
            found += _shown(each.children)
    return found


def _require_pictures(sent: discord.Message, count: int = 1) -> None:
    if (kept := max(len(sent.attachments), len(_shown(sent.components)))) < count:
        raise Failed(
            f"Discord took the message, but kept {kept} of {count} pictures, so players would get text.",
            "Give the bot Attach Files and Embed Links here, and look at the server's media filter.",
        )


class ChannelChecks:
    """Each check returns what it has seen, or raises."""

    def __init__(self, bot: Tableside, traces: Traces, channel_id: int, parent: discord.TextChannel) -> None:
        self._bot, self._traces, self._id = bot, traces, channel_id
        # The channel itself, unless that is a thread.
        self._parent = parent

    async def permissions(self) -> str:
        assert self._bot.user
        member = await self._parent.guild.fetch_member(self._bot.user.id)
        if member.is_timed_out():
            raise Failed("The bot has been timed out on this server.", "Remove its timeout.")
        if missing := lacking(self._parent.permissions_for(member)):
            mend = "Allow that for the bot's role, under Edit Channel > Permissions."
            raise Failed(f"In #{self._parent.name} the bot lacks {missing}.", mend)
        return f"the bot has all that it needs in #{self._parent.name}"

    async def picture_by_post(self) -> str:
        _require_pictures(await self._traces.post(self._id, samples.with_picture(1)))
        return "kept"

    async def picture_by_edit(self) -> str:
        first = await self._traces.post(self._id, samples.with_picture(1))
        second = await self._traces.edit(first.id, samples.with_picture(2))
        _require_pictures(second)
        before, after = ([*_shown(m.components), *(a.id for a in m.attachments)] for m in (first, second))
        if before == after:
            raise Failed("The edit left the old picture, so boards would not change.", REPORT_IT)
        return "replaced"

    async def alert(self) -> str:
        line = await self._traces.line(self._id)
        try:
            whole = await self._traces.edit(line, samples.with_emoji([""]))
        except discord.HTTPException as error:
            if error.code != INVALID_BODY:
                raise
            raise Failed(f"A plain line cannot be edited into a panel: {error.text}", REPORT_IT) from None
        if whole.content or not (whole.flags.components_v2 and whole.components):
            raise Failed("A plain line stayed plain, so alerts would have no controls.", REPORT_IT)
        return "a plain line became a Components V2 message"

    async def largest_message(self) -> str:
        sent = await self._traces.post(self._id, samples.largest())
        _require_pictures(sent, GALLERY_LENGTH)
        return f"40 components, {MAX_TEXT:,} characters and {GALLERY_LENGTH} pictures"

    async def _find_refused(self, message_id: int, emoji: Sequence[str], found: list[str]) -> None:
        """By halves, since the form of Discord's complaint is not documented."""
        if len(found) == MOST_EMOJI_NAMED:
            return
        try:
            await self._traces.edit(message_id, samples.with_emoji(emoji))
        except discord.HTTPException as error:
            if error.code not in (INVALID_BODY, UNKNOWN_EMOJI):
                raise
            before = len(found)
            if len(emoji) == 1:
                found.append(emoji[0])
                return
            await self._find_refused(message_id, emoji[: len(emoji) // 2], found)
            await self._find_refused(message_id, emoji[len(emoji) // 2 :], found)
            if len(found) == before:
                raise

    async def emoji(self) -> str:
        emoji, step, refused = samples.control_emoji(), samples.EMOJI_A_MESSAGE, list[str]()
        # Without any at first, so that a refused menu is not blamed on them.
        message = await self._traces.post(self._id, samples.with_emoji([""]))
        for start in range(0, len(emoji), step):
            await self._find_refused(message.id, emoji[start : start + step], refused)
        if refused:
            named = ", ".join(f"{each} ({' '.join(f'U+{ord(c):04X}' for c in each)})" for each in refused)
            more = ", and perhaps more" if len(refused) == MOST_EMOJI_NAMED else ""
            raise Failed(f"Discord refuses a control with {named}{more}.", REPORT_IT)
        return f"all {len(emoji)} are accepted on controls"

    async def gif(self) -> str:
        _require_pictures(await self._traces.post(self._id, samples.with_gif()))
        return "kept"

    async def thread(self) -> str:
        thread_id = await self._traces.open_thread(self._parent)
        await self._traces.line(thread_id)
        return "opened, and posted in"

    async def nonce(self) -> str:
        identity = secrets.token_hex()
        if await self._traces.line(self._id, identity) != await self._traces.line(self._id, identity):
            raise Failed("A repeated post appeared twice, as boards and alerts may after a crash.", REPORT_IT)
        return "a repeated post appeared once"


async def _text_channel(bot: Tableside, channel_id: int) -> discord.TextChannel:
    """The channel, or a thread's parent, with its server's roles."""
    mend = "Name a text channel of a server, or a thread in one."
    try:
        found = await bot.fetch_channel(channel_id)
        if isinstance(found, discord.Thread | discord.TextChannel):
            guild = await bot.fetch_guild(found.guild.id)
            parent = await guild.fetch_channel(getattr(found, "parent_id", found.id))
            if isinstance(parent, discord.TextChannel):
                return parent
    except discord.InvalidData:
        pass
    raise Failed(f"{channel_id} is not a text channel.", mend)


async def check_channel(report: Findings, bot: Tableside, traces: Traces, channel_id: int) -> None:
    checks = None
    async with report.checking("channel"):
        checks = ChannelChecks(bot, traces, channel_id, await _text_channel(bot, channel_id))
    if checks is None:
        return
    for name, check in {
        "permissions": checks.permissions,
        "picture by post": checks.picture_by_post,
        "picture by edit": checks.picture_by_edit,
        "alert": checks.alert,
        "largest message": checks.largest_message,
        "emoji": checks.emoji,
        "GIF": checks.gif,
        "thread": checks.thread,
        "nonce": checks.nonce,
    }.items():
        async with report.checking(name):
            report.ok(name, await check())

"""One line for each check, printed as soon as it is known."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus

import discord

from bot.app.settings import TOKEN_REFUSED
from bot.app.stdout import discard_output
from bot.ui.remedies import SEND_ERRORS

CHECK_SECONDS = 60
UNREACHABLE = "Check this machine's network, DNS and proxy, and discordstatus.com. Then try again."
REPORT_IT = "No setting mends this. Upgrade Tableside, and if it stays, send this line to its authors."
_MENDS = {
    10003: "Check the id: turn on Developer Mode in Discord's settings, and choose Copy Channel ID.",
    50001: "Invite the bot to that server, and give it View Channel in the channel's settings.",
    50013: "Give the bot's role the permissions of the invite link, in the channel's settings too.",
    20009: "Discord took it for explicit content. Lower the filter in the server's Safety Setup.",
    40005: "Something on the way, such as a proxy, limits uploads. Allow 10 MiB.",
    160005: "The thread is locked. Unlock it, or name another channel.",
    160006: "The server has too many active threads. Close some.",
    200000: "AutoMod blocked it. Exempt the bot's role in the server's AutoMod rules.",
    200001: "AutoMod blocked it. Exempt the bot's role in the server's AutoMod rules.",
    400001: "Discord has limited uploads on this server. Until that ends, players get the text view.",
}


class Failed(Exception):
    def __init__(self, cause: str, mend: str) -> None:
        super().__init__(cause)
        self.mend = mend


def _explained(error: Exception) -> Failed:
    if isinstance(error, discord.RateLimited) or getattr(error, "status", 0) == HTTPStatus.TOO_MANY_REQUESTS:
        return Failed("Discord is rationing this bot's requests.", "Wait ten minutes, and try again.")
    said = " ".join((str(error) or "no answer in time").split())[:300]
    if not isinstance(error, discord.HTTPException) or error.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return Failed(f"Cannot reach Discord: {said}", UNREACHABLE)
    by_status: dict[int, str] = {HTTPStatus.UNAUTHORIZED: TOKEN_REFUSED, HTTPStatus.FORBIDDEN: _MENDS[50013]}
    return Failed(
        f"Discord answered {said}", _MENDS.get(error.code) or by_status.get(error.status, REPORT_IT)
    )


class Findings:
    def __init__(self) -> None:
        self.failures = 0
        # Kept out of whatever is printed, whoever quotes it.
        self.token = ""
        self.output_failure: OSError | None = None

    def say(self, text: str) -> None:
        try:
            print(text.replace(self.token, "(the token)") if self.token else text, flush=True)
        except OSError as error:
            # Raised here, it would pass for a fault of the network and cut the cleaning up short.
            self.output_failure = error
            discard_output()

    def _line(self, verdict: str, name: str, text: str, mend: str = "") -> None:
        self.say(f"{verdict:<5}{name}: {text}" + (f"\n     {mend}" if mend else ""))

    def ok(self, name: str, text: str) -> None:
        self._line("ok", name, text)

    def note(self, name: str, text: str, mend: str) -> None:
        """The bot works all the same."""
        self._line("note", name, text, mend)

    def fail(self, name: str, text: str, mend: str = "") -> None:
        self.failures += 1
        self._line("FAIL", name, text, mend)

    def skip(self, name: str, why: str) -> None:
        self._line("-", name, f"not tried, {why}")

    @asynccontextmanager
    async def checking(self, name: str) -> AsyncIterator[None]:
        """Reports what fails inside, and carries on."""
        try:
            async with asyncio.timeout(CHECK_SECONDS):
                yield
        except (Failed, *SEND_ERRORS) as error:
            failed = error if isinstance(error, Failed) else _explained(error)
            self.fail(name, str(failed), failed.mend)

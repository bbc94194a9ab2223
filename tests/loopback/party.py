"""The people at one table. They press what is on their screen, and note what comes of it."""

import asyncio
import random
import time
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache

from rendering.words import Words
from tests.loopback.model import Interaction
from tests.loopback.waiting import PATIENCE, reached

# The private lines that tell a move was taken, and those that tell it was not.
TAKEN = ("chosen-final", "saved-not-shown")
NOT_TAKEN = (
    *("refused-stale", "refused-not-your-turn", "refused-already-chosen", "refused-over"),
    *("refused-busy", "refused-too-fast", "not-saved", "not-saved-busy"),
)


@cache
def _openings():
    return {key: Words("en")(key, choice="|").partition("|")[0] for key in (*TAKEN, *NOT_TAKEN)}


def _key_of(line):
    """The name of the message, or the line itself if it is none of the expected ones."""
    plain = line.replace("\\", "")
    return next((key for key, opening in _openings().items() if plain.startswith(opening)), plain)


class Unanswered(AssertionError):
    """A press got nothing back in time."""


@dataclass(eq=False)
class Press:
    interaction: Interaction
    said: list[str] = field(default_factory=list)
    # When the pressed message, or the board that replaces it, showed the result.
    shown_at: float | None = None
    board_at: float | None = None
    # The picture that came with the last of those two.
    picture: bytes = b""
    answered: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def is_move(self):
        return self.interaction.custom_id.startswith("move:")

    @property
    def refused(self):
        return any(key in NOT_TAKEN for key in self.said)

    @property
    def confirmed(self):
        return not self.refused and (self.shown_at is not None or any(key in TAKEN for key in self.said))

    def is_answered_by(self, private_message):
        """A move is answered in its own panel, or in a new one if that has been deleted meanwhile."""
        pressed = self.interaction.message
        replaced = pressed.reader and not pressed.components
        return pressed is private_message or replaced or self.refused or not self.is_move

    @property
    def seconds(self):
        """Until the pressed panel and the board, if it changed too, had both been updated."""
        return max(self.shown_at, self.board_at or 0) - self.interaction.sent_at


class Party:
    def __init__(self, discord, table_id, people, is_owed):
        self.table_id = table_id
        self.people = {person.user_id: person for person in people}
        self.channel_id = people[0].channel_id
        self.board = None
        self.presses = []
        self.highest_token = 0
        self._discord = discord
        self._is_owed = is_owed
        self._rng = random.Random(table_id)
        self._panels = {}
        self._open = {}
        self._stale = []
        self._latest = self._on_board = None
        discord.model.watchers[self.channel_id] = self.see

    @property
    def over(self):
        return bool(self.board and self.board.controls("rematch"))

    @property
    def settled(self):
        """The bot owes the table nothing."""
        return not self._is_owed(self.table_id)

    @property
    def up(self):
        """Whoever the board mentions, or names in bold."""
        said = "\n".join(self.board.texts)
        return [
            user for user, who in self.people.items() if f"<@{user}>" in said or f"**{who.name}**" in said
        ]

    def see(self, message, upload, through):
        now, press = time.perf_counter(), self._open.get(through)
        tokens = [int(custom_id.split(":")[2]) for custom_id, _ in message.controls("move:")]
        self.highest_token = max([self.highest_token, *tokens])
        if message.content:
            return
        if not message.components:
            # Deleted, because a newer panel has taken its place.
            for each in self._stale:
                if each.interaction.message is message:
                    each.answered.set()
        elif message.controls("look:") and not message.reader:
            self._see_board(message, upload, now)
        elif message.controls("hand:") and message.reader:
            self._panels[message.reader] = message
        elif press and message.reader and message is not through.message:
            self._hear(press, _key_of(message.texts[0]))
            return
        if press and message.reader and message.components and press.is_answered_by(message):
            if press.shown_at is None:
                press.shown_at, press.picture = now, upload
            press.answered.set()

    def _see_board(self, message, upload, now):
        self.board = message
        for each in self._stale:
            each.answered.set()
        self._stale = []
        if (press := self._latest) and press.is_move and message.components != self._on_board:
            if press.board_at is None:
                press.board_at, press.picture = now, upload
            if not press.interaction.message.reader:
                press.shown_at = press.board_at
                press.answered.set()

    def _hear(self, press, key):
        press.said.append(key)
        # These two are followed by the game as it stands.
        if key == "refused-stale" and press.interaction.message.components:
            self._stale.append(press)
        elif key != "chosen-final":
            press.answered.set()

    def choose(self):
        """(user, message, control) for a random next step, or None while no person is up."""
        if not (up := self.up):
            return None
        user = self._rng.choice(up)
        for message in filter(None, (self.board, self._panels.get(user))):
            if moves := [each for each in message.controls("move:") if ":p" not in each[0]]:
                return user, message, self._rng.choice(moves)
        return user, self.board, self.board.controls("hand:")[0]

    async def send(self, user, message, control):
        press = Press(self._discord.model.open_interaction(user, message, *control))
        self.presses.append(press)
        self._open[press.interaction] = press
        self._latest, self._on_board = press, self.board.components
        await self._discord.press(press.interaction, self.people[user].guild_id, self.people[user].name)
        return press

    async def press(self, user, message, control):
        press = await self.send(user, message, control)
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                await press.answered.wait()
        if not press.answered.is_set():
            place = ("a panel" if message.reader else "the board") + (
                "" if message.components else ", now gone"
            )
            raise Unanswered(f"no answer to {control} on {place}, only {press.said}")
        return press

    async def open_panel(self):
        """That of somebody who is up."""
        await reached(lambda: self.settled)
        user = self.up[0]
        await self.press(user, self.board, self.board.controls("hand:")[0])
        return self._panels[user]

    async def step(self, pause=PATIENCE):
        """Give the table up to `pause` seconds to settle, and press once. None if the game is over."""
        await reached(lambda: self.settled, pause)
        assert await reached(lambda: self.board and (self.up or self.over)), "nobody is up"
        return None if self.over else await self.press(*self.choose())

    async def play(self, presses, pause=PATIENCE):
        for _ in range(presses):
            if await self.step(pause) is None:
                return

    def stop_listening(self):
        """Whatever happens from now on is not put down to the presses so far."""
        self._latest, self._open = None, {}

    def forget(self):
        self.board, self.highest_token, self._panels = None, 0, {}
        self.take_presses()

    def take_presses(self):
        self.stop_listening()
        presses, self.presses = self.presses, []
        return presses

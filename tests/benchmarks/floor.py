"""The least that a discord.py handler could do: one durable commit, one picture encoded, one request."""

import io
import os
import sqlite3
import sys

import discord
from PIL import Image

from rendering.kit.canvas import Canvas
from tests.loopback.redirected import redirect

PICTURE = "picture.png"
PREPARE, TIMED = "prepare", "timed"


class Floor(discord.Client):
    def __init__(self):
        super().__init__(intents=discord.Intents(guilds=True))
        self.canvas = Canvas(1, "#000")
        self.db = sqlite3.connect("floor.db", isolation_level=None)
        self.db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE presses (id)"
        )

    async def on_interaction(self, interaction):
        if interaction.data["custom_id"] == PREPARE:
            self.canvas.image = Image.open(PICTURE).convert("RGB")
            await interaction.response.edit_message(content="Ready")
        else:
            self.db.execute("INSERT INTO presses VALUES (?)", (interaction.id,))
            picture = discord.File(io.BytesIO(self.canvas.png()), PICTURE)
            await interaction.response.edit_message(attachments=[picture])


if __name__ == "__main__":
    redirect(int(sys.argv[1]))
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    Floor().run(os.environ["DISCORD_TOKEN"], log_handler=None)

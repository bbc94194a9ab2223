"""The least that a discord.py handler could do: one durable commit, one picture encoded, one request."""

import io
import os
import sqlite3
import sys

import discord
from PIL import Image

from tests.loopback.redirected import redirect

PICTURE = "picture.png"
PREPARE, TIMED = "prepare", "timed"


def first_release_png(image):
    """Frozen, so that the floor does not move with the bot's own encoder."""
    width, height = image.size
    sample = image.resize((-(-width // 3), -(-height // 3)), Image.Resampling.NEAREST)
    palette = sample.quantize(256, Image.Quantize.FASTOCTREE)
    buffer = io.BytesIO()
    image.quantize(palette=palette, dither=Image.Dither.NONE).save(buffer, "PNG", compress_level=2)
    return buffer.getvalue()


class Floor(discord.Client):
    def __init__(self):
        super().__init__(intents=discord.Intents(guilds=True))
        self.image = None
        self.db = sqlite3.connect("floor.db", isolation_level=None)
        self.db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE presses (id)"
        )

    async def on_interaction(self, interaction):
        if interaction.data["custom_id"] == PREPARE:
            self.image = Image.open(PICTURE).convert("RGB")
            await interaction.response.edit_message(content="Ready")
        else:
            self.db.execute("INSERT INTO presses VALUES (?)", (interaction.id,))
            picture = discord.File(io.BytesIO(first_release_png(self.image)), PICTURE)
            await interaction.response.edit_message(attachments=[picture])


if __name__ == "__main__":
    redirect(int(sys.argv[1]))
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    Floor().run(os.environ["DISCORD_TOKEN"], log_handler=None)

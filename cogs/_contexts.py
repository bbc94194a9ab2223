"""For commands that make no sense in a DM. Any other works in servers and in the bot's DMs."""

from discord import app_commands

servers_only = app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)

"""Slash commands: one cog for each game, and one for each shared topic."""

"""Slash commands in each reader's language, from the same locale files as everything else."""

import discord
from discord import app_commands

from rendering.words import DEFAULT_LANGUAGE, Words, language_of


def worded(key: str, game: str | None = None) -> app_commands.locale_str:
    """A description, or the name of a choice."""
    return app_commands.locale_str(Words(DEFAULT_LANGUAGE, game, shared_first=True)(key), key=key, game=game)


class CommandWords(app_commands.Translator):
    """The name of a command or an option is translated by the message `name-NAME`, where there is one."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language = language_of(locale.value)
        if language == DEFAULT_LANGUAGE:
            return None
        words = Words(language, string.extras.get("game"), shared_first=True)
        if key := string.extras.get("key"):
            return words(key)
        return words(name) if words.has(name := f"name-{string.message}") else None

"""The commands that every game has: new, tutorial, rules, card and icons."""

import inspect
from collections.abc import Iterable
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.app.client import Tableside
from bot.app.translation import worded
from bot.tables.lobby import Invitation
from bot.tables.naming import set_label
from bot.tables.options import SHARED_OPTIONS
from bot.ui.handlers import lobby, reference
from bot.ui.markup import clip
from bot.ui.messages.reference import ICONS, topics
from bot.ui.responder import Responder, actor_of
from bot.ui.services import Services
from cogs._people import guest
from games.registry import game_class, game_names
from games.sets.based_on import HOUSE
from rendering.words import Words, language_of

GUESTS = ("player1", "player2", "player3", "player4")
Suggestions = list[app_commands.Choice[str]]


def suggestions(typed: str, labels: Iterable[tuple[str, str]]) -> Suggestions:
    """Those of the (value, label) pairs whose label has what was typed, the ones that begin with it first."""
    wanted = typed.strip().casefold()
    found = [(value, label) for value, label in labels if wanted in label.casefold()]
    found.sort(key=lambda each: not each[1].casefold().startswith(wanted))
    return [app_commands.Choice(name=clip(label, 100), value=value) for value, label in found[:25]]


async def set_suggestions(
    bot: Tableside,
    interaction: discord.Interaction,
    game: str | None,
    typed: str,
    *,
    only_uploads: bool = False,
) -> Suggestions:
    if game not in game_names():
        return []
    offered = await bot.services.tables.offered_sets(interaction.guild_id or 0, game)
    words = Words(language_of(interaction.locale.value))
    names = [name for name in offered.names if offered.upload(name) or not only_uploads]
    return suggestions(typed, [(name or HOUSE, set_label(game, name, words)) for name in names])


class GameCog(commands.Cog):
    game: str

    def __init__(self, bot: Tableside) -> None:
        self.bot = bot
        self.runner = bot.runner

    async def cog_load(self) -> None:
        group = app_commands.Group(name=self.game, description=worded("game-name", self.game))
        self._add_new(group)
        self._add_learning(group)
        self.bot.tree.add_command(group)

    async def cog_unload(self) -> None:
        self.bot.tree.remove_command(self.game)

    def _add_new(self, group: app_commands.Group) -> None:
        options = (*game_class(self.game).table_options, *SHARED_OPTIONS)

        async def new(interaction: discord.Interaction, /, **given: Any) -> None:
            async def handle(services: Services, responder: Responder) -> None:
                first = given.get("player1")
                guests = [guest(member, responder) for name in GUESTS if (member := given.pop(name, None))]
                language = language_of((interaction.guild_locale or interaction.locale).value)
                seats, private = given.pop("seats", None), bool(given.pop("private", None))
                invitation = Invitation(
                    self.game,
                    {name: value for name, value in given.items() if value},
                    guests,
                    language=language,
                    seat_count=seats,
                    private=private,
                    host_sits=first is None or first.id == interaction.user.id,
                )
                await lobby.open_table(services, responder, invitation)

            await self.runner.run(interaction, handle)

        # discord.py reads a command's options from its signature, and each game has options of its own.
        types: dict[str, type] = dict.fromkeys(GUESTS[1:], discord.User)
        types |= {o.name: str for o in options} | {"components": str}
        types |= {"seats": int, "private": bool, "player1": discord.User}
        new.__signature__ = inspect.Signature(  # type: ignore[attr-defined]
            [inspect.Parameter("interaction", inspect.Parameter.POSITIONAL_OR_KEYWORD)]
            + [
                inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=kind)
                for name, kind in types.items()
            ]
        )
        described = {
            name: worded("guest" if name in GUESTS[1:] else f"option-{name}.help", self.game)
            for name in types
        }
        choices: dict[str, list[app_commands.Choice[Any]]] = {
            option.name: [
                app_commands.Choice(name=worded(f"option-{option.name}-{value}", self.game), value=value)
                for value in option.values
            ]
            for option in options
        }
        counts = game_class(self.game).player_counts
        choices["seats"] = [app_commands.Choice(name=str(count), value=count) for count in counts]
        app_commands.describe(**described)(app_commands.choices(**choices)(new))
        command: app_commands.Command[Any, ..., None] = app_commands.Command(
            name="new", description=worded("command-new"), callback=new
        )
        group.add_command(command)

        @command.autocomplete("components")
        async def own_sets(interaction: discord.Interaction, typed: str) -> Suggestions:
            return await set_suggestions(self.bot, interaction, self.game, typed)

    def _add_learning(self, group: app_commands.Group) -> None:
        runner, game = self.runner, self.game

        @group.command(description=worded("command-tutorial"))
        async def tutorial(interaction: discord.Interaction) -> None:
            options = {"language": language_of(interaction.locale.value)}
            invitation = Invitation(game, options, computers=["easy"], tutorial=True)
            await runner.run(
                interaction, lambda services, responder: lobby.open_table(services, responder, invitation)
            )

        @group.command(description=worded("command-rules"))
        @app_commands.describe(topic=worded("command-rules.topic"))
        async def rules(interaction: discord.Interaction, topic: str | None = None) -> None:
            await runner.run(
                interaction,
                lambda services, responder: reference.rules_by_name(services, responder, game, topic),
            )

        @group.command(description=worded("command-icons"))
        async def icons(interaction: discord.Interaction) -> None:
            await runner.run(
                interaction,
                lambda services, responder: reference.rules_by_name(services, responder, game, ICONS),
            )

        @group.command(description=worded("command-card"))
        @app_commands.describe(name=worded("command-card.name"))
        async def card(interaction: discord.Interaction, name: str) -> None:
            await runner.run(
                interaction,
                lambda services, responder: reference.card_by_name(services, responder, game, name),
            )

        @rules.autocomplete("topic")
        async def rule_topics(interaction: discord.Interaction, typed: str) -> Suggestions:
            actor = actor_of(interaction.user, interaction)
            _, presenter = await reference.reference_for(self.bot.services, game, actor)
            return suggestions(typed, [(item.value, item.label) for item in topics(presenter)])

        @card.autocomplete("name")
        async def card_names(interaction: discord.Interaction, typed: str) -> Suggestions:
            actor = actor_of(interaction.user, interaction)
            _, presenter = await reference.reference_for(self.bot.services, game, actor)
            return suggestions(
                typed, [(each.key, f"{each.name} ({each.kind})") for each in presenter.cards()]
            )

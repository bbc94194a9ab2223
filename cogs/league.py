"""/league: rounds of games in one channel, with standings."""

from collections.abc import Callable
from contextlib import suppress
from typing import cast, get_args

import discord
from discord import app_commands
from discord.ext import commands

from bot.app.client import Tableside
from bot.app.translation import worded
from bot.leagues.model import MAX_ROUNDS, SIZES, League, System
from bot.storage.errors import StorageFailed
from bot.tables.model import Refused
from bot.tables.options import PACES
from bot.ui.authority import managed_server
from bot.ui.confirm import asking_back
from bot.ui.controls import Press
from bot.ui.handlers import league_controls, league_organiser
from bot.ui.handlers.league import places_of
from bot.ui.markup import MAX_NAME
from bot.ui.messages.league import table_label
from bot.ui.messages.league_standings import entrant_name
from bot.ui.responder import Responder
from bot.ui.services import Services
from cogs._contexts import servers_only
from cogs._game import Suggestions, suggestions
from cogs._people import guest
from games.registry import game_names
from rendering.words import Words, language_of

# What an option can be: pairs of a control's arguments and a label.
Labels = Callable[[League, Words], list[tuple[str, str]]]


def _players(league: League, words: Words) -> list[tuple[str, str]]:
    return [(f"#{each.person}", entrant_name(league, at, words)) for at, each in enumerate(league.entrants)]


def _names(league: League, players: list[int], words: Words) -> str:
    return ", ".join(entrant_name(league, player, words) for player in players)


def _tables(league: League, words: Words) -> list[tuple[str, str]]:
    """The latest round first."""
    return [
        (
            f"#{number}:{table}",
            f"{table_label(number, table, words)}: {_names(league, each.players, words)}",
        )
        for number, tables in reversed(list(enumerate(league.rounds, start=1)))
        for table, each in enumerate(tables, start=1)
        if len(each.players) > 1
    ]


def _chosen(typed: str, labels: list[tuple[str, str]], refusal: str) -> list[str]:
    """A suggestion, or typed words that fit only one."""
    wanted = typed.strip().casefold()
    exact = [value for value, label in labels if wanted in (value, label.casefold())]
    found = exact or [value for value, label in labels if wanted in label.casefold()]
    if len(found) != 1:
        raise Refused(refusal)
    return found[0].removeprefix("#").split(":")


async def _press(services: Services, responder: Responder, *arguments: str) -> Press:
    return Press("league", await services.leagues.in_channel(*places_of(responder.interaction)), arguments)


async def _organisers_press(
    services: Services, responder: Responder, action: str, typed: str, labels: Labels, refusal: str
) -> Press:
    managed_server(responder)
    press = await _press(services, responder)
    league = (await services.leagues.read(press.table_id)).league
    return press._replace(arguments=(action, *_chosen(typed, labels(league, responder.words), refusal)))


@servers_only
class LeagueCog(commands.GroupCog, group_name="league", group_description=worded("command-league")):
    def __init__(self, bot: Tableside) -> None:
        self.leagues = bot.services.leagues
        self.league_runner = bot.services.league_runner
        self.runner = bot.runner

    async def _run(self, interaction: discord.Interaction, action: str) -> None:
        async def handle(services: Services, responder: Responder) -> None:
            async with asking_back(responder):
                await league_controls.act(services, responder, await _press(services, responder, action))

        await self.runner.run(interaction, handle)

    @app_commands.command(description=worded("command-league-new"))
    @app_commands.describe(
        **{
            name: worded(f"command-league-new.{name}")
            for name in ("game", "name", "pairing", "size", "rounds")
        },
        pace=worded("option-pace.help"),
    )
    @app_commands.choices(
        game=[app_commands.Choice(name=worded("game-name", game), value=game) for game in game_names()],
        pairing=[app_commands.Choice(name=worded(f"league-system-{s}"), value=s) for s in get_args(System)],
        pace=[app_commands.Choice(name=worded(f"option-pace-{pace}"), value=pace) for pace in PACES],
    )
    async def new(
        self,
        interaction: discord.Interaction,
        game: str,
        name: app_commands.Range[str, 1, MAX_NAME] | None = None,
        pairing: str = "swiss",
        size: app_commands.Range[int, SIZES[0], SIZES[-1]] = SIZES[-1],
        rounds: app_commands.Range[int, 1, MAX_ROUNDS] | None = None,
        pace: str | None = None,
    ) -> None:
        language = language_of(interaction.guild_locale.value if interaction.guild_locale else None)
        options = {"pace": pace} if pace else {}
        wish = league_organiser.NewLeague(game, name, cast(System, pairing), size, rounds, options, language)
        await self.runner.run(
            interaction, lambda services, responder: league_organiser.new(services, responder, wish)
        )

    @app_commands.command(description=worded("command-league-join"))
    async def join(self, interaction: discord.Interaction) -> None:
        await self._run(interaction, "join")

    @app_commands.command(description=worded("command-league-leave"))
    async def leave(self, interaction: discord.Interaction) -> None:
        await self._run(interaction, "leave")

    @app_commands.command(description=worded("command-league-start"))
    async def start(self, interaction: discord.Interaction) -> None:
        await self._run(interaction, "start")

    @app_commands.command(description=worded("command-league-standings"))
    async def standings(self, interaction: discord.Interaction) -> None:
        await self._run(interaction, "mine")

    @app_commands.command(description=worded("command-league-end"))
    async def end(self, interaction: discord.Interaction) -> None:
        await self._run(interaction, "end")

    @app_commands.command(description=worded("command-league-replace"))
    @app_commands.describe(
        player=worded("command-league-replace.player"), successor=worded("command-league-replace.successor")
    )
    async def replace(
        self, interaction: discord.Interaction, player: str, successor: discord.User | None = None
    ) -> None:
        async def handle(services: Services, responder: Responder) -> None:
            press = await _organisers_press(
                services, responder, "remove", player, _players, "league-no-such-player"
            )
            if successor:
                await league_organiser.replace(services, responder, press, guest(successor, responder))
            else:
                async with asking_back(responder):
                    await league_organiser.remove(services, responder, press)

        await self.runner.run(interaction, handle)

    @app_commands.command(description=worded("command-league-correct"))
    @app_commands.describe(table=worded("command-league-correct.table"))
    async def correct(self, interaction: discord.Interaction, table: str) -> None:
        async def handle(services: Services, responder: Responder) -> None:
            press = await _organisers_press(
                services, responder, "places", table, _tables, "league-no-such-table"
            )
            await league_organiser.choose_places(services, responder, press)

        await self.runner.run(interaction, handle)

    async def _doubt(self, channel_id: int, message_ids: set[int] | None) -> None:
        """A deleted message is posted again. If the channel is gone, trying that ends the league."""
        with suppress(Refused, StorageFailed):
            found = await self.leagues.read(await self.leagues.in_channel(channel_id))
            league, posted = found.league, found.league.posted
            # The bot itself deletes the message of an earlier round.
            lost = not message_ids or (posted.message_id in message_ids and posted.chapter == league.chapter)
            if league.is_open and lost:
                self.league_runner.wake(found.id, distrust=True)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._doubt(event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._doubt(channel.id, None)

    async def _suggest(self, interaction: discord.Interaction, typed: str, labels: Labels) -> Suggestions:
        try:
            found = await self.leagues.read(await self.leagues.in_channel(*places_of(interaction)))
        except (Refused, StorageFailed):
            return []
        return suggestions(typed, labels(found.league, Words(language_of(interaction.locale.value))))

    @replace.autocomplete("player")
    async def player_names(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await self._suggest(interaction, typed, _players)

    @correct.autocomplete("table")
    async def table_names(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await self._suggest(interaction, typed, _tables)


async def setup(bot: Tableside) -> None:
    await bot.add_cog(LeagueCog(bot))

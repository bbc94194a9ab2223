"""/server's settings: channels, threads, default options, the role to call, and bars."""

from collections.abc import Callable
from contextlib import suppress

import discord

from bot.storage import servers
from bot.storage.transaction import Transaction
from bot.tables import bars, listing, lobby
from bot.tables.acts import Act
from bot.tables.model import Actor, Refused
from bot.tables.options import SHARED_OPTIONS
from bot.tables.server_settings import ServerSettings, change_settings, read_settings
from bot.ui import places
from bot.ui.authority import managed_server
from bot.ui.controls import Press
from bot.ui.handlers.hosting import can_ping
from bot.ui.messages.server import Overview, defaults_message, overview_message
from bot.ui.responder import Responder
from bot.ui.services import Services
from bot.ui.visibility import visible_channels
from games.registry import game_class, game_names

MAX_CHANNELS = 25


async def _change(
    services: Services, responder: Responder, act: Act, changes: Callable[[ServerSettings], dict[str, object]]
) -> None:
    guild_id = managed_server(responder)
    services.limits.spend(responder.actor.user_id, "server")

    async def work(db: Transaction) -> None:
        before = await read_settings(db, guild_id)
        await change_settings(db, responder.actor, services.tables.clock(), act, before, **changes(before))

    await services.tables.store.write(work)


async def show(services: Services, responder: Responder, press: Press | None = None) -> None:
    guild_id, interaction = managed_server(responder), responder.interaction
    settings, guild = await services.tables.server_settings(guild_id), interaction.guild
    listed = places.listed_channels(guild, settings)
    visible = await visible_channels(interaction, listed)
    role = guild.get_role(settings.role_id or 0) if guild else None
    homes = [guild.get_channel(each) for each in visible] if guild and listed else [interaction.channel]
    overview = Overview(
        settings,
        channels=[each for each in listed if each in visible],
        hidden_channels=len(listed) - len(visible),
        threads_work=all(places.takes_threads(c) for c in homes if isinstance(c, discord.TextChannel)),
        role=role.name if role else "",
        role_works=role is None or can_ping(role, interaction.app_permissions),
        barred=await services.tables.store.read(servers.barred_names, guild_id),
    )
    await responder.turn_page(overview_message(overview, responder.words))


async def set_channel(services: Services, responder: Responder, channel_id: int, allow: bool) -> None:
    managed_server(responder)
    if not await visible_channels(responder.interaction, [channel_id]):
        raise Refused("channel-hidden")

    def changes(settings: ServerSettings) -> dict[str, object]:
        listed = places.listed_channels(responder.interaction.guild, settings)
        if not allow and channel_id not in listed:
            raise Refused("channel-not-listed")
        after = dict.fromkeys([*listed, channel_id]) if allow else [c for c in listed if c != channel_id]
        if len(after) > MAX_CHANNELS:
            raise Refused("channels-full", most=MAX_CHANNELS)
        return {"channels": tuple(after)}

    act = Act("channel-added" if allow else "channel-removed", channel_id=channel_id)
    await _change(services, responder, act, changes)
    await show(services, responder)


async def allow_everywhere(services: Services, responder: Responder, press: Press) -> None:
    await _change(services, responder, Act("all-channels"), lambda _: {"channels": ()})
    await show(services, responder)


async def set_threads(services: Services, responder: Responder, on: bool) -> None:
    await _change(services, responder, Act("threads-on" if on else "threads-off"), lambda _: {"threads": on})
    await show(services, responder)


async def set_role(services: Services, responder: Responder, role: discord.Role | None) -> None:
    managed_server(responder)
    if role and role.is_default():
        raise Refused("role-everyone")
    act = Act("role", {"role": role.name}) if role else Act("no-role")
    await _change(services, responder, act, lambda _: {"role_id": role.id if role else None})
    await show(services, responder)


async def _set_default(services: Services, responder: Responder, chosen: str) -> None:
    key, _, value = chosen.partition(":")
    game, _, name = key.rpartition(".")
    options = game_class(game).table_options if game in game_names() else () if game else SHARED_OPTIONS
    values = next((option.values for option in options if option.name == name), ())
    if value not in values:
        raise Refused("unknown-control")
    # Without a default, the language is the server's own, and so even the first must be kept.
    kept = {key: value} if value != values[0] or name == "language" else {}
    act = Act("default", {"option": name, "value": value} | ({"game": game} if game else {}))
    await _change(
        services,
        responder,
        act,
        lambda s: {"options": {k: v for k, v in s.options.items() if k != key} | kept},
    )


async def defaults(services: Services, responder: Responder, press: Press | None = None) -> None:
    """`defaults:0` shows them, `:0:reset` drops them, and a menu's value sets one."""
    guild_id = managed_server(responder)
    if press and press.value:
        await _set_default(services, responder, press.value)
    elif press and press.argument(0) == "reset":
        await _change(services, responder, Act("defaults-reset"), lambda _: {"options": {}})
    settings = await services.tables.server_settings(guild_id)
    await responder.turn_page(defaults_message(settings, responder.words))


async def bar(services: Services, responder: Responder, member: Actor) -> None:
    guild_id, tables = managed_server(responder), services.tables
    await tables.store.write(bars.bar, guild_id, responder.actor, member, tables.clock())
    for each in await tables.store.read(listing.of_server, guild_id, tables.clock()):
        if each.table.status == "lobby" and each.table.person_of(member.user_id) is not None:
            with suppress(Refused):
                async with tables.change(each.id) as loaded:
                    lobby.withdraw(loaded, member)
    await responder.say("barred", name=member.name)


async def unbar(services: Services, responder: Responder, member: Actor) -> None:
    guild_id, tables = managed_server(responder), services.tables
    await tables.store.write(bars.unbar, guild_id, responder.actor, member, tables.clock())
    await responder.say("unbarred", name=member.name)

"""People who are named in a command's options."""

import discord

from bot.tables.model import Actor, Refused
from bot.ui.responder import Responder, actor_of


def guest(member: discord.User | discord.Member, responder: Responder) -> Actor:
    """Somebody who is asked to take a seat."""
    if responder.actor.guild_id is None:
        raise Refused("practice-alone")
    if member.bot or not isinstance(member, discord.Member):
        raise Refused("not-a-player", name=member.display_name)
    return actor_of(member, responder.interaction)

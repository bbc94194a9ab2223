import discord

from tests.support.harness import Seen


def owner(harness, guild=None, name="Olga"):
    return harness.add_member(name, guild=guild, permissions=discord.Permissions(manage_guild=True))


def hidden_channel(harness, *members):
    """Only those members and the bot see it."""
    seen = discord.PermissionOverwrite(view_channel=True)
    bot_role = next(role for role in harness.guild.roles.values() if role.id == _bot_role_id(harness))
    overwrites = {harness.guild.default_role: discord.PermissionOverwrite(view_channel=False), bot_role: seen}
    return harness.guild.create_text_channel("secret", overwrites=overwrites | dict.fromkeys(members, seen))


def _bot_role_id(harness):
    return harness.bot.get_guild(harness.guild.id).me.top_role.id


async def answer_to(harness, member, message: Seen, control):
    return "\n".join(answer.text for answer in await harness.press(member, message, control))


async def as_host(harness, member, label, channel=None):
    lobby = harness.board(channel)
    return await answer_to(harness, member, lobby, lobby.control("seat", label))


def stored_bytes(folder):
    return b"".join(file.read_bytes() for file in folder.glob("tableside.db*"))

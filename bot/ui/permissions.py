"""What the bot needs in a server, and what it lacks in a channel."""

import discord

from rendering.words import Words

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    create_public_threads=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)


_LOCKED_THREAD = 160005
_AUTOMOD = 200000


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=NEEDED)


# Advice is the names of missing permissions, joined by commas, or the name of a message.
def missing_for_boards(interaction: discord.Interaction) -> str:
    """The permissions that posting a board here lacks."""
    has = interaction.app_permissions
    in_thread = isinstance(interaction.channel, discord.Thread)
    checks = {
        "view-channel": has.view_channel,
        "send-in-threads" if in_thread else "send-messages": (
            has.send_messages_in_threads if in_thread else has.send_messages
        ),
        "attach-files": has.attach_files,
    }
    return ",".join(f"permission-{name}" for name, granted in checks.items() if not granted)


def advice_after_refusal(interaction: discord.Interaction, error: discord.HTTPException) -> str:
    if error.code in (_LOCKED_THREAD, _AUTOMOD):
        return "thread-locked" if error.code == _LOCKED_THREAD else "blocked-by-automod"
    private = isinstance(interaction.channel, discord.Thread) and interaction.channel.is_private()
    return "private-thread" if private else "cannot-post"


def advice_text(advice: str, words: Words) -> str:
    if not advice.startswith("permission-"):
        return words(advice)
    return words("missing-permissions", names=words.join([words(name) for name in advice.split(",")]))

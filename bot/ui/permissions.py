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


def missing_for_boards(interaction: discord.Interaction, words: Words) -> str:
    """The names of the permissions that posting a board here lacks."""
    has = interaction.app_permissions
    in_thread = isinstance(interaction.channel, discord.Thread)
    checks = {
        "view-channel": has.view_channel,
        "send-in-threads" if in_thread else "send-messages": (
            has.send_messages_in_threads if in_thread else has.send_messages
        ),
        "attach-files": has.attach_files,
    }
    return words.join([words(f"permission-{name}") for name, granted in checks.items() if not granted])

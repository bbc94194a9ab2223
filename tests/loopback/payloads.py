"""The least JSON that discord.py accepts."""

APPLICATION_ID = 4242
SOME_DAY = "2026-01-01T00:00:00+00:00"
BUTTON, SELECT = 2, 3
EPHEMERAL, COMPONENTS_V2 = 1 << 6, 1 << 15
# View Channel, Send Messages, Embed Links, Attach Files, Read Message History, and the two for threads.
PERMISSIONS = sum(1 << bit for bit in (10, 11, 14, 15, 16, 35, 38))


def user(user_id, name="Tableside"):
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None}


BOT = user(APPLICATION_ID) | {"bot": True}
APPLICATION = {
    "id": str(APPLICATION_ID),
    "name": "Tableside",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": user(1, "Host"),
    "verify_key": "",
    "flags": 0,
}


ATTACHMENT = {"id": "1", "filename": "picture.png", "size": 1, "url": "", "proxy_url": ""}


def command(number, registered):
    return registered | {"id": str(number), "application_id": str(APPLICATION_ID), "version": "1"}


def ready(session, url):
    return {
        "v": 10,
        "user": BOT,
        "session_id": session,
        "resume_gateway_url": url,
        "shard": [0, 1],
        "guilds": [],
        "application": APPLICATION,
    }


def message(stored):
    return {
        "id": str(stored.id),
        "channel_id": str(stored.channel_id),
        "type": 0,
        "author": BOT,
        "content": stored.content,
        "flags": (COMPONENTS_V2 if stored.components else 0) | (EPHEMERAL if stored.reader else 0),
        "components": stored.components,
        "attachments": [ATTACHMENT | {"id": str(each)} for each in stored.attachment_ids],
        "embeds": [],
        "mentions": [],
        "mention_roles": [],
        "timestamp": SOME_DAY,
        "edited_timestamp": None,
    }


def press(interaction, guild_id, name):
    data = {"custom_id": interaction.custom_id, "component_type": BUTTON}
    if interaction.value is not None:
        data |= {"component_type": SELECT, "values": [interaction.value]}
    channel = {"id": str(interaction.message.channel_id), "type": 0, "name": "games", "position": 0}
    return {
        "id": str(interaction.id),
        "application_id": str(APPLICATION_ID),
        "type": 3,
        "version": 1,
        "token": str(interaction.id),
        "data": data,
        "guild_id": str(guild_id),
        "channel": channel,
        "message": message(interaction.message),
        "member": {
            "user": user(interaction.user_id, name),
            "roles": [],
            "joined_at": SOME_DAY,
            "flags": 0,
            "permissions": str(PERMISSIONS),
        },
        "app_permissions": str(PERMISSIONS),
        "locale": "en-US",
        "attachment_size_limit": 10 << 20,
    }

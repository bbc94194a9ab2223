"""Playing where the whole game is one private message."""

import random

from bot.storage import tables

DAY = 86400


def dm_table(harness, member):
    """The one message in the member's DMs that is not ephemeral."""
    (message,) = harness.public(member.user.dm_channel)
    return message


async def start_in_dm(harness, member, game, computers=("random",), **options):
    await harness.slash_in_dm(member, f"{game} new", **options)
    for level in computers:
        lobby = dm_table(harness, member)
        await harness.press(member, lobby, (lobby.control("seat")[0], f"add:{level}"))
    await harness.press(member, dm_table(harness, member), "start")
    return dm_table(harness, member)


async def play_in(harness, member, message, until=lambda: False, seed=0):
    """Random moves on that message alone, for as long as it has any."""
    rng = random.Random(seed)
    while message.controls("move") and not until():
        assert not await harness.press(member, message, rng.choice(message.controls("move")))


async def rows(harness, query, *values):
    return await harness.bot.store.read(lambda db: db.run(query, *values))


async def tables_of(harness, member):
    found = await harness.bot.store.read(tables.of_member, member.id, only_open=False)
    return [await harness.bot.services.tables.read(table_id) for table_id in found]

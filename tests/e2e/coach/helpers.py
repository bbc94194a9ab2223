"""Games to review, and playing where the whole game is one private message."""

import random
from unittest.mock import patch

from bot.storage import tables
from bot.tables.turns import apply_option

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


def is_compared(message):
    return any(control[0].endswith(":on") for control in message.controls("move"))


async def rows(harness, query, *values):
    return await harness.bot.store.read(lambda db: db.run(query, *values))


async def tables_of(harness, member):
    found = await harness.bot.store.read(tables.of_member, member.id, only_open=False)
    return [await harness.bot.services.tables.read(table_id) for table_id in found]


async def play_quickly(harness, table_id, turns=None):
    """Random moves without Discord, up to that turn or the end. The channel then catches up."""
    all_tables, rng = harness.bot.services.tables, random.Random(1)
    loaded = await all_tables.read(table_id)
    with patch.object(all_tables.changed, "send"), patch.object(all_tables.scheduled, "send"):
        while loaded.table.is_open and loaded.table.turns != turns:
            async with all_tables.change(table_id) as loaded:
                seat = loaded.waiting[0]
                apply_option(loaded, seat, rng.choice(loaded.match.options(seat)), by_hand=True)
    with harness.as_bot():
        await all_tables.attend_to(table_id)
    await harness.env.settle()


async def short_game(harness, game="yak", turns=24, **options):
    """Ada and Ben play at random, and Ben resigns. Returns the final message."""
    await harness.start(game, display="text", **options)
    await play_quickly(harness, (await harness.loaded()).id, turns)
    await harness.confirm(harness.people[1], await harness.slash(harness.people[1], "table resign"))
    await harness.confirm(
        harness.people[0], await harness.press(harness.people[0], harness.board(), "take-win")
    )
    return harness.board()


async def open_mistake(harness, member, final):
    (review,) = await harness.press(member, final, "review")
    await harness.press(member, review, "review")
    return review


async def try_again(harness, member, final):
    """The costliest turn. Returns the review's message, which has become the panel."""
    review = await open_mistake(harness, member, final)
    assert not await harness.press(member, review, "try-again")
    return review

"""/server stalled: the games that nobody is moving, and ending them."""

from bot.storage import open_tables, tables
from bot.storage.transaction import Transaction
from bot.tables import clocks, endings, listing
from bot.tables.acts import Act, record_act
from bot.tables.loaded import LoadedTable
from bot.tables.model import Damaged, Note, Refused
from bot.tables.naming import seat_names
from bot.ui.authority import managed_server
from bot.ui.confirm import Question, require_confirmation
from bot.ui.controls import Press, control_id
from bot.ui.markup import escape, heading, small
from bot.ui.messages.clocks import with_time
from bot.ui.messages.finding import game_name, table_link
from bot.ui.messages.parts import Button, Buttons, Message, Text
from bot.ui.messages.proposals import price_of
from bot.ui.messages.server import back_button
from bot.ui.responder import Responder
from bot.ui.services import Services
from bot.ui.visibility import visible_channels
from rendering.words import Words

SHOWN = 8


async def _channels_by_table(services: Services, responder: Responder) -> dict[int, int]:
    """The open tables that the manager can see."""
    rows = await services.tables.store.read(open_tables.of_server, managed_server(responder))
    visible = await visible_channels(responder.interaction, [channel_id for _, channel_id, _ in rows])
    return {table_id: channel_id for table_id, channel_id, _ in rows if channel_id in visible}


def _why(loaded: LoadedTable, words: Words) -> str:
    names = seat_names(loaded.table, words)
    absent = [names[seat] for seat in clocks.replaceable_seats(loaded) or loaded.waiting]
    state = words("tables-paused") if loaded.table.paused else f"{words('waiting-for')} {words.join(absent)}"
    return f"-# {with_time(words, 'stalled-since', loaded.table.changed_at)} · {escape(state)}"


async def list_stalled(services: Services, responder: Responder, press: Press | None = None) -> None:
    words, channels = responder.words, await _channels_by_table(services, responder)
    services.limits.spend(responder.actor.user_id, "server")
    found = []
    for table_id, channel_id in channels.items():
        try:
            loaded = await services.tables.read(table_id)
        except Damaged:
            found.append((0.0, table_id, f"⚠️ <#{channel_id}>\n{small(words('stalled-damaged'))}"))
            continue
        if listing.is_stalled(loaded):
            link = table_link(services.sync.snapshot(loaded), words)
            found.append((loaded.table.changed_at, table_id, f"{link}\n{_why(loaded, words)}"))
    shown = list(enumerate(sorted(found)[:SHOWN], start=1))
    said = [f"**{place}** {line}" for place, (*_, line) in shown] or [escape(words("stalled-none"))]
    if len(found) > SHOWN:
        said.append(escape(words("and-more", count=len(found) - SHOWN)))
    buttons = [
        Button(control_id("end-stalled", table_id), f"{words('stalled-end')} ({place})", style="risky")
        for place, (_, table_id, _) in shown
    ]
    text = Text("\n".join([heading(words("stalled-title")), *said]), spare=1)
    footnote = Text(small(words("stalled-help")))
    await responder.turn_page(Message([text, Buttons([*buttons, back_button(words)]), footnote]))


async def end_stalled(services: Services, responder: Responder, press: Press) -> None:
    actor, words, now = responder.actor, responder.words, services.tables.clock()
    if (channel_id := (await _channels_by_table(services, responder)).get(press.table_id)) is None:
        raise Refused("not-stalled")

    async def discard(db: Transaction) -> None:
        await tables.discard(db, press.table_id)
        await record_act(db, actor, now, Act("discarded", channel_id=channel_id))

    try:
        async with services.tables.change(press.table_id) as loaded:
            table = loaded.table
            if not listing.is_stalled(loaded):
                raise Refused("not-stalled")
            if table.rated and table.has_played(actor.user_id):
                raise Refused("own-rated-game")
            which = f"{game_name(table.game, words)}: {words.join(seat_names(table, words))}"
            said = [which, price_of("end", table, words), words("ask-end.after")]
            require_confirmation(press, Question(words("ask-end"), said, words("ask-end.yes")))
            endings.end(loaded, Note("ended-by", loaded.register(actor)))
            act = Act("ended", {"game": table.game}, channel_id=channel_id)
            loaded.writes.alongside.append(lambda db, _: record_act(db, actor, now, act))
    except Damaged:
        require_confirmation(
            press, Question(words("ask-end"), [words("ask-end.after")], words("ask-end.yes"))
        )
        await services.tables.store.write(discard)
    await list_stalled(services, responder)

"""The table message before the game starts."""

from collections.abc import Iterable, Mapping

from bot.tables.component_sets import ComponentSets
from bot.tables.hosting import has_room
from bot.tables.loaded import LoadedTable
from bot.tables.lobby import capacity, computer_count, host_name, seat_counts, would_be_rated
from bot.tables.model import Table
from bot.tables.naming import seat_names, set_label
from bot.tables.options import AMONG_PEOPLE, lobby_options
from bot.tables.role_calls import may_call
from bot.ui.controls import control_id
from bot.ui.markup import bold, escape, lines, small
from bot.ui.messages.parts import MENU_LENGTH, Button, Buttons, Item, Menu, Message, Part, Text
from bot.ui.messages.proposals import proposal_parts
from bot.ui.snapshot import TableSnapshot
from games.ai.players import KINDS
from games.core import TableOption
from games.registry import game_class
from rendering.kit.seats import SEAT_EMOJI
from rendering.words import Words


def option_label(game: str, name: str, value: str, words: Words) -> str:
    shown = words(f"option-{name}-{value}") if name != "components" else set_label(game, value, words)
    return f"{words(f'option-{name}')}: {shown}"


def option_changes(
    game: str, options: Iterable[TableOption], chosen: Mapping[str, str], words: Words
) -> list[Item]:
    """A menu's line for each value that is not the chosen one."""
    return [
        Item(
            f"{option.name}:{value}",
            option_label(game, option.name, value, words),
            words(f"option-{option.name}.help"),
        )
        for option in options
        for value in option.values
        if value != chosen.get(option.name)
    ]


def _seat_lines(snapshot: TableSnapshot, words: Words) -> list[str]:
    table, names = snapshot.table, seat_names(snapshot.table, words)
    taken = [
        f"{SEAT_EMOJI[index]} <@{table.user_at(index)}> · {escape(words('seat-reserved'))}"
        if seat.reserved
        else f"{SEAT_EMOJI[index]} {escape(names[index])}"
        for index, seat in enumerate(table.seats)
    ]
    # Alone at an ordinary table, nobody needs telling who its host is.
    if table.host in table.humans and (len(table.humans) > 1 or _terms(table, words)):
        taken[[seat.person for seat in table.seats].index(table.host)] += f" · {escape(words('host'))}"
    if table.arranged and table.invitation_only:
        return taken
    free = words("seat-free-invited" if table.invitation_only else "seat-free")
    return taken + [f"🪑 *{escape(free)}*"] * (capacity(table) - len(taken))


def _terms(table: Table, words: Words) -> list[str]:
    """What the host has decided."""
    if table.is_practice:
        return []
    organised = table.organiser is not None and table.organiser not in table.humans
    terms = [
        (organised, f"📋 {words('hosted-by', name=host_name(table))}"),
        (table.invitation_only and not table.arranged, f"✉️ {words('invitation-only.help')}"),
        (table.options_locked, f"🔒 {words('options-locked')}"),
    ]
    return [line for holds, line in terms if holds]


def _help(table: Table, words: Words) -> str:
    counts = game_class(table.game).player_counts
    if table.is_practice:
        return words("practice-lobby", least=counts[0], most=counts[-1])
    if table.arranged:
        return words("lobby-help-arranged")
    if table.seat_count:
        return words("lobby-help-seats", count=table.seat_count)
    if table.invitation_only or table.options_locked:
        return words("lobby-help-hosted")
    return words("lobby-help", least=counts[0], most=counts[-1])


def _host_items(table: Table, words: Words) -> list[Item]:
    def item(value: str, key: str, emoji: str, **variables: int) -> Item:
        return Item(value, words(key, **variables), words(f"{key}.help"), emoji)

    invited, locked = ("off" if is_on else "on" for is_on in (table.invitation_only, table.options_locked))
    return [
        *(
            item(f"count:{count}", "host-seats", "🪑", count=count)
            for count in seat_counts(table)
            if count != table.seat_count
        ),
        item(f"invited:{invited}", f"host-invited-{invited}", "✉️"),
        item(f"locked:{locked}", f"host-locked-{locked}", "🔓" if table.options_locked else "🔒"),
        *([item("stand", "host-stand", "📋")] if table.host in table.humans else []),
    ]


def _seat_items(snapshot: TableSnapshot, words: Words) -> list[Item]:
    table, names = snapshot.table, seat_names(snapshot.table, words)
    room = len(table.seats) < capacity(table)
    items = [
        Item(
            f"add:{kind}",
            words("add-computer", name=words(f"computer-{kind}")),
            words(f"computer-{kind}.help"),
            "🤖",
        )
        for kind in KINDS
        if room and not table.arranged
    ]
    for index, seat in enumerate(table.seats):
        if seat.computer or seat.reserved:
            value = f"remove:{seat.token}" if seat.computer else f"free:{seat.person}"
            items.append(Item(value, words("free-seat", name=names[index]), emoji=SEAT_EMOJI[index]))
        elif not table.arranged and seat.person != table.host:
            label = words("free-seat", name=names[index])
            items.append(Item(f"guest:{seat.person}", label, words("host-remove"), SEAT_EMOJI[index]))
    if table.arranged:
        return [] if table.invitation_only else items
    return items if table.is_practice else items + _host_items(table, words)


def _option_menus(table_id: int, changes: list[Item], words: Words) -> list[Menu]:
    """The sets get menus of their own when one cannot hold everything."""
    sets = [item for item in changes if item.value.startswith("components:") and len(changes) > MENU_LENGTH]
    return [
        Menu(control_id("option", table_id), words("options-menu"), [i for i in changes if i not in sets]),
        *(
            Menu(control_id("option", table_id, start), words("sets-menu"), sets[start : start + MENU_LENGTH])
            for start in range(0, len(sets), MENU_LENGTH)
        ),
    ]


def _buttons(loaded: LoadedTable, missing: int, words: Words) -> list[Button]:
    table = loaded.table
    start = Button(control_id("start", loaded.id), words("start"), style="plain" if missing > 0 else "finish")
    rules = Button(control_id("rules", loaded.id), words("rules"), "📖")
    if table.is_practice:
        return [start, rules]
    # An arranged table starts by itself, unless a seat has been declined.
    by_hand = not table.arranged or has_room(table)
    return [
        Button(control_id("join", loaded.id), words("join"), style="main"),
        Button(control_id("leave", loaded.id), words("leave")),
        *([start] if by_hand else []),
        rules,
        *([Button(control_id("call", loaded.id), words("call-role"), "📣")] if may_call(loaded) else []),
    ]


def lobby_message(snapshot: TableSnapshot, sets: ComponentSets) -> Message:
    table, table_id = snapshot.table, snapshot.loaded.id
    presenter = snapshot.presenter(table.language)
    words, counts = presenter.table_words, game_class(table.game).player_counts
    options = [
        option
        for option in lobby_options(snapshot.loaded.offered_sets(sets))
        if not (table.is_practice and option.name in AMONG_PEOPLE)
    ]
    stakes = words("lobby-rated" if would_be_rated(table) else "lobby-casual")
    seats_menu = "practice-seats" if table.is_practice else "seats-menu"
    chosen = [
        option_label(table.game, option.name, table.options[option.name], words)
        for option in options
        if option.name == "pace"
        or (option.name != "rated" and table.options[option.name] != option.values[0])
    ]
    missing = (table.seat_count if table.seat_count and not table.arranged else counts[0]) - len(table.seats)
    changes = option_changes(table.game, options, table.options, words)
    parts: list[Part] = [
        Text(f"## {presenter.emoji} {escape(words('game-name'))}\n{escape(words('game-blurb'))}"),
        Text("\n".join(_seat_lines(snapshot, words))),
        Text(lines(_terms(table, words))),
        Text(bold(words("lobby-needs", count=missing)) if missing > 0 else ""),
        Text(small(_help(table, words))),
        Buttons(_buttons(snapshot.loaded, missing, words)),
        Menu(
            control_id("seat", table_id, computer_count(table)),
            words("seats-menu-arranged" if table.arranged else seats_menu),
            _seat_items(snapshot, words),
        ),
        *([] if table.arranged else _option_menus(table_id, changes, words)),
        Text(f"{small(' · '.join([stakes, *chosen]))}\n{small(words('game-credit'))}"),
    ]
    for proposal in table.proposals:
        parts += proposal_parts(snapshot.loaded, proposal, words)
    return Message(parts, presenter.accent)

"""The table message before the game starts."""

from bot.tables.component_sets import ComponentSets
from bot.tables.lobby import capacity, computer_count, would_be_rated
from bot.tables.naming import seat_names, set_label
from bot.tables.options import lobby_options
from bot.ui.controls import control_id
from bot.ui.markup import bold, escape, small
from bot.ui.messages.parts import MENU_LENGTH, Button, Buttons, Item, Menu, Message, Part, Text
from bot.ui.messages.proposals import proposal_parts
from bot.ui.snapshot import TableSnapshot
from games.ai.players import KINDS
from games.registry import game_class
from rendering.kit.seats import SEAT_EMOJI
from rendering.words import Words


def option_label(game: str, name: str, value: str, words: Words) -> str:
    shown = words(f"option-{name}-{value}") if name != "components" else set_label(game, value, words)
    return f"{words(f'option-{name}')}: {shown}"


def _seat_lines(snapshot: TableSnapshot, words: Words) -> list[str]:
    table, names = snapshot.table, seat_names(snapshot.table, words)
    taken = [
        f"{SEAT_EMOJI[index]} <@{table.user_at(index)}> · {escape(words('seat-reserved'))}"
        if seat.reserved
        else f"{SEAT_EMOJI[index]} {escape(names[index])}"
        for index, seat in enumerate(table.seats)
    ]
    return taken + [f"🪑 *{escape(words('seat-free'))}*"] * (capacity(table) - len(taken))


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
        if room
    ]
    for index, seat in enumerate(table.seats):
        if seat.computer or seat.reserved:
            value = f"remove:{seat.token}" if seat.computer else f"free:{seat.person}"
            items.append(Item(value, words("free-seat", name=names[index]), emoji=SEAT_EMOJI[index]))
    return items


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


def lobby_message(snapshot: TableSnapshot, sets: ComponentSets) -> Message:
    table, table_id = snapshot.table, snapshot.loaded.id
    presenter = snapshot.presenter(table.language)
    words, counts = presenter.table_words, game_class(table.game).player_counts
    options = lobby_options(snapshot.loaded.offered_sets(sets))
    stakes = words("lobby-rated" if would_be_rated(table) else "lobby-casual")
    chosen = [
        option_label(table.game, option.name, table.options[option.name], words)
        for option in options
        if option.name == "pace"
        or (option.name != "rated" and table.options[option.name] != option.values[0])
    ]
    missing = counts[0] - len(table.seats)
    changes = [
        Item(
            f"{option.name}:{value}",
            option_label(table.game, option.name, value, words),
            words(f"option-{option.name}.help"),
        )
        for option in options
        for value in option.values
        if value != table.options[option.name]
    ]
    parts: list[Part] = [
        Text(f"## {presenter.emoji} {escape(words('game-name'))}\n{escape(words('game-blurb'))}"),
        Text("\n".join(_seat_lines(snapshot, words))),
        Text(bold(words("lobby-needs", count=missing)) if missing > 0 else ""),
        Text(small(words("lobby-help", least=counts[0], most=counts[-1]))),
        Buttons(
            [
                Button(control_id("join", table_id), words("join"), style="main"),
                Button(control_id("leave", table_id), words("leave")),
                Button(
                    control_id("start", table_id), words("start"), style="plain" if missing > 0 else "finish"
                ),
                Button(control_id("rules", table_id), words("rules"), "📖"),
            ]
        ),
        Menu(
            control_id("seat", table_id, computer_count(table)),
            words("seats-menu"),
            _seat_items(snapshot, words),
        ),
        *_option_menus(table_id, changes, words),
        Text(f"{small(' · '.join([stakes, *chosen]))}\n{small(words('game-credit'))}"),
    ]
    for proposal in table.proposals:
        parts += proposal_parts(snapshot.loaded, proposal, words)
    return Message(parts, presenter.accent)

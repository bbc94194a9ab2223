"""A server's settings, as its managers see them."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.tables.options import SHARED_OPTIONS
from bot.tables.server_settings import ServerSettings
from bot.ui.controls import control_id
from bot.ui.markup import bold, escape, heading, lines, small
from bot.ui.messages.lobby import option_label
from bot.ui.messages.parts import Button, Buttons, Item, Menu, Message, Part, Text
from games.core import TableOption
from games.registry import game_class, game_names
from rendering.words import Words

BARRED_SHOWN = 30


class Overview(NamedTuple):
    settings: ServerSettings
    # Those that the reader can see, and how many others there are.
    channels: list[int]
    hidden_channels: int
    threads_work: bool
    role: str
    role_works: bool
    barred: list[str]


def default_label(game: str, name: str, value: str, language: str) -> str:
    """With no game, the option is one that all games have."""
    words = Words(language, game or None, shared_first=True)
    label = option_label(game, name, value, words)
    return f"{words('game-name')} · {label}" if game else label


def _defaults(settings: ServerSettings, words: Words) -> list[str]:
    chosen = ((*key.rpartition(".")[::2], value) for key, value in settings.options.items())
    said = [default_label(game, name, value, words.language) for game, name, value in chosen]
    return said or [words("server-defaults.none")]


def overview_message(overview: Overview, words: Words) -> Message:
    settings, hidden = overview.settings, overview.hidden_channels
    channels = [f"<#{each}>" for each in overview.channels]
    channels += [escape(words("server-channels.hidden", count=hidden))] if hidden else []
    threads = words("server-threads.on" if settings.threads else "server-threads.off")
    if settings.threads and not overview.threads_work:
        threads += f"\n⚠️ {words('server-threads.lacking')}"
    role = overview.role or words("server-role.none")
    if not overview.role_works:
        role += f"\n⚠️ {words('refused-role-not-mentionable', role=overview.role)}"
    barred = [name or words("forgotten") for name in overview.barred[:BARRED_SHOWN]]
    if (more := len(overview.barred) - BARRED_SHOWN) > 0:
        barred.append(words("and-more", count=more))
    sections = {
        "channels": " ".join(channels) or escape(words("server-channels.all")),
        "threads": escape(threads),
        "defaults": escape(", ".join(_defaults(settings, words))),
        "role": escape(role),
        "barred": escape(", ".join(barred) or words("server-barred.none")),
    }
    said = [
        f"{bold(words(f'server-{name}') + ':')} {markup}\n{small(words(f'server-{name}.command'))}"
        for name, markup in sections.items()
    ]
    buttons = [
        Button(control_id("defaults", 0), words("server-defaults")),
        Button(control_id("stalled", 0), words("stalled-title")),
        Button(control_id("acts", 0, 0), words("acts-title")),
        *([Button(control_id("everywhere", 0), words("server-channels.reset"))] if channels else []),
    ]
    return Message([Text(heading(words("server-title"))), *map(Text, said), Buttons(buttons)])


def _items(settings: ServerSettings, game: str, options: Sequence[TableOption], words: Words) -> list[Item]:
    prefix, explained = f"{game}." if game else "", Words(words.language, game or None, shared_first=True)
    return [
        Item(
            f"{prefix}{option.name}:{value}",
            default_label(game, option.name, value, words.language),
            explained(f"option-{option.name}.help"),
        )
        for option in options
        for value in option.values
        if value
        != settings.options.get(prefix + option.name, "" if option.name == "language" else option.values[0])
    ]


def defaults_message(settings: ServerSettings, words: Words) -> Message:
    own = [i for game in game_names() for i in _items(settings, game, game_class(game).table_options, words)]
    reset = [Button(control_id("defaults", 0, "reset"), words("server-defaults.reset"))]
    parts: list[Part] = [
        Text(f"{heading(words('server-defaults'))}\n{lines(_defaults(settings, words))}"),
        Menu(
            control_id("defaults", 0, "all"),
            words("server-defaults.shared"),
            _items(settings, "", SHARED_OPTIONS, words),
        ),
        Menu(control_id("defaults", 0, "own"), words("server-defaults.own"), own),
        Buttons([back_button(words), *(reset if settings.options else [])]),
        Text(small(words("server-defaults.help"))),
    ]
    return Message(parts)


def back_button(words: Words) -> Button:
    return Button(control_id("server", 0), words("server-back"))

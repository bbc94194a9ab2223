"""A league's messages. Their controls are `league:LEAGUE:ACTION:...`."""

from collections.abc import Sequence
from typing import TypeVar

from bot.leagues.model import Change, League, Pairing
from bot.leagues.organising import league_options
from bot.leagues.scoring import Places, points_for
from bot.tables.offered_sets import OfferedSets
from bot.ui.controls import control_id
from bot.ui.markup import bold, escape, heading, lines, small
from bot.ui.messages.league_standings import (
    cell_text,
    cells_of,
    entrant_name,
    person_name,
    stage_text,
    standings_parts,
)
from bot.ui.messages.lobby import option_changes, option_label
from bot.ui.messages.parts import MENU_LENGTH, Button, Buttons, Item, Menu, Message, Part, Text
from rendering.registry import presenter_class
from rendering.standings import ROWS_A_PAGE
from rendering.words import Words

T = TypeVar("T")

_LATEST_CHANGES = 3
_LINES_A_PAGE = 13
_NAMES_SHOWN = 60
GAVE_UP = "x"


def league_words(league: League, language: str | None = None) -> Words:
    return Words(language or league.language, league.game, shared_first=True)


def _button(league_id: int, label: str, *action: int | str, style: str = "plain") -> Button:
    return Button(control_id("league", league_id, *action), label, style=style)


def _page(items: Sequence[T], page: int, length: int) -> tuple[Sequence[T], int, int]:
    """The items of the nearest page that there is, its number, and how many pages there are."""
    pages = max(1, -(-len(items) // length))
    page = min(page, pages - 1)
    return items[page * length : (page + 1) * length], page, pages


def _turners(league_id: int, page: int, pages: int, words: Words, *action: int | str) -> list[Button]:
    return [
        _button(league_id, words(key, page=to + 1, pages=pages), *action, to)
        for key, to in (("league-page-back", page - 1), ("league-page-on", page + 1))
        if 0 <= to < pages
    ]


def _change_line(league: League, change: Change, words: Words) -> str:
    return words(
        f"league-change-{change.kind}",
        name=person_name(league, change.person, words),
        other=person_name(league, change.other, words),
        by=person_name(league, change.by, words),
        round=change.round,
        table=change.table,
    )


def _news(league: League, words: Words) -> Text:
    said = [_change_line(league, change, words) for change in league.changes[-_LATEST_CHANGES:]]
    offers = [
        words(
            "league-offered",
            name=person_name(league, e.person, words),
            other=person_name(league, e.offer[0], words),
        )
        for e in league.entrants
        if e.offer and league.is_open
    ]
    trouble = [escape(words(f"league-trouble-{league.trouble}"))] if league.trouble else []
    return Text("\n".join([*trouble, *map(small, [*said, *offers[:_LATEST_CHANGES]])]))


def _format(league: League, words: Words) -> str:
    return words(
        "league-format",
        system=words(f"league-system-{league.system}"),
        size=league.size,
        rounds=league.round_count,
    )


def _title(league: League, words: Words) -> Text:
    return Text(
        f"## 🏆 {escape(league.name)}\n{escape(words('game-name'))} · {bold(stage_text(league, words))}"
    )


def _entry_buttons(league_id: int, words: Words, style: str = "plain") -> list[Button]:
    return [
        _button(league_id, words("join"), "join", style=style),
        _button(league_id, words("leave"), "leave"),
    ]


def _sign_up(league_id: int, league: League, offered: OfferedSets, words: Words) -> list[Part]:
    names = [entrant_name(league, entrant, words) for entrant in league.active]
    listed = ", ".join(names[:_NAMES_SHOWN]) + (" …" if len(names) > _NAMES_SHOWN else "")
    options = league_options(offered)
    changes = option_changes(league.game, options, league.options, words)
    chosen = [
        option_label(league.game, option.name, value, words)
        for option in options
        if (value := league.options.get(option.name, option.values[0])) != option.values[0]
        or option.name in ("pace", "rated")
    ]
    return [
        Text(f"{escape(_format(league, words))}\n{small(' · '.join(chosen))}"),
        Text(f"{bold(words('league-players', count=len(names)))} {escape(listed)}".strip(), spare=1),
        _news(league, words),
        Buttons(
            [
                *_entry_buttons(league_id, words, "main"),
                _button(league_id, words("start"), "start", style="finish" if len(names) > 1 else "plain"),
                _button(league_id, words("league-about"), "about"),
            ]
        ),
        *(
            Menu(
                control_id("league", league_id, "option", at),
                words("league-options"),
                changes[at : at + MENU_LENGTH],
            )
            for at in range(0, len(changes), MENU_LENGTH)
        ),
    ]


def _winners(league: League, words: Words) -> Text:
    first = [each.player for each in league.standings() if each.rank == 1 and each.points]
    names = [entrant_name(league, player, words) for player in first]
    if league.stage != "finished" or not 0 < len(names) <= ROWS_A_PAGE:
        return Text("")
    return Text(bold(words("league-winners", names=words.join(names), count=len(names))))


def league_message(
    league_id: int, league: League, offered: OfferedSets, language: str | None = None
) -> Message:
    """The one public message: the sign-up, and then the top of the standings."""
    words, accent = league_words(league, language), presenter_class(league.game).accent
    if league.stage == "sign-up":
        return Message([_title(league, words), *_sign_up(league_id, league, offered, words)], accent)
    if not league.rounds:
        return Message([_title(league, words), _news(league, words)], accent)
    table, as_text = league.standings(), league.options["display"] == "text"
    more = words("league-all", count=len(table)) if len(table) > ROWS_A_PAGE else words("league-my-place")
    buttons = [
        _button(league_id, more, "mine"),
        _button(league_id, words("league-tables"), "round", 0, 0),
        *([] if as_text else [_button(league_id, words("league-as-text"), "page", "text", 0)]),
    ]
    shown = standings_parts(league, table[:ROWS_A_PAGE], words, as_text=as_text)
    parts = [_title(league, words), _winners(league, words), *shown, _news(league, words), Buttons(buttons)]
    return Message(parts, accent)


def _own_lines(league: League, user_id: int, words: Words) -> str:
    own = league.entrant_of(user_id)
    standing = next((each for each in league.standings() if each.player == own), None)
    if standing is None:
        return ""
    said = bold(words("league-own-place", rank=standing.rank, points=standing.points))
    for pairing in league.rounds[-1] if league.is_open else ():
        if own in pairing.players and pairing.table_id and not pairing.is_settled:
            said += f"\n{escape(words('league-own-table'))} <#{league.channel_of(pairing)}>"
    return said


def standings_message(
    league_id: int, league: League, user_id: int, words: Words, page: int | None, *, as_text: bool
) -> Message:
    """For one reader. With no page, it is the one that they are on."""
    table, own = league.standings(), league.entrant_of(user_id)
    if page is None:
        page = next((index for index, each in enumerate(table) if each.player == own), 0) // ROWS_A_PAGE
    shown, page, pages = _page(table, page, ROWS_A_PAGE)
    form, other = ("text", "picture") if as_text else ("picture", "text")
    buttons = [
        _button(league_id, words(f"league-as-{other}"), "page", other, page),
        _button(league_id, words("league-tables"), "round", 0, 0),
        _button(league_id, words("league-about"), "about"),
        *([_button(league_id, words("league-changes"), "changes", 0)] if league.changes else []),
    ]
    parts = [
        _title(league, words),
        Text(_own_lines(league, user_id, words)),
        *standings_parts(league, shown, words, as_text=as_text),
        _news(league, words),
        Buttons(_turners(league_id, page, pages, words, "page", form)),
        Buttons(buttons),
    ]
    return Message(parts, presenter_class(league.game).accent)


def table_label(round_number: int, table: int, words: Words) -> str:
    return words("league-table", round=round_number, table=table)


def _pairing_line(league: League, table: int, pairing: Pairing, words: Words) -> str:
    players = " · ".join(
        f"{entrant_name(league, player, words)} {cell_text(cell)}"
        for player, cell in zip(pairing.players, cells_of(league, pairing), strict=True)
    )
    thread = f" <#{pairing.call_id}>" if league.threads and pairing.table_id else ""
    return f"**{table}.** {escape(players)}{thread}"


def round_message(league_id: int, league: League, number: int, page: int, words: Words) -> Message:
    """Round 0 is the latest."""
    number = min(number or len(league.rounds), len(league.rounds))
    tables = [(table, each) for table, each in enumerate(league.rounds[number - 1], start=1) if each.players]
    shown, page, pages = _page(tables, page, _LINES_A_PAGE)
    others = [
        Item(str(n), words("league-round", round=n)) for n in range(1, len(league.rounds) + 1) if n != number
    ]
    return Message(
        [
            Text(f"{heading(words('league-round', round=number))}\n{small(words('league-round-note'))}"),
            Text("\n".join(_pairing_line(league, table, each, words) for table, each in shown), spare=1),
            Menu(control_id("league", league_id, "rounds"), words("league-other-round"), others),
            Buttons([*_turners(league_id, page, pages, words, "round", number), _back(league_id, words)]),
        ]
    )


def _back(league_id: int, words: Words) -> Button:
    return _button(league_id, words("league-standings"), "mine")


def changes_message(league_id: int, league: League, page: int, words: Words) -> Message:
    shown, page, pages = _page(league.changes[::-1], page, _LINES_A_PAGE)
    said = lines(_change_line(league, change, words) for change in shown)
    buttons = [*_turners(league_id, page, pages, words, "changes"), _back(league_id, words)]
    return Message([Text(f"{heading(words('league-changes'))}\n{said}", spare=1), Buttons(buttons)])


def about_message(league: League, words: Words) -> Message:
    scale = [
        words("league-about-scale", size=size, points=" · ".join(map(str, points_for(range(size)))))
        for size in range(league.size, 1, -1)
    ]
    return Message.of(
        heading(words("league-about")),
        lines([_format(league, words), words(f"league-about-{league.system}"), words("league-about-rounds")]),
        "",
        lines([*scale, words("league-about-points")]),
        "",
        lines([words("league-about-ties"), "", words("league-about-absence")]),
    )


def call_line(league: League, table: int, pinged: Sequence[int]) -> str:
    """The plain line that calls the players to a table of this round, which is counted from 0."""
    words = league_words(league)
    people = map(league.holder, league.rounds[-1][table].players)
    names = [f"<@{each.user_id}>" if each.user_id in pinged else escape(each.name) for each in people]
    label = table_label(len(league.rounds), table + 1, words)
    return f"🏆 {bold(league.name)} · {escape(label)}: {', '.join(names)}"


def places_code(places: Places) -> str:
    return "".join(GAVE_UP if place is None else str(place) for place in places)


def correction_message(
    league_id: int, league: League, where: tuple[int, int], pairing: Pairing, places: Places, words: Words
) -> Message:
    """The places so far travel in the controls' ids, so nothing is stored until they are saved."""
    code, menus = places_code(places), []
    labels = {str(at): words("league-place", place=at + 1) for at in range(len(places))}
    labels[GAVE_UP] = words("league-gave-up")
    for seat, (player, points) in enumerate(zip(pairing.players, points_for(places), strict=True)):
        name = entrant_name(league, player, words)
        items = [
            Item(code[:seat] + mark + code[seat + 1 :], f"{name}: {label}") for mark, label in labels.items()
        ]
        now = words("league-place-now", name=name, place=labels[code[seat]], points=points)
        menus.append(Menu(control_id("league", league_id, "places", *where, code, seat), now, items))
    said = [
        words("league-correct-help"),
        words("league-correct-ratings" if pairing.is_settled else "league-correct-running"),
    ]
    buttons = [
        _button(league_id, words("league-correct-save"), "correct", *where, code, style="finish"),
        _button(league_id, words("league-correct-void"), "correct", *where, "void", style="risky"),
        Button(control_id("cancel", 0), words("cancel")),
    ]
    return Message([Text(f"{heading(table_label(*where, words))}\n{lines(said)}"), *menus, Buttons(buttons)])

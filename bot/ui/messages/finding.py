"""Lists of a server's tables and seekers."""

from collections.abc import Sequence

from bot.tables.hosting import may_join
from bot.tables.lobby import capacity, would_be_rated
from bot.tables.naming import seat_names
from bot.tables.seeks import Seek
from bot.ui.controls import control_id
from bot.ui.markup import escape, small
from bot.ui.messages.parts import Button, Buttons, Part, Text
from bot.ui.snapshot import TableSnapshot
from games.registry import game_names
from rendering.registry import presenter_class
from rendering.words import Words


def game_name(game: str, words: Words) -> str:
    return Words(words.language, game)("game-name")


def table_link(snapshot: TableSnapshot, words: Words) -> str:
    table = snapshot.table
    link = f"[{escape(game_name(table.game, words))}]({snapshot.link})"
    return f"{presenter_class(table.game).emoji} {link} <#{table.channel_id}>"


def _details(snapshot: TableSnapshot, words: Words) -> str:
    table = snapshot.table
    in_lobby = table.status == "lobby"
    seats = words("tables-seats", taken=len(table.seats), seats=capacity(table))
    details = [
        seats if in_lobby else words("tables-paused" if table.paused else "tables-playing"),
        words("tables-invitation-only") if in_lobby and table.invitation_only else "",
        words(f"option-pace-{table.options['pace']}"),
        words("tables-rated") if (would_be_rated(table) if in_lobby else table.rated) else "",
        ", ".join(seat_names(table, words)),
    ]
    return small(" · ".join(filter(None, details)))


def table_list(snapshots: Sequence[TableSnapshot], user_id: int, words: Words, first: int = 1) -> list[Part]:
    """Numbered, with a button for each that has a seat for the reader."""
    numbered = list(enumerate(snapshots, first))
    said = [f"**{place}** {table_link(each, words)}\n{_details(each, words)}" for place, each in numbered]
    buttons = [
        Button(control_id("sit", each.loaded.id), f"{words('join')} ({place})", style="main")
        for place, each in numbered
        if may_join(each.table, user_id)
    ]
    return [Text("\n".join(said), spare=1), Buttons(buttons)]


def wish(seek: Seek, words: Words) -> str:
    any_game = set(seek.games) == set(game_names())
    games = words("seek-any-game") if any_game else " / ".join(game_name(game, words) for game in seek.games)
    players = words("seek-players", count=seek.players) if seek.players else words("seek-any-number")
    return " · ".join([games, words(f"option-pace-{seek.pace}"), players])


def stop_button(words: Words) -> Button:
    return Button(control_id("unseek", 0), words("seek-stop"))

"""What giving up, ratings and putting away add to the table message."""

from bot.tables import endings
from bot.tables.loaded import LoadedTable
from bot.tables.model import Seat
from bot.tables.naming import person_name
from bot.tables.ratings import is_provisional
from bot.ui.controls import control_id
from bot.ui.markup import escape, small
from bot.ui.messages.parts import Button, Buttons, Part, Text
from rendering.words import Words


def marked_rating(points: int | str, games: int) -> str:
    return f"{points}?" if is_provisional(games) else str(points)


def win_buttons(loaded: LoadedTable, words: Words) -> list[Button]:
    if endings.last_remaining(loaded.table) is None:
        return []
    return [Button(control_id("take-win", loaded.id), words("take-win"), "🏆")]


def _other_players(loaded: LoadedTable, seat: Seat, words: Words) -> str:
    others = dict.fromkeys([*(each.person for each in seat.earlier_holders), seat.person])
    # That the computer played on after a forfeit goes without saying.
    known = (seat.credited, None) if seat.forfeit else (seat.credited,)
    names = [person_name(loaded.table, person, words) for person in others if person not in known]
    return words("partly-played-by", names=words.join(names)) if names else ""


def seat_outcome(loaded: LoadedTable, index: int, words: Words) -> str:
    """What follows a seat's name and score: its rating, why it is last, and who else played it."""
    seat, said = loaded.table.seats[index], []
    if rating := seat.rating:
        change = f"{rating.after - rating.before:+}".replace("-", "\N{MINUS SIGN}")
        said.append(words("rating-now", rating=marked_rating(rating.after, rating.games), change=change))
    if seat.forfeit:
        said.append(words(f"forfeit-{seat.forfeit.reason}"))
    said.append(_other_players(loaded, seat, words))
    return "".join(f" · {escape(part)}" for part in said if part)


def rating_footnote(loaded: LoadedTable, words: Words) -> list[str]:
    if loaded.table.voided:
        return [escape(words("result-voided"))]
    provisional = any(seat.rating and is_provisional(seat.rating.games) for seat in loaded.table.seats)
    return [small(words("provisional-note"))] if provisional else []


def bring_back_button(table_id: int, label: str) -> Button:
    return Button(control_id("bring-back", table_id), label, "📦", "main")


def review_button(table_id: int, label: str) -> Button:
    return Button(control_id("review", table_id), label, "🧠", "main")


def put_away_parts(loaded: LoadedTable, words: Words) -> list[Part]:
    return [
        Text(escape(words("put-away.help"))),
        Buttons([bring_back_button(loaded.id, words("bring-back"))]),
    ]

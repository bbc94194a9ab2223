"""Deadlines, pauses and holidays in words. Discord shows each timestamp in its reader's own time."""

from bot.tables import clocks
from bot.tables.loaded import LoadedTable
from bot.tables.naming import seat_names
from bot.ui.markup import bold, escape, small
from bot.ui.messages.parts import Text
from rendering.kit.seats import SEAT_EMOJI
from rendering.words import Words

# Stands for a timestamp while the words around it are escaped. No name can hold it.
_WHEN = "\u2063"


def timestamp(moment: float, style: str = "R") -> str:
    return f"<t:{round(moment)}:{style}>"


def with_time(words: Words, key: str, moment: float, style: str = "R", **variables: int | str) -> str:
    """The message as markup, with a timestamp for its `$when`."""
    return escape(words(key, when=_WHEN, **variables)).replace(_WHEN, timestamp(moment, style))


def duration(seconds: float, words: Words) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    days, hours = divmod(hours, 24)
    parts = {"days": days, "hours": hours, "minutes": 0 if days else minutes}
    return " ".join(words(f"time-{unit}", count=n) for unit, n in parts.items() if n) or words(
        "time-minutes", count=0
    )


def _deadline(loaded: LoadedTable, seat: int, words: Words) -> str:
    if loaded.table.seats[seat].gone:
        return f"⌛ {escape(words('clock-gone'))}"
    if (moment := clocks.deadline(loaded, seat)) is None:
        return f"⏱️ {escape(words('clock-stopped'))}"
    if seat in clocks.overdue_seats(loaded):
        return f"⌛ {with_time(words, 'clock-ran-out', moment)}"
    return f"⏱️ {timestamp(moment)}"


def table_status(loaded: LoadedTable, words: Words) -> str:
    """What follows the names of those who are up: their deadline, rated or casual, and any holidays."""
    table = loaded.table
    if sum(seat.starter is not None for seat in table.seats) < 2:
        return ""
    timed = [seat for seat in loaded.waiting if table.seats[seat].wait and len(table.humans) > 1]
    deadlines = {seat: _deadline(loaded, seat, words) for seat in timed}
    alike = set(deadlines.values())
    shown = (
        list(alike) if len(alike) == 1 else [f"{SEAT_EMOJI[seat]}{text}" for seat, text in deadlines.items()]
    )
    names = seat_names(table, words)
    holidays = [
        with_time(words, "on-holiday", until, "d", name=names[seat])
        for seat in range(len(table.seats))
        if (until := clocks.holiday_until(loaded, seat))
    ]
    line = "".join(f" · {part}" for part in [*shown, escape(words("rated" if table.rated else "casual"))])
    return f"{line}\n-# 🏖️ {' · '.join(holidays)}" if holidays else line


def paused_text(loaded: LoadedTable, words: Words) -> Text:
    short = loaded.table.short_pause
    until = f" · {with_time(words, 'pause-ends', short.until)}" if short else ""
    return Text(f"⏸️ {bold(words('game-paused'))}{until}{table_status(loaded, words)}")


def clock_summary(loaded: LoadedTable, words: Words) -> Text:
    """What each person has left, and the table's rule for time."""
    table = loaded.table
    if table.status != "playing" or len(table.humans) < 2:
        return Text("")
    rule = [
        f"{words(f'option-{name}')}: {words(f'option-{name}-{table.options[name]}')}"
        for name in ("limit", "timeout")
    ]
    names = seat_names(table, words)
    left = [
        f"{SEAT_EMOJI[index]} {names[index]} {duration(clocks.time_left(loaded, index), words)}"
        for index, seat in enumerate(table.seats)
        if seat.person is not None
    ]
    return Text(f"⏱️ {escape(' · '.join(left))}\n{small(' · '.join(rule))}")

"""A game that is over, read back from its stored turns and events. The rules are never run again."""

import asyncio
from typing import Any, NamedTuple

import msgspec

from bot.storage import history
from bot.tables.loaded import LoadedTable
from bot.tables.model import Actor, Entry, Refused, Seat, Table
from bot.tables.naming import log_lines, names_at, table_presenter, visible_events
from bot.tables.processes import kill_pool, new_pool
from bot.tables.results import final_places
from bot.tables.review_workers import StoredTurns
from bot.tables.service import Tables
from bot.tables.turns import is_intact, unpack
from games.core import Match
from games.registry import dump_components, stored_game
from rendering.history.replay import replay
from rendering.registry import presenter_for
from rendering.words import Words

EXPORT_VERSION = 1


class Frame(NamedTuple):
    """The position at the start of a turn, and the entries that led to it."""

    packed: bytes
    entries: list[Entry]
    log_number: int


class Archive(NamedTuple):
    loaded: LoadedTable
    frames: list[Frame]
    entries: list[Entry]

    def position(self, frame: Frame) -> Match[Any]:
        return unpack(self.loaded.match.game, frame.packed)

    def seat_held(self, user_id: int, frame: Frame) -> int | None:
        """The user's seat, if they were the one who played it in the turn that begins there."""
        table = self.loaded.table
        holders = [seat.holder_at(frame.log_number + 1) for seat in table.seats]
        person = table.person_of(user_id)
        return holders.index(person) if person is not None and person in holders else None

    def for_worker(self) -> StoredTurns:
        game = self.loaded.match.game
        turns = [(f.packed, [event for entry in f.entries for event in entry.events]) for f in self.frames]
        return StoredTurns(game.name, dump_components(game), turns, self.loaded.id)

    def standings(self) -> list[list[int]]:
        positions = map(self.position, self.frames)
        return [[score.total for score in match.game.scores(match.state)] for match in positions]


async def open_archive(tables: Tables, table_id: int, actor: Actor | None = None) -> Archive:
    loaded = await tables.read(table_id, actor)
    if loaded.table.is_open or loaded.table.status == "put-away":
        raise Refused("still-secret")
    if loaded.started is None:
        raise Refused("never-started")
    return await read_turns(tables, loaded)


async def read_turns(tables: Tables, loaded: LoadedTable) -> Archive:
    """With all their secrets, whether the game is over or not."""
    entries, frames, told = await tables.log(loaded.id), [], 0
    for turn in await tables.store.read(history.saved_states, "turns", loaded.id):
        if not is_intact(turn.state):
            continue
        frames.append(
            Frame(turn.state, [e for e in entries if told < e.number <= turn.log_number], turn.log_number)
        )
        told = turn.log_number
    return Archive(loaded, frames, entries)


def _exported_seat(seat: Seat) -> dict[str, Any]:
    return {
        "computer": seat.computer,
        "resigned": seat.forfeit is not None and seat.forfeit.reason == "resigned",
        "forfeit": seat.forfeit and seat.forfeit.reason,
        "rating_change": seat.rating and seat.rating.after - seat.rating.before,
    }


def _exported_events(table: Table, entry: Entry, words: Words) -> list[dict[str, Any]]:
    names = names_at(table, entry.number, words)
    return [
        msgspec.structs.asdict(event) | {"player": None if event.seat is None else names[event.seat]}
        for event in entry.events
    ]


def export(archive: Archive, language: str) -> bytes:
    table, match, words = archive.loaded.table, archive.loaded.match, Words(language)
    game, presenter = match.game, table_presenter(table, match.game, language)
    finished = table.status == "finished"
    places = final_places(archive.loaded) if finished else [None] * len(table.seats)
    seats = zip(names_at(table, 0, words), table.seats, game.scores(match.state), places, strict=True)
    document = {
        "format": "tableside-game",
        "version": EXPORT_VERSION,
        "game": table.game,
        "finished": finished,
        "rated": table.rated and finished and not table.voided,
        "voided": table.voided,
        "options": table.options,
        "seats": [
            {"name": name, "score": score.total, "lines": score.lines, "place": place}
            | _exported_seat(seat)
            | game.report(match.state, index)
            for index, (name, seat, score, place) in enumerate(seats)
        ],
        "standings": archive.standings(),
        "log": [
            {
                "text": log_lines(table, presenter, [entry], None),
                "events": _exported_events(table, entry, words),
            }
            for entry in archive.entries
            if entry.note is None or entry.note.audience is None
        ],
        "components": game.components,
    }
    return msgspec.json.format(msgspec.json.encode(document), indent=1)


def _animate(name: str, components: bytes, language: str, names: list[list[str]], frames: list[Any]) -> bytes:
    game = stored_game(name, components)
    views = [(unpack(game, packed).view(None), events) for packed, events in frames]
    return replay(presenter_for(game, language, names[-1]), views, names)


async def animate(archive: Archive, language: str) -> bytes:
    """The replay as a GIF, made by a process of its own that takes its memory with it."""
    table, game = archive.loaded.table, archive.loaded.match.game
    frames = [(frame.packed, visible_events(frame.entries, None)) for frame in archive.frames]
    arguments = (
        game.name,
        dump_components(game),
        language,
        [names_at(table, frame.log_number, Words(language)) for frame in archive.frames],
    )
    pool = new_pool(1)
    try:
        job = await asyncio.to_thread(lambda: pool.submit(_animate, *arguments, frames))
        return await asyncio.wrap_future(job)
    finally:
        kill_pool(pool)

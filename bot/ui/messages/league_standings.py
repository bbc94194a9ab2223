"""A league's standings, as a picture and as text."""

from collections.abc import Sequence
from functools import partial

from babel.numbers import format_decimal

from bot.leagues.model import League, Pairing
from bot.leagues.scoring import WIN, Standing, points_for
from bot.ui.markup import lines, small
from bot.ui.messages.parts import Part, Picture, Text, fingerprint
from rendering.kit.seats import drawable_name
from rendering.standings import (
    ROUNDS_SHOWN,
    SIGNS,
    Cell,
    Row,
    StandingsPage,
    draw_standings,
    signs_used,
)
from rendering.words import Words


def person_name(league: League, person: int | None, words: Words) -> str:
    return "" if person is None else league.people[person].name or words("forgotten")


def entrant_name(league: League, entrant: int, words: Words) -> str:
    return person_name(league, league.entrants[entrant].person, words)


def stage_text(league: League, words: Words) -> str:
    stage = league.stage if league.rounds or league.stage != "ended" else "cancelled"
    return words(f"league-stage-{stage}", round=max(1, len(league.rounds)), rounds=league.round_count)


def cells_of(league: League, pairing: Pairing) -> list[Cell]:
    """For each of its players."""
    places, corrected = pairing.result, pairing.correction is not None
    if not places:
        playing = league.is_open and not pairing.is_settled
        return [Cell("playing" if playing else "void", 0, corrected)] * len(pairing.players)
    if len(places) == 1:
        return [Cell("bye", WIN)]
    return [
        Cell("forfeit" if place is None else "won" if points == WIN else "played", points, corrected)
        for place, points in zip(places, points_for(places), strict=True)
    ]


def cell_text(cell: Cell) -> str:
    shown = "–" if cell.kind == "none" else SIGNS.get(cell.kind, str(cell.points))
    return shown + SIGNS["corrected"] * cell.corrected


def _rows(league: League, shown: Sequence[Standing], words: Words) -> list[Row]:
    rounds = [
        {
            player: cell
            for pairing in tables
            if any(each.player in pairing.players for each in shown)
            for player, cell in zip(pairing.players, cells_of(league, pairing), strict=True)
        }
        for tables in league.rounds
    ]
    return [
        Row(
            each.rank,
            entrant_name(league, each.player, words),
            [cells.get(each.player, Cell()) for cells in rounds],
            format_decimal(float(each.opponents), "0.00", locale=words.language),
            each.points,
            league.entrants[each.player].out is not None,
        )
        for each in shown
    ]


def _line(row: Row, standing: Standing, words: Words) -> str:
    return words(
        "league-row",
        rank=row.rank,
        name=f"{row.name} {SIGNS['out']}" if row.out else row.name,
        points=row.points,
        rounds=" ".join(map(cell_text, row.cells)),
        opponents=row.opponents,
        wins=standing.wins,
    )


def _picture(league: League, rows: list[Row], alt: str, words: Words) -> Picture:
    """It has room for the latest few rounds, or else for the first few."""
    last = min(league.round_count, max(len(league.rounds), ROUNDS_SHOWN))
    rounds = range(max(0, last - ROUNDS_SHOWN) + 1, last + 1)
    drawn = [
        row._replace(
            name=drawable_name(row.name) or words("league-see-text"),
            cells=[row.cells[number - 1] if number <= len(row.cells) else Cell() for number in rounds],
        )
        for row in rows
    ]
    game = words("game-name")
    subtitle = f"{game} · {stage_text(league, words)}"
    page = StandingsPage(
        league.game,
        words.language,
        drawable_name(league.name) or game,
        subtitle,
        rounds,
        drawn,
        league.stage == "finished",
    )
    return Picture(fingerprint(repr(page).encode()), alt, partial(draw_standings, page))


def standings_parts(league: League, shown: Sequence[Standing], words: Words, *, as_text: bool) -> list[Part]:
    rows = _rows(league, shown, words)
    said = [_line(row, standing, words) for row, standing in zip(rows, shown, strict=True)]
    legend = " · ".join(f"{SIGNS[kind]} {words(f'league-sign-{kind}')}" for kind in signs_used(rows))
    if as_text:
        return [Text(lines(said), spare=1), Text(small(legend) if legend else "")]
    # The picture's font lacks some scripts.
    undrawn = [line for row, line in zip(rows, said, strict=True) if not drawable_name(row.name)]
    return [_picture(league, rows, "\n".join([*said, legend]).strip(), words), Text(lines(undrawn), spare=1)]

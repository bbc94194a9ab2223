"""How often picture, question and options are on a phone's screen together, in the demo in Chromium.

`python -m tests.benchmarks.screen GAME FOLDER` plays one game, and leaves a screenshot of each miss there.
"""

import asyncio
import json
import sqlite3
import sys
import zlib
from collections import Counter
from contextlib import closing
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from games.ai.players import ComputerPlayer
from games.core import Match
from games.registry import game_names, house_game
from tests.benchmarks.report import percentile, print_table, verdict
from tests.browser.visitor import visit

SCREEN = {"width": 390, "height": 720}
TARGET = 0.95
QUICK_DECISIONS = 12
LESSON = "lesson"

# As the page stands, with no scrolling. The question lies between the picture and the last option.
_MEASURE = """([id, selectors]) => {
    const message = document.querySelector(`.channel-message[data-message-id="${id}"]`);
    const room = document.getElementById("channel-timeline").getBoundingClientRect();
    const picture = message.querySelector(".gallery-item").getBoundingClientRect();
    const options = selectors.map(each => message.querySelector(each).getBoundingClientRect());
    const end = Math.max(...options.map(box => box.bottom));
    const under = [...message.querySelectorAll(".text-display")].filter(text => {
        const {top} = text.getBoundingClientRect();
        return top >= picture.bottom && top < end;
    });
    return [
        picture.top >= room.top - 1 && end <= room.bottom + 1,
        end - picture.bottom,
        picture.width,
        message.querySelector(".component-gallery").clientWidth * picture.height / picture.width,
        under.reduce((sum, text) => sum + [...text.innerText.trim()].length, 0),
        room.height,
    ];
}"""


class Screen(NamedTuple):
    kind: str
    fits: bool
    # In pixels, from the foot of the picture to that of the last option.
    under: float
    picture_width: float
    # Of the picture, if it took the message's whole width.
    full_height: float
    characters: int
    room: float


def position(folder, game):
    """The demo's game as it is stored, and the visitor's seat."""
    (database,) = folder.glob("*/tableside.db")
    with closing(sqlite3.connect(database)) as db:
        record, state = db.execute("SELECT record, state FROM tables").fetchone()
    seat = [each["person"] for each in json.loads(record)["seats"]].index(0)
    return Match(game, game.load(zlib.decompress(state))), seat


def target(control):
    return control.id.split(":")[3]


def offer(visitor):
    """The moves of the message that the page has scrolled to, opening the panel if they are secret."""
    moves = visitor.controls("move")
    if not moves:
        hand = visitor.controls("hand")[-1]
        press(visitor, hand)
        moves = visitor.controls("move")
    message = (visitor.in_sight("move") or moves)[-1].message
    return [control for control in moves if control.message == message]


def press(visitor, control, value=None):
    if not visitor.sees(control.selector):
        visitor.page.dispatch_event("#channel-timeline", "wheel")
        visitor.page.locator(control.selector).evaluate("each => each.scrollIntoView({block: 'center'})")
    visitor.press(control, value)


def way_to(moves, match, seat, option):
    """The control and menu value for the option, or else for the next lesson or page, or else any."""
    index, common = match.decision(seat).offered.index(option), match.game.common_options(match.state)
    wanted = {str(index), f"c{common.index(option)}" if option in common else None}
    for control in moves:
        if target(control) in wanted or str(index) in control.options:
            return control, str(index)
    onward = (each for each in moves if target(each)[0] in "lp" and target(each) != "p0")
    control = next(onward, moves[0])
    return control, next(iter(control.options), None)


def play(name, *, tutorial, most=None, misses=None):
    """Every screen of one game, in which the visitor chooses as a `normal` computer player would."""
    game, screens = house_game(name), []
    player = ComputerPlayer(game, "normal", 1)
    with TemporaryDirectory() as temporary, visit(Path(temporary), SCREEN) as visitor:
        if tutorial:
            visitor.type(f"/{name} tutorial")
        else:
            visitor.start(name, ["easy"] * 3)
        while len(screens) != most:
            match, seat = position(Path(temporary), game)
            if match.over:
                break
            moves = offer(visitor)
            measured = visitor.page.evaluate(_MEASURE, [moves[0].message, [each.selector for each in moves]])
            kind = LESSON if target(moves[0]).startswith("l") else str(match.decision(seat).kind)
            screens.append(Screen(kind, *measured))
            if misses and not screens[-1].fits:
                visitor.page.screenshot(
                    path=misses / f"{name}-{tutorial:d}-{len(screens)}-{screens[-1].kind}.png"
                )
            press(visitor, *way_to(moves, match, seat, player.choose(match.view(seat))[0]))
    return screens


def row(name, table, screens):
    """A lesson's screen is listed if it misses, but does not count toward the share."""
    missed = Counter(screen.kind for screen in screens if not screen.fits)
    decisions = [screen for screen in screens if screen.kind != LESSON]
    share = mean(screen.fits for screen in decisions)
    return (
        name,
        table,
        len(decisions),
        f"{share:.1%}",
        verdict(share >= TARGET),
        f"{mean(screen.under + screen.full_height <= screen.room for screen in decisions):.1%}",
        f"{median(screen.picture_width for screen in decisions):.0f} px",
        f"{percentile([screen.under for screen in decisions], 0.95):.0f} px",
        percentile([screen.characters for screen in decisions], 0.95),
        ", ".join(f"{kind} {count}" for kind, count in missed.most_common()),
    )


def report(names, most=None, misses=None):
    head = ("game", "table", "decisions", "fit", "95%", "at full width", "median picture")
    head += ("p95 under it", "p95 characters", "misses")
    rows = [
        row(name, table, play(name, tutorial=table == "tutorial", most=most, misses=misses))
        for name in names
        for table in ("tutorial", "four seats")
    ]
    print_table(head, rows)


async def run(folder, quick):
    await asyncio.to_thread(report, game_names(), QUICK_DECISIONS if quick else None)


if __name__ == "__main__":
    _, only, place = sys.argv
    Path(place).mkdir(parents=True, exist_ok=True)
    report([only], misses=Path(place))

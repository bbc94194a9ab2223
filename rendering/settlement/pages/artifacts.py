"""The artifacts on offer, and those that the seats hold."""

from games.settlement.kinds import Move
from rendering.kit.canvas import WIDTH, Canvas
from rendering.kit.geometry import Box
from rendering.settlement.art import scenery
from rendering.settlement.art.palette import CREAM
from rendering.settlement.art.pieces import artifact_card, artifact_medal
from rendering.settlement.pages.market import hero_row
from rendering.settlement.pages.painter import MARGIN, Painter
from rendering.settlement.text import symbols
from rendering.settlement.text.outlook import swapping_artifacts

_HEROES = 278


def draw_artifacts(painter: Painter) -> Canvas:
    state = painter.state
    held = [
        (seat, player.artifact) for seat, player in enumerate(state.players) if player.artifact is not None
    ]
    swapping, step = swapping_artifacts(state), 170
    shelf = 104 + step * len(state.artifacts)
    height = shelf + (_HEROES + 8 if swapping else 100 * len(held) + 12)
    canvas = painter.canvas(height, scenery.stall(height))
    painter.title(canvas, f"{symbols.ARTIFACT} {painter.words('page-artifacts')}")
    for place, artifact in enumerate(state.artifacts):
        box = Box(2 * MARGIN, 104 + place * step, WIDTH - 4 * MARGIN, step - 14)
        artifact_card(canvas, painter.names, artifact, box)
        if painter.offers(Move.ARTIFACT, artifact):
            canvas.mark(symbols.mark(place), box.right - 44, box.y + 40, 44)
    if swapping:
        hero_row(canvas, painter, state.active, Box(MARGIN, shelf, WIDTH - 2 * MARGIN, _HEROES))
        return canvas
    for row, (seat, artifact) in enumerate(held):
        y = shelf + 50 + row * 100
        canvas.seat(seat, 64, y, 70)
        artifact_medal(canvas, artifact, 146, y, 80)
        effect = painter.names.held_artifact(state, state.players[seat])
        text = f"{painter.names.artifact(artifact)} · {effect}"
        canvas.paragraph(text, Box(204, y - 46, WIDTH - 228, 92), 34, CREAM, align="left")
    return canvas

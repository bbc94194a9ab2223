"""The buildings, heroes and artifacts on offer."""

from games.settlement.moves import Move, News
from rendering.kit.canvas import MAX_HEIGHT, WIDTH, Canvas
from rendering.kit.geometry import Box
from rendering.kit.seats import letter
from rendering.settlement import symbols
from rendering.settlement.art import scenery
from rendering.settlement.art.palette import CREAM, TIMBER
from rendering.settlement.cards import artifact_card, artifact_medal, building_card, hero_card
from rendering.settlement.scene import MARGIN, Scene

HERO_ROW = Box(MARGIN, 1064, WIDTH - 2 * MARGIN, 278)


def hero_row(canvas: Canvas, scene: Scene, seat: int) -> None:
    """The four heroes at the prices that the seat would pay, the one next to the deck first."""
    board, arrived = scene.state.boards[seat], scene.mentioned(News.NEW_HERO)
    for place, (hero, box) in enumerate(zip(scene.state.hero_row, HERO_ROW.grid(4, 1, 10), strict=True)):
        if hero is None:
            canvas.panel(box, outline=TIMBER, line=4)
            continue
        mark = symbols.hero_mark(place) if scene.offers(Move.INVITE, place) else ""
        hero_card(canvas, scene.wording, hero, scene.catalogue.hero_cost(board, hero, place), box, mark)
        if hero in arrived:
            canvas.spark(box.x + 4, box.y + 2)


def draw_market(scene: Scene) -> Canvas:
    canvas = scene.canvas(MAX_HEIGHT, scenery.stall(MAX_HEIGHT))
    seat, refilled = scene.shopper, scene.mentioned(News.NEW_BUILDING, 1)
    scene.title(canvas, scene.words("page-market"))
    canvas.seat(seat, 700, 40, 62)
    scene.purse(canvas, seat, 78)
    for slot, box in enumerate(Box(MARGIN, 158, WIDTH - 2 * MARGIN, 888).grid(3, 3, 12)):
        building = scene.state.market[slot]
        if building is None:
            canvas.panel(box, outline=TIMBER, line=4)
            continue
        cost = scene.catalogue.building_cost(scene.state.boards[seat], building)
        building_card(canvas, scene.wording, building, cost, box)
        if slot in refilled:
            canvas.changed(box, 16)
        if scene.offers(Move.BUILD, slot):
            canvas.mark(letter(slot), box.x + 48, box.y + 104, 44)
    hero_row(canvas, scene, seat)
    return canvas


def draw_artifacts(scene: Scene) -> Canvas:
    state = scene.state
    held = [(seat, board.artifact) for seat, board in enumerate(state.boards) if board.artifact is not None]
    step = 170
    shelf = 104 + step * len(state.artifacts)
    height = shelf + 100 * len(held) + 12
    canvas = scene.canvas(height, scenery.stall(height))
    scene.title(canvas, scene.words("page-artifacts"))
    for place, artifact in enumerate(state.artifacts):
        box = Box(2 * MARGIN, 104 + place * step, WIDTH - 4 * MARGIN, step - 14)
        artifact_card(canvas, scene.wording, artifact, box)
        if scene.offers(Move.ARTIFACT, artifact):
            canvas.mark(letter(place), box.right - 44, box.y + 40, 44)
    for row, (seat, artifact) in enumerate(held):
        y = shelf + 50 + row * 100
        canvas.seat(seat, 64, y, 70)
        artifact_medal(canvas, artifact, 146, y, 80)
        effect = scene.wording.artifact_effect(scene.catalogue.artifacts[artifact])
        text = f"{scene.wording.artifact(artifact)}: {effect}"
        canvas.paragraph(text, Box(204, y - 46, WIDTH - 228, 92), 34, CREAM, align="left")
    return canvas

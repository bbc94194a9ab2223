"""The players in turn order: their scores, and the dice and cards that they have still to play."""

from games.bitoku.rules.tengu import turns_left
from games.bitoku.scoring import tengu_score
from games.bitoku.state import TENGU, Player
from rendering.bitoku import notation
from rendering.bitoku.art.palette import GOLD, OWNER_COLORS, OWNER_TINTS
from rendering.bitoku.pages.painter import Painter
from rendering.bitoku.public_score import public_score
from rendering.kit.canvas import OPTION_COLOR
from rendering.kit.geometry import Box


def draw_banners(painter: Painter, area: Box) -> None:
    c, state = painter.c, painter.state
    totals = {
        o: (tengu_score(c, state) if o == TENGU else public_score(c, state, o)).total for o in state.order
    }
    best, second = sorted(totals.values(), reverse=True)[:2]
    for owner, box in zip(state.order, area.grid(len(totals), 1, 12), strict=True):
        if state.phase not in ("spring", "winter", "over") and owner == state.active:
            painter.panel(box.inset(-6), OPTION_COLOR, radius=20)
        painter.panel(box, OWNER_COLORS[owner], radius=15)
        body = Box(box.x + 4, box.y + 46, box.width - 8, box.height - 50)
        painter.panel(body, OWNER_TINTS[owner], radius=12)
        painter.token(owner, box.x + 27, box.y + 24, 42)
        leads = totals[owner] == best > second
        name, room = painter.t.drawn_name(owner), box.width - (118 if leads else 62)
        painter.text(name, box.x + 54, box.y + 24, 30, "#fff", bold=True, width=room, may_cut=True)
        if leads:
            painter.disc(box.right - 32, box.y + 16, 58, GOLD, outline=OWNER_COLORS[owner])
            painter.icon("🏆", box.right - 32, box.y + 16, 54)
        points = f"{totals[owner]}⭐".replace("-", "−")
        painter.text(points, body.right - 4, body.cy, 40, bold=True, align="right", width=108)
        rest = body._replace(width=body.width - 112)
        if owner == TENGU:
            _tengu(painter, rest)
        else:
            _player(painter, owner, state.players[owner], rest)


def _player(painter: Painter, seat: int, player: Player, box: Box) -> None:
    if box.width > 340:
        painter.signs(notation.stock(player.resources), Box(box.x + 160, box.y + 6, 160, box.height - 12), 30)
    if painter.state.phase == "over":
        return
    if player.draft.done or (player.passed and painter.state.phase == "summer"):
        done = painter.t("draw-ready" if player.draft.done else "draw-passed")
        painter.paragraph(f"✅ {done}", Box(box.x + 4, box.y, min(156, box.width - 4), box.height), 30)
        return
    for place, die in enumerate(die for die in player.dice if die.status in ("locked", "ready")):
        x = box.x + 23 + 43 * place
        painter.pips(die.value, x, box.y + 23, 40, seat if die.status == "ready" else None)
        if die.status == "locked":
            painter.icon("🔐", x + 16, box.y + 36, 22)
    for place in range(player.slots.count(None)):
        painter.icon("🎴", box.x + 24 + 30 * place, box.y + 64, 36)


def _tengu(painter: Painter, box: Box) -> None:
    t, tengu = painter.t, painter.state.tengu
    assert tengu is not None
    lines = [t("draw-head-start", n=painter.c.tengu.level(tengu.level).head_start)]
    if painter.state.phase != "over":
        lines.append(t("draw-tengu-turns", n=turns_left(painter.c, painter.state)))
        for place in range(sum(die.status == "ready" for die in tengu.dice)):
            painter.pips(0, box.right + 26 - 42 * place, box.y - 22, 36)
    painter.paragraph("\n".join(lines), Box(box.x + 10, box.y, box.width - 10, box.height), 30, align="left")

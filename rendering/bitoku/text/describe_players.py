"""The players' boards, hands and scores as text."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.bitoku import board
from games.bitoku.assignment import best_assignment, vision_shares
from games.bitoku.kinds import NOTHING
from games.bitoku.scoring import score, tengu_score
from games.bitoku.state import SLOTS, TENGU, Player, State
from games.core import HIDDEN, Score
from rendering.bitoku import notation
from rendering.bitoku.faces import PieceKind, describe_piece, face
from rendering.bitoku.text.describe import die_state, goods_line
from rendering.bitoku.text.names import Names
from rendering.clipping import clip
from rendering.kit.seats import letter
from rendering.presenter import Section

_SUMMARY_VISIONS = 200


def _names(t: Names, kind: PieceKind, pieces: Sequence[int]) -> str:
    return t.listed([face(t, kind, piece).name for piece in pieces])


def _with_effects(t: Names, kind: PieceKind, pieces: Sequence[int]) -> str:
    faces = [face(t, kind, piece) for piece in pieces]
    return t.listed([f"{shown.name} ({shown.does})" for shown in faces], "; ")


def _slots(t: Names, player: Player) -> list[str]:
    lines = []
    for slot, (card, die) in enumerate(zip(player.slots, player.dice, strict=True)):
        parts = [t("tell-empty") if card is None else _with_effects(t, "yokai", [card]), die_state(t, die)]
        if (crystal := player.crystals[slot]) is not None:
            parts.append(_with_effects(t, "crystal", [crystal]))
        lines.append(f"{t('tell-slot', n=slot + 1)}: {'; '.join(parts)}")
    return lines


def _visions(t: Names, player: Player) -> dict[int, str]:
    """A line for each vision that the viewer knows, in the order in which they were gained."""
    shares = vision_shares(t.c, player)
    return {v: _vision(t, v, t.vision_standing(v, shares[v])) for v in player.visions if v in shares}


def _vision(t: Names, vision: int, progress: str) -> str:
    card = t.c.visions[vision]
    return t("tell-vision", name=t.name(card), progress=progress, vp=card.vp, penalty=card.penalty)


def _drawn_vision(t: Names, player: Player, vision: int) -> str:
    """As it would stand if it were kept."""
    return _visions(t, replace(player, visions=[*player.visions, vision]))[vision]


def player_board(t: Names, state: State, seat: int) -> list[Section]:
    player = state.players[seat]
    first = [
        goods_line(t, player),
        t("tell-points", vp=player.vp, retired=player.retired_vp, departed=player.departed),
    ]
    first += [t("tell-owed", n=player.bonuses_owed)] if player.bonuses_owed else []
    crystals = [face(t, "crystal", piece) for piece in player.crystals[SLOTS:] if piece is not None]
    pairs = [f"{t.name(t.c.mitama[p.mitama])} + {t.name(t.c.dragonflies[p.dragonfly])}" for p in player.pairs]
    seated = [letter(space) for space, taken in enumerate(player.rock_pilgrims) if taken]
    virtues = t.things([t.c.bitoku_cards[card].virtue for card in player.bitoku])
    unpaired = _with_effects(t, "dragonfly", board.unpaired_dragonflies(player))
    ahead = _with_effects(t, "bitoku", player.bitoku[player.bitoku_marker :])
    holdings = [
        f"{t('display-crystal')}: {t.listed([f'{each.name} ({each.note})' for each in crystals], '; ')}",
        f"{t('title-buildings')}: {t.things([t.c.buildings[piece].colour for piece in player.buildings])}",
        f"{t('display-mitama')}: {t.things([t.c.mitama[piece].colour for piece in player.mitama])}",
        t("tell-spirits", pairs=t.listed(pairs), dragonflies=unpaired),
        t("tell-rocks", rocks=_with_effects(t, "rock", player.rocks), spaces=t.listed(seated)),
        t("tell-bitoku", virtues=virtues, ahead=ahead),
        t("tell-visions", open=_visions(t, player)[player.visions[0]], n=len(player.visions) - 1),
    ]
    yokai = t(
        "tell-yokai",
        owned=_names(t, "yokai", player.yokai),
        hand=len(player.hand),
        deck=len(player.deck),
        aside=len(player.set_aside),
        discards=_names(t, "yokai", player.discards),
        retired=_names(t, "yokai", player.retired),
    )
    return [
        Section(t.who(seat), first + _slots(t, player)),
        Section(t("title-collection"), [*holdings, yokai]),
    ]


def _draft(t: Names, player: Player) -> list[str]:
    """What the seat has chosen so far in spring or winter."""
    draft, parts = player.draft, []
    if draft.discards:
        parts.append(t("do-discard", card=_names(t, "yokai", draft.discards)))
    if draft.bonus_amulets is not None:
        parts.append(t.owner_bonus(draft.bonus_amulets, player.bonuses_owed - draft.bonus_amulets))
    if draft.retirement is not None:
        card = None if draft.retirement == NOTHING else player.slots[draft.retirement]
        parts.append(t("do-retire-none") if card is None else t("not-retire", card=t.name(t.c.yokai[card])))
    if draft.dice:
        parts.append("🎲 " + " · ".join(map(str, draft.dice)))
    return [t("tell-draft", choices="; ".join(parts))] if parts else []


def hand(t: Names, state: State, seat: int) -> list[Section]:
    player = state.players[seat]
    drawn = [
        f"{letter(at)} · {_drawn_vision(t, player, vision)}"
        for at, vision in enumerate(state.drawn_visions)
        if vision != HIDDEN
    ]
    cards = [f"{letter(at)} · {describe_piece(t, 'yokai', card)}" for at, card in enumerate(player.hand)]
    piles = t("tell-piles", deck=_names(t, "yokai", player.deck), aside=_names(t, "yokai", player.set_aside))
    return [
        *([Section(t("title-drawn-visions"), drawn)] if drawn else []),
        Section(t("page-hand"), _draft(t, player) + (cards or [t("nothing")])),
        Section(t("score-visions"), list(_visions(t, player).values())),
        Section(t.who(seat), [goods_line(t, player), *_slots(t, player), piles]),
    ]


def summary(t: Names, state: State, seat: int) -> list[str]:
    player = state.players[seat]
    lines = _draft(t, player)
    if player.hand:
        lines.append(f"🎴 {t('page-hand')}: {_names(t, 'yokai', player.hand)}")
    amulets = notation.amulet_values(player.amulets)
    goods = [notation.stock(player.resources), f"{player.awake}🚶", *([f"🧧{amulets}"] if amulets else [])]
    shares = vision_shares(t.c, player)
    progress = {v: "✅" if all(s.met) else f"{sum(s.met)}/{len(s.met)}" for v, s in shares.items()}
    visions = [f"{t.name(t.c.visions[vision])} {shown}" for vision, shown in progress.items()]
    lines += [" · ".join(goods), clip(f"🔮 {', '.join(visions)}", _SUMMARY_VISIONS)]
    if state.tengu:
        lines.append(f"{t.who(TENGU)}: {t.vp(tengu_score(t.c, state).total)}")
    return lines


def assignment(t: Names, player: Player) -> str:
    best = best_assignment(t.c, player)
    line = t(
        "tell-assignment",
        fulfilled=_names(t, "vision", best.fulfilled),
        failed=_names(t, "vision", best.failed),
    )
    return f"{line} {t('tell-shinigami', colours=t.things(best.shinigami))}" if best.shinigami else line


def scores(t: Names, state: State) -> list[Section]:
    def section(who: int, scored: Score, *more: str) -> Section:
        lines = ", ".join(f"{t(f'score-{line}')} {points}" for line, points in scored.lines.items())
        return Section(f"{t.who(who)}: {t.vp(scored.total)}", [lines, *more])

    sections = [section(s, score(t.c, state, s), assignment(t, p)) for s, p in enumerate(state.players)]
    return [*sections, section(TENGU, tengu_score(t.c, state))] if state.tengu else sections

"""The players' boards, hands and scores as text."""

from collections.abc import Sequence

from games.bitoku import board
from games.bitoku.assignment import best_assignment, vision_progress
from games.bitoku.kinds import NOTHING
from games.bitoku.scoring import score, tengu_score
from games.bitoku.state import SLOTS, TENGU, Player, State
from games.core import HIDDEN, Score
from rendering.bitoku.faces import PieceKind, describe_piece, face
from rendering.bitoku.text.describe import die_state
from rendering.bitoku.text.names import Names
from rendering.presenter import Section

_SUMMARY_VISIONS = 6


def _names(t: Names, kind: PieceKind, pieces: Sequence[int]) -> str:
    return t.listed([face(t, kind, piece).name for piece in pieces])


def _with_effects(t: Names, kind: PieceKind, pieces: Sequence[int]) -> str:
    faces = [face(t, kind, piece) for piece in pieces]
    return t.listed([f"{shown.name} ({shown.does})" for shown in faces], "; ")


def _goods(t: Names, player: Player) -> str:
    return t(
        "tell-goods", goods=t.goods(player.resources), amulets=t.amulets(player.amulets), awake=player.awake
    )


def _slots(t: Names, player: Player) -> list[str]:
    lines = []
    for slot, (card, die) in enumerate(zip(player.slots, player.dice, strict=True)):
        parts = [t("tell-empty") if card is None else t.name(t.c.yokai[card]), die_state(t, die)]
        if (crystal := player.crystals[slot]) is not None:
            parts.append(_with_effects(t, "crystal", [crystal]))
        lines.append(f"{t('draw-slot', n=slot + 1)}: {'; '.join(parts)}")
    return lines


def vision_line(t: Names, player: Player, vision: int) -> str:
    card, met = t.c.visions[vision], vision_progress(t.c, player, vision)
    progress = t("vision-progress", needs=t.things(card.needs), have=sum(met), all=len(met))
    return t("tell-vision", name=t.name(card), progress=progress, vp=card.vp, penalty=card.penalty)


def player_board(t: Names, state: State, seat: int) -> list[Section]:
    player = state.players[seat]
    first = [
        _goods(t, player),
        t("tell-points", vp=player.vp, retired=player.retired_vp, departed=player.departed),
    ]
    first += [t("tell-owed", n=player.bonuses_owed)] if player.bonuses_owed else []
    crystals = [face(t, "crystal", piece) for piece in player.crystals[SLOTS:] if piece is not None]
    pairs = [f"{t.name(t.c.mitama[p.mitama])} + {t.name(t.c.dragonflies[p.dragonfly])}" for p in player.pairs]
    seated = [str(space + 1) for space, taken in enumerate(player.rock_pilgrims) if taken]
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
        t("tell-visions", open=vision_line(t, player, player.visions[0]), n=len(player.visions) - 1),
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
    drawn = [vision_line(t, player, vision) for vision in state.drawn_visions if vision != HIDDEN]
    cards = [describe_piece(t, "yokai", card) for card in player.hand]
    piles = t("tell-piles", deck=_names(t, "yokai", player.deck), aside=_names(t, "yokai", player.set_aside))
    return [
        *([Section(t("title-drawn-visions"), drawn)] if drawn else []),
        Section(t("page-hand"), _draft(t, player) + (cards or [t("nothing")])),
        Section(t("score-visions"), [vision_line(t, player, vision) for vision in player.visions]),
        Section(t.who(seat), [_goods(t, player), *_slots(t, player), piles]),
    ]


def summary(t: Names, state: State, seat: int) -> list[str]:
    player = state.players[seat]
    lines = _draft(t, player)
    if player.hand:
        lines.append(f"🎴 {t('page-hand')}: {_names(t, 'yokai', player.hand)}")
    lines.append(f"🧺 {_goods(t, player)}")
    fulfilled = best_assignment(t.c, player).fulfilled
    newest = player.visions[::-1]
    lines += [
        f"{'✅' if v in fulfilled else '🔮'} {vision_line(t, player, v)}" for v in newest[:_SUMMARY_VISIONS]
    ]
    return lines + (
        [t("draw-more-visions", n=len(newest) - _SUMMARY_VISIONS)] if newest[_SUMMARY_VISIONS:] else []
    )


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

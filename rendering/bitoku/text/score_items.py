"""Each line of a score, opened into the pieces and places that made it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from games.bitoku import scoring
from games.bitoku.assignment import Assignment, best_assignment, pilgrims_beside, vision_shares
from games.bitoku.collection import count_things
from games.bitoku.components import FAVOURS, REGIONS, TILE_KINDS
from games.bitoku.kinds import OWNER_BONUSES, ScoreLine, TenguScoreLine
from games.bitoku.state import TENGU, Earning, Player, State
from games.core import HIDDEN
from rendering.bitoku.faces import face
from rendering.bitoku.text.lookup import pieces_by_key
from rendering.bitoku.text.names import Names
from rendering.presenter import RivalScore, ScoreItem


def player_items(t: Names, state: State, seat: int) -> dict[str, Sequence[ScoreItem]]:
    c, player = t.c, state.players[seat]
    lines, best = scoring.score(c, state, seat).lines, best_assignment(c, player)
    virtues = list(dict.fromkeys(c.bitoku_cards[card].virtue for card in player.bitoku))
    pips, goods = sum(die.value for die in player.dice), sum(player.resources)
    leftovers = t("item-leftovers", pips=pips, goods=goods)
    return {
        ScoreLine.PLAY: _earned(t, player.earnings, player.vp),
        ScoreLine.RETIRED: _earned(t, player.retirements, player.retired_vp),
        ScoreLine.FIRST: _first(t, state, seat),
        ScoreLine.VIRTUES: [
            ScoreItem(t("item-virtues", n=len(virtues)), lines[ScoreLine.VIRTUES], t.things(virtues))
        ][: len(virtues)],
        ScoreLine.ROCKS: list(_rocks(t, player, best)),
        ScoreLine.KODAMA: list(_kodama(t, state, seat)),
        ScoreLine.LEFTOVERS: [ScoreItem(leftovers, lines[ScoreLine.LEFTOVERS], t("item-leftovers.why"))],
        ScoreLine.VISIONS: list(_visions(t, player, best)),
        ScoreLine.BUILDINGS: [
            ScoreItem(t.name(c.buildings[piece]), c.board.marker_vp[n], t("item-marker", n=n + 1))
            for n, piece in enumerate(player.buildings)
        ],
        ScoreLine.CRYSTALS: [
            ScoreItem(t.name(c.crystals[piece]), space.vp, t("item-crystal"))
            for piece, space in zip(player.crystals, c.board.crystal_spaces, strict=True)
            if piece is not None
        ],
    }


def _earned(t: Names, earnings: Sequence[Earning], total: int) -> list[ScoreItem]:
    """By source, the largest first. What a game from the first release did not record is one item."""
    points = Counter({"": total})
    for earning in earnings:
        points[earning.source] += earning.vp
        points[""] -= earning.vp
    times = Counter(earning.source for earning in earnings)
    items = []
    for source, vp in points.most_common():
        if source or vp:
            what, why = source_names(t, source)
            again = t("item-times", n=times[source]) if source and times[source] > 1 else ""
            items.append(ScoreItem(what, vp, ", ".join(filter(None, (why, again)))))
    return items


def source_names(t: Names, source: str) -> tuple[str, str]:
    """What it is called, and what sort of thing it is."""
    match source.split("-"):
        case ["region", region]:
            return t.region(int(region)), t("title-forest-action")
        case ["home", space]:
            return t("home-space", n=int(space) + 1), ""
        case ["enlightenment", path, space]:
            return t.spot(int(path), int(space)), t.thing("enlightenment")
    if piece := pieces_by_key(t.c).get(source):
        return face(t, *piece).name, t.thing(piece[0])
    return t("score-owner" if source == OWNER_BONUSES else "item-earlier"), ""


def _first(t: Names, state: State, who: int) -> list[ScoreItem]:
    item = ScoreItem(t("score-first"), scoring.FIRST_PLAYER_VP, t("item-first"))
    return [item] if state.order[0] == who else []


def _rocks(t: Names, player: Player, best: Assignment) -> Iterator[ScoreItem]:
    owned = Counter(count_things(t.c, player)) + Counter[str](best.shinigami)
    for space, (rock, vp) in enumerate(zip(player.rocks, best.rocks, strict=True)):
        symbols, pilgrims = t.c.rocks[rock].symbols, pilgrims_beside(player, space)
        matches = t.things([symbol for symbol in symbols for _ in range(owned[symbol])])
        why = t("item-rock", matches=matches, n=pilgrims)
        if wild := [colour for colour in best.shinigami if colour in symbols]:
            why = f"{why}. {t('tell-shinigami', colours=t.things(wild))}"
        yield ScoreItem(t.name(t.c.rocks[rock]), vp, why)


def _kodama(t: Names, state: State, who: int) -> Iterator[ScoreItem]:
    for track in range(len(REGIONS)):
        ranks = scoring.kodama_ranks(t.c, state, track)
        own = next(rank for rank in ranks if rank.who == who)
        if own.space:
            tied = [t.who(rank.who) for rank in ranks if rank.space == own.space and rank is not own]
            key = "item-rank.shared" if tied else "item-rank"
            why = t(key, place=own.place + 1, space=own.space, others=t.words.join(tied))
            yield ScoreItem(t.region(track), own.vp, why)


def _visions(t: Names, player: Player, best: Assignment) -> Iterator[ScoreItem]:
    for vision, share in vision_shares(t.c, player).items():
        card = t.c.visions[vision]
        vp = card.vp if vision in best.fulfilled else -card.penalty
        yield ScoreItem(t.name(card), vp, t.vision_standing(vision, share))


def tengu_items(t: Names, state: State) -> RivalScore | None:
    if not (tengu := state.tengu):
        return None
    lines, takings = scoring.tengu_score(t.c, state).lines, scoring.tengu_takings(tengu)

    def taken(*things: str) -> list[ScoreItem]:
        rates = {thing: getattr(t.c.tengu.table, thing) for thing in things if takings[thing]}
        return [
            ScoreItem(t.thing(k), takings[k] * vp, f"{takings[k]} × {t.vp(vp)}") for k, vp in rates.items()
        ]

    uses = ScoreItem(t("item-tengu-owner"), tengu.vp)
    return RivalScore(
        t.who(TENGU),
        {
            TenguScoreLine.HEAD_START: [
                ScoreItem(t(f"option-tengu-{tengu.level}"), lines[TenguScoreLine.HEAD_START])
            ],
            TenguScoreLine.TILES: taken(*TILE_KINDS, "rock"),
            TenguScoreLine.FAVOURS: taken(*FAVOURS),
            TenguScoreLine.PILGRIMS: taken("enlightenment"),
            TenguScoreLine.OWNER: [uses] if tengu.vp else [],
            ScoreLine.FIRST: _first(t, state, TENGU),
            ScoreLine.KODAMA: list(_kodama(t, state, TENGU)),
        },
    )


def note(t: Names, state: State, viewer: int | None) -> str:
    if state.phase == "over" or not any(HIDDEN in player.visions for player in state.players):
        return ""
    return t("note-secret-visions" if viewer is None else "note-own-visions")


def tie_break(t: Names, state: State) -> str:
    totals = [scoring.score(t.c, state, seat).total for seat in range(len(state.players))]
    if state.tengu:
        return t("tie-tengu") if totals[0] == scoring.tengu_score(t.c, state).total else ""
    standing = sorted(range(len(totals)), key=scoring.ranking(t.c, state).__getitem__)
    said = []
    for ahead, behind in pairwise(standing):
        if totals[ahead] == totals[behind]:
            more, fewer = (len(best_assignment(t.c, state.players[s]).fulfilled) for s in (ahead, behind))
            key = "tie-visions" if more > fewer else "tie-order"
            said.append(t(key, ahead=t.who(ahead), behind=t.who(behind), more=more, fewer=fewer))
    return " ".join(said)

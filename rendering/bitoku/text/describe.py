"""The shared board as text, page by page, for screen readers."""

from games.bitoku import board
from games.bitoku.components import HOME, TILE_KINDS
from games.bitoku.kinds import AutoTask, DecisionKind
from games.bitoku.rules.tengu import turns_left
from games.bitoku.scoring import kodama_ranks, tengu_score, tengu_takings
from games.bitoku.state import Die, Spot, State, Task
from rendering.bitoku import marks
from rendering.bitoku.faces import describe_piece, face
from rendering.bitoku.text.names import Names
from rendering.presenter import Section


def die_state(t: Names, die: Die) -> str:
    return t(f"tell-die-{die.status}", value=die.value, region=t.region(die.region))


def _dice(t: Names, dice: list[tuple[int, Die]]) -> str:
    return t.listed([f"{t.who(owner)} {die.value}" for owner, die in dice])


def _spaces(t: Names, state: State, region: int) -> str:
    spaces = board.dice_at(t.c, state, region)
    return t("tell-spaces", dice=_dice(t, [placed for placed in spaces if placed]), free=spaces.count(None))


def _task(t: Names, task: Task) -> str:
    if task.effect:
        return t("tell-by-card", what=t.effect(task.effect)) if task.by_card else t.effect(task.effect)
    if task.kind in (DecisionKind.VISIT, DecisionKind.FAVOUR):
        return t.region(task.args[0])
    return t("title-bitoku") if task.kind == AutoTask.BITOKU_STEP else t.task_piece(task)


def _turn(t: Names, state: State) -> Section:
    lines = [t("log-order", order=", ".join(map(t.who, state.order)))]
    if state.phase in ("income", "summer", "ascension"):
        lines.append(t("tell-active", who=t.who(state.active)))
    if pending := [text for task in reversed(state.tasks) if (text := _task(t, task))]:
        lines.append(t("tell-pending", tasks="; ".join(pending)))
    if state.rewarded_deeds:
        lines.append(t("tell-rewarded", deeds=t.things(state.rewarded_deeds)))
    return Section(t.status(state), lines)


def forest(t: Names, state: State) -> list[Section]:
    sections = [_turn(t, state)]
    for index, area in enumerate(state.areas):
        buildings = len(board.standing_buildings(t.c, area))
        beyond = t("tell-region", buildings=buildings, favours=t.things(list(board.favours(area))))
        sections.append(Section(t.region(index), [_spaces(t, state, index), beyond]))
    home = [
        f"{space + 1}. " + (_dice(t, [placed]) if placed else t.effects(t.c.home[space].reward, HOME))
        for space, placed in enumerate(board.dice_at(t.c, state, HOME))
    ]
    players = [
        t(
            "tell-player",
            who=t.who(seat),
            vp=player.vp + player.retired_vp,
            cards=player.slots.count(None),
            dice=sum(die.status in ("locked", "ready") for die in player.dice),
        )
        + (f", {t('draw-passed')}" if player.passed else "")
        + (f", {t('draw-ready')}" if player.draft.done else "")
        for seat, player in enumerate(state.players)
    ]
    return [*sections, Section(t.region(HOME), home), Section(t("title-players"), players)]


def region(t: Names, state: State, index: int) -> list[Section]:
    area, printed = state.areas[index], t.c.regions[index]
    table = [f"{value}: {t.effects(action, index)}" for value, action in enumerate(printed.forest, 1)]
    buildings = [] if area.ancient is None else [describe_piece(t, "ancient", area.ancient)]
    for site in filter(None, area.sites):
        shown = face(t, "building", site.building)
        line = t("tell-building", name=shown.name, owner=t.who(site.owner), die=shown.die, does=shown.does)
        buildings.append(f"{line} ({t('why-just_built')})" if site.building in state.new_buildings else line)
    free = [colour for colour, site in zip(printed.building_spaces, area.sites, strict=True) if site is None]
    return [
        Section(t.region(index), [_spaces(t, state, index)]),
        Section(t("title-forest-action"), table),
        Section(t("title-buildings"), [*buildings, t("draw-free-plots", plots=t.things(free))]),
    ]


def displays(t: Names, state: State, kinds: tuple[int, int]) -> list[Section]:
    sections = []
    for kind in kinds:
        name, pieces = TILE_KINDS[kind], [piece for piece in state.displays[kind] if piece is not None]
        faces = {marks.tile(state, kind, piece): face(t, name, piece) for piece in pieces}
        lines = [
            f"{mark} {shown.name} ({t.thing(shown.band)}). {shown.text}" for mark, shown in faces.items()
        ]
        sections.append(Section(t(f"display-{name}"), [*lines, t("in-the-stack", n=len(state.stacks[kind]))]))
    return sections


def prices(t: Names, state: State) -> list[Section]:
    sections = []
    for name, display in zip(TILE_KINDS, state.displays, strict=True):
        faces = [face(t, name, piece) for piece in display if piece is not None]
        lines = [f"{shown.name} ({t.goods(shown.cost)}): {shown.does}" for shown in faces]
        sections.append(Section(t(f"display-{name}"), lines or [t("nothing")]))
    return sections


def hills(t: Names, state: State) -> list[Section]:
    sections = []
    for index, area in enumerate(state.areas):
        lines = [] if area.bitoku is None else [describe_piece(t, "bitoku", area.bitoku)]
        lines += [] if area.yokai is None else [describe_piece(t, "yokai", area.yokai)]
        lines += [t("draw-gifts")] if area.gifts else []
        if dice := board.dice_on_hill(state, index):
            lines.append(t("tell-crossed", dice=_dice(t, dice)))
        sections.append(Section(t.region(index), lines or [t("nothing")]))
    decks = t(
        "tell-decks",
        bitoku=len(state.bitoku_deck),
        yokai=len(state.yokai_deck),
        visions=len(state.vision_deck),
    )
    return [*sections, Section(t("title-decks"), [decks])]


def garden(t: Names, state: State) -> list[Section]:
    rocks = [face(t, "rock", rock) for rock in state.garden if rock is not None]
    return [Section(t("title-garden"), [f"{rock.name}: {rock.does}" for rock in rocks] or [t("nothing")])]


def paths(t: Names, state: State) -> list[Section]:
    taken, sections = board.enlightened(state), []
    for path, way in enumerate(t.c.paths):
        walkers = [(at.space, s) for s, p in enumerate(state.players) for at in p.walkers if at.path == path]
        lines = []
        for space, printed in enumerate(way.spaces):
            spot, parts = Spot(path, space), []
            if here := [t.who(seat) for at, seat in walkers if at == space]:
                parts.append(f"{t.thing('pilgrim')}: {', '.join(here)}")
            if printed.enlightenment:
                reward = t.who(taken[spot]) if spot in taken else t.effects(printed.enlightenment)
                parts.append(f"{t.thing('enlightenment')}: {reward}")
            if (gate := state.gates[path][space]) is not None:
                holders = "".join(f" ({t.who(s)})" for s, p in enumerate(state.players) if spot in p.gates)
                parts.append(f"{t.thing('gate')}: {t.effects(t.c.gates[gate].reward)}{holders}")
            lines.append(f"{marks.spot(path, space)}: {t.listed(parts, '; ')}")
        sections.append(Section(t.name(way), lines))
    return sections


def kodama(t: Names, state: State) -> list[Section]:
    sections = []
    for track, treasure in enumerate(state.treasures):
        ranks = kodama_ranks(t.c, state, track)
        line = "; ".join(t("tell-rank", who=t.who(r.who), space=r.space, vp=r.vp) for r in ranks)
        sections.append(Section(t.region(track), [describe_piece(t, "treasure", treasure), line]))
    return sections


def tengu(t: Names, state: State) -> list[Section]:
    rival = state.tengu
    assert rival is not None
    taken = [thing for thing, n in tengu_takings(rival).items() for _ in range(n)]
    cards = [describe_piece(t, "tengu", card) for card in rival.played[::-1]]
    dice = [die_state(t, die) for die in rival.dice if die.status != "ready"]
    lines = [
        f"{t(f'option-tengu-{rival.level}')}, {t.vp(tengu_score(t.c, state).total)}",
        t("draw-tengu-turns", n=turns_left(t.c, state)),
        t("in-the-stack", n=len(rival.deck)),
        f"{t.thing('die')}: {t.listed(dice, '; ')}",
    ]
    return [
        Section(t("page-tengu"), lines),
        Section(t("title-tengu-takings"), [t.things(taken)]),
        Section(t("title-tengu-cards"), cards or [t("nothing")]),
    ]

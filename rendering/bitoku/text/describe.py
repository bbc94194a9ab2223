"""The shared board as text, page by page, for screen readers."""

from games.bitoku import board, previews
from games.bitoku.components import HOME, TILE_KINDS
from games.bitoku.kinds import ANCIENT, GIFTS, AutoTask, DecisionKind
from games.bitoku.rules.tengu import turns_left
from games.bitoku.scoring import kodama_ranks, tengu_score, tengu_takings
from games.bitoku.state import TENGU, Die, Player, Spot, State, Task
from rendering.bitoku import marks
from rendering.bitoku.faces import describe_piece, face
from rendering.bitoku.public_score import public_score
from rendering.bitoku.text.names import Names
from rendering.kit.seats import letter
from rendering.presenter import Section


def die_state(t: Names, die: Die) -> str:
    return t(f"tell-die-{die.status}", value=die.value, region=t.region(die.region))


def _dice(t: Names, dice: list[tuple[int, Die]]) -> str:
    return t.listed([f"{t.who(owner)} ({die.value})" for owner, die in dice])


def _spaces(t: Names, state: State, region: int) -> str:
    spaces = board.dice_at(t.c, state, region)
    return t("tell-spaces", dice=_dice(t, [placed for placed in spaces if placed]), free=spaces.count(None))


def _task(t: Names, task: Task) -> str:
    if task.effect:
        return t("tell-by-card", what=t.effect(task.effect)) if task.by_card else t.effect(task.effect)
    if task.effects:
        return t.effects(task.effects)
    if task.kind in (DecisionKind.VISIT, DecisionKind.FAVOUR):
        return t.region(task.args[0])
    return t("title-bitoku") if task.kind == AutoTask.BITOKU_STEP else t.task_piece(task)


def _turn(t: Names, state: State) -> Section:
    lines = [t("log-order", order=", ".join(map(t.who, state.order)))]
    if state.phase in ("income", "summer", "ascension"):
        lines.append(
            f"{t('tell-active', who=t.who(state.active))}. {goods_line(t, state.players[state.active])}"
        )
    if pending := [text for task in reversed(state.tasks) if (text := _task(t, task))]:
        lines.append(t("tell-pending", tasks="; ".join(pending)))
    if state.rewarded_deeds:
        lines.append(t("tell-rewarded", deeds=t.things(state.rewarded_deeds)))
    return Section(t.status(state), lines)


def _prospects(t: Names, state: State, region: int) -> list[str]:
    """What the region would give the die that is being placed, or those that could be."""
    task, player = state.tasks[-1] if state.tasks else None, state.players[state.active]
    if not task or task.kind not in (DecisionKind.TURN, DecisionKind.PLACE):
        return []
    ready = [die.value for die in player.dice if die.status == "ready"]
    values = {raised[0] for value in ready for raised in previews.raises(value, player.amulets)}
    lines = []
    for value in [player.dice[task.args[0]].value] if task.args else sorted(values):
        placement = previews.placement(t.c, state, region, value)
        if placement.free and placement.forest:
            lines.append(t("tell-prospect", value=value, does=t.effects(placement.forest, region)))
        elif placement.free and not lines:
            lines.append(t("tell-to-match", n=placement.to_match))
        if placement.free and placement.buildings and task.args:
            uses = [previews.building_action(t.c, state, region, space) for space in placement.buildings]
            lines.append(t("tell-usable", uses="; ".join(map(t.effects, uses))))
    return lines


def goods_line(t: Names, player: Player) -> str:
    goods, amulets = t.goods(player.resources), t.amulets(player.amulets)
    return t("tell-goods", goods=goods, amulets=amulets, awake=player.awake)


def forest(t: Names, state: State) -> list[Section]:
    sections = [_turn(t, state)]
    for index, area in enumerate(state.areas):
        buildings = len(board.standing_buildings(t.c, area))
        beyond = t("tell-region", buildings=buildings, favours=t.things(list(board.favours(area))))
        lines = [_spaces(t, state, index), *_prospects(t, state, index), beyond]
        sections.append(Section(f"{marks.die_space(index)} · {t.region(index)}", lines))
    home = [
        f"{t('home-space', n=space + 1)}: "
        + (_dice(t, [placed]) if placed else t.effects(t.c.home[space].reward, HOME))
        for space, placed in enumerate(board.dice_at(t.c, state, HOME))
    ]
    players = [
        t(
            "tell-player",
            who=t.who(seat),
            vp=public_score(t.c, state, seat).total,
            cards=player.slots.count(None),
            dice=sum(die.status in ("locked", "ready") for die in player.dice),
        )
        + (f", {t('tell-passed')}" if player.passed else "")
        + (f", {t('tell-ready')}" if player.draft.done else "")
        for seat, player in enumerate(state.players)
    ]
    if state.tengu:
        players.append(f"{t.who(TENGU)}: {t.vp(tengu_score(t.c, state).total)}")
    return [*sections, Section(t.region(HOME), home), Section(t("tell-players"), players)]


def region(t: Names, state: State, index: int) -> list[Section]:
    area, printed = state.areas[index], t.c.regions[index]
    table = [f"{value}: {t.effects(action, index)}" for value, action in enumerate(printed.forest, 1)]
    buildings = []
    for space, _ in board.standing_buildings(t.c, area):
        site = None if space == ANCIENT else area.sites[space]
        shown = face(t, "building", site.building) if site else face(t, "ancient", area.ancient or 0)
        owner = t.who(site.owner) if site else t.inline("ancient")
        name = f"{marks.building(area, space)} · {shown.name}"
        line = t("tell-building", name=name, owner=owner, die=shown.die, does=shown.does)
        if site:
            bonus = "vp" if site.owner == TENGU else t.c.buildings[site.building].owner_bonus
            line = t("tell-building.rival", building=line, bonus=t(f"owner-bonus-{bonus}"))
        new = site and site.building in state.new_buildings
        buildings.append(f"{line} ({t('why-just_built')})" if new else line)
    free = [colour for colour, site in zip(printed.building_spaces, area.sites, strict=True) if site is None]
    return [
        Section(t.region(index), [_spaces(t, state, index)]),
        Section(t("title-forest-action"), table),
        Section(t("title-buildings"), [*buildings, t("tell-plots", plots=t.things(free))]),
    ]


def displays(t: Names, state: State, kinds: tuple[int, int]) -> list[Section]:
    sections = []
    for kind in kinds:
        name, pieces = TILE_KINDS[kind], [piece for piece in state.displays[kind] if piece is not None]
        faces = {marks.tile(state, kind, piece): face(t, name, piece) for piece in pieces}
        lines = [
            f"{mark} · {shown.name} ({t.thing(shown.band)}). {shown.text}" for mark, shown in faces.items()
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
    """The hill whose favour is being chosen comes first, and only its cards have marks."""
    chosen = [task.args[0] for task in state.tasks[-1:] if task.kind == DecisionKind.FAVOUR]
    sections = []
    for index, area in sorted(enumerate(state.areas), key=lambda hill: hill[0] not in chosen):
        first, second = ("A · ", "B · ") if index in chosen else ("", "")
        lines = [] if area.bitoku is None else [first + describe_piece(t, "bitoku", area.bitoku)]
        lines += [] if area.yokai is None else [second + describe_piece(t, "yokai", area.yokai)]
        lines += [t("tell-gifts", gifts=t.things(GIFTS))] if area.gifts else []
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
    rocks = {letter(at): face(t, "rock", rock) for at, rock in enumerate(state.garden) if rock is not None}
    lines = [f"{mark} · {rock.name}: {rock.does}" for mark, rock in rocks.items()]
    return [Section(t("title-garden"), lines or [t("nothing")])]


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
        sections.append(
            Section(f"{letter(track)} · {t.region(track)}", [describe_piece(t, "treasure", treasure), line])
        )
    return sections


def tengu(t: Names, state: State) -> list[Section]:
    rival = state.tengu
    assert rival is not None
    taken = [thing for thing, n in tengu_takings(rival).items() for _ in range(n)]
    cards = [describe_piece(t, "tengu", card) for card in rival.played[::-1]]
    level, total = t(f"option-tengu-{rival.level}"), tengu_score(t.c, state).total
    lines = [t("tell-tengu", level=level, vp=total, start=t.c.tengu.level(rival.level).head_start)]
    playing = state.phase not in ("ascension", "over")
    if playing:
        dice = [t("tell-unplaced") if die.status == "ready" else die_state(t, die) for die in rival.dice]
        lines += [t("tell-tengu-turns", n=turns_left(t.c, state), deck=len(rival.deck)), "; ".join(dice)]
        lines += [t("tengu-uses-buildings")] if t.c.tengu.uses_buildings else []
    return [
        Section(t("page-tengu"), lines),
        Section(t("title-tengu-takings"), [t.things(taken)]),
        *([Section(t("title-tengu-cards"), cards or [t("nothing")])] if playing else []),
    ]

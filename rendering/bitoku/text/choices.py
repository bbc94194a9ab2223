"""How each option is offered: its mark, its name and, after a colon, its signs.

The page that goes with the decision says the same in words. Only a menu's lines repeat them, as details.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from games.bitoku import board, previews
from games.bitoku.assignment import best_assignment
from games.bitoku.collection import count_things, retirement_vp
from games.bitoku.components import BUILDING, HOME, TILE_KINDS
from games.bitoku.effects import ways
from games.bitoku.kinds import (
    ANCIENT,
    AT_GATE,
    GIFTS,
    NEW_PILGRIM,
    NOTHING,
    ON_PATH,
    DecisionKind,
    Move,
    Plan,
)
from games.bitoku.rules import market
from games.bitoku.rules.context import TurnContext, effect_of
from games.bitoku.scoring import VIRTUE_VP, kodama_ranks, virtue_count
from games.bitoku.state import YEARS, State
from games.core import Option
from rendering.bitoku import marks, notation
from rendering.bitoku.faces import Face, face
from rendering.bitoku.notation import EMOJI, REGION_EMOJI
from rendering.bitoku.text import warnings
from rendering.bitoku.text.names import Names
from rendering.clipping import clip
from rendering.kit.canvas import MAX_HEIGHT
from rendering.kit.seats import letter
from rendering.offering import MAX_BUTTONS, MENU_LENGTH, NARROWED, arrange, height, room_under
from rendering.presenter import Choice, Prompt

_LABEL, _DETAIL, _WARNING = 76, 100, 60
_ROOM = room_under(MAX_HEIGHT, NARROWED)


def _as_shown(choices: Sequence[Choice]) -> list[Choice]:
    buttons = arrange(choices).buttons
    return [replace(made, detail="") if index in buttons else made for index, made in enumerate(choices)]


def _fitted(*wordings: str) -> str:
    """The first wording that a detail has room for."""
    return next((text for text in wordings if len(text) <= _DETAIL), wordings[-1])


def _gain(now: int, then: int) -> str:
    return f" (+{then - now}⭐)" if then > now else ""


class Choices:
    """One seat's options in one position. Each kind of option has a method, which takes its arguments."""

    def __init__(self, t: Names, state: State, seat: int) -> None:
        self.t = t
        self.c = t.c
        self.state = state
        self.seat = seat
        self.player = state.players[seat]
        # Set where the full labels would push the picture off a phone's screen.
        self.compact = False

    def offer(self, prompt: Prompt, options: Sequence[Option]) -> list[Choice]:
        full = choices = self._worded(options)
        if height(prompt, _as_shown(choices)) > _ROOM:
            self.compact = True
            choices = self._worded(options)
        if height(prompt, _as_shown(choices)) > _ROOM or len(options) > MENU_LENGTH:
            choices = self._without_halts(options, full, choices)
        free = options and options[0].kind in (Move.JOIN, Move.WALK, Move.FOLLOW_BITOKU)
        if free and all(made.warning for made in choices[:-1]):
            # Part of a free reward is still better than none, so declining must not come first.
            choices[-1] = replace(choices[-1], warning=self.t("warn-nothing"))
        return _as_shown(choices)

    def _worded(self, options: Sequence[Option]) -> list[Choice]:
        choices = [self._choice(option) for option in options]
        if sum(not made.hidden and not made.menu for made in choices) <= MAX_BUTTONS:
            return choices
        # The dice as they stand keep their buttons, and the menu says what the others are.
        raised = self.t("do-place-raised.menu")
        return [
            replace(made, menu=raised)
            if option.kind == Move.TAKE_DIE and not made.menu and any(option.args[2:])
            else made
            for option, made in zip(options, choices, strict=True)
        ]

    def _without_halts(
        self, options: Sequence[Option], full: list[Choice], choices: list[Choice]
    ) -> list[Choice]:
        """Beside walks with a reward, those with none go into a menu, which has room for their words."""
        halts = [option.kind == Move.WALK and option.args[3] == ON_PATH for option in options]
        if sum(halts) == sum(option.kind in (Move.WALK, Move.FOLLOW_BITOKU) for option in options):
            return choices
        return [
            replace(worded, menu=self.t("do-walk.menu")) if halt else made
            for halt, worded, made in zip(halts, full, choices, strict=True)
        ]

    def _choice(self, option: Option) -> Choice:
        # `pass` cannot be a method's name.
        made: Choice = getattr(self, "pass_year" if option.kind == Move.PASS else option.kind)(*option.args)
        turn = TurnContext(self.c, self.state, self.seat, [])
        warning = clip(warnings.warning(self.t, turn, option), _WARNING)
        return replace(
            made,
            label=clip(made.label, _LABEL),
            detail=clip(made.detail, _DETAIL),
            style="plain" if warning and made.style in ("main", "finish") else made.style,
            warning=warning,
            hidden=warnings.cannot_matter(turn, option),
        )

    def _named(self, mark: str, name: str) -> str:
        return mark if self.compact else f"{mark} · {name}"

    def end_turn(self) -> Choice:
        return Choice(self.t("end-turn"), style="finish", pinned=True)

    def skip(self) -> Choice:
        key: dict[str, str] = {
            DecisionKind.VISIT: "do-leave-region",
            DecisionKind.MOVE: "do-stop",
            DecisionKind.BUY: "do-buy-nothing",
        }
        return Choice(self.t(key.get(self.state.tasks[-1].kind, "do-skip")), pinned=True, rank=2)

    def redraft(self) -> Choice:
        return Choice(self.t("do-redraft"), pinned=True)

    def discard(self, card: int) -> Choice:
        mark, name = letter(self.player.hand.index(card)), self.t.name(self.c.yokai[card])
        return Choice(f"{mark} · {self.t('do-discard', card=name)}")

    def retire(self, slot: int) -> Choice:
        if slot == NOTHING:
            return Choice(self.t("do-retire-none"))
        card = self.player.slots[slot]
        assert card is not None
        name, vp = self.t.name(self.c.yokai[card]), retirement_vp(self.c, self.player, card)
        loss = warnings.retirement_loss(self.c, self.player, slot)
        net = f"{vp} − {loss} = {vp - loss}".replace("-", "−") if loss else vp
        return Choice(f"{letter(slot)} · {self.t('do-retire', card=name, vp=net)}", emoji="🍂")

    def arrange(self, *values: int) -> Choice:
        return Choice(" · ".join(map(str, values)))

    def take_bonus(self, amulets: int, vp: int) -> Choice:
        return Choice(self.t.owner_bonus(amulets, vp), emoji="🧧" if amulets else "⭐")

    def play_yokai(self) -> Choice:
        return Choice(self.t("do-play-yokai"), emoji="🎴", style="main", pinned=True)

    def play_card(self, card: int, slot: int) -> Choice:
        """A slot is known by the die that it unlocks, unless another has the like."""
        t, dice = self.t, self.player.dice
        label = t.name(self.c.yokai[card])
        label = label if self.compact else f"{letter(self.player.hand.index(card))} · {label}"
        if dice[slot].status != "locked" or dice.count(dice[slot]) > 1:
            label = t("do-play", card=label, slot=slot + 1)
        # The picture numbers the slots, so a number without the die would be taken for a slot.
        gains = [f"🎲{dice[slot].value}"] if dice[slot].status == "locked" else []
        if (crystal := self.player.crystals[slot]) is not None:
            gains.append(f"💗 {notation.effects(self.c.crystals[crystal].reward)}")
        return Choice(f"{label}: {' '.join(gains)}" if gains else label, face(t, "yokai", card).does)

    def pay_card(self, card: int) -> Choice:
        yokai = self.c.yokai[card]
        label = self.t("do-pay", goods=notation.goods(yokai.cost.amounts))
        return Choice(f"{label}: {notation.effects(yokai.action)}", style="main")

    def choose(self, index: int, *goods: int) -> Choice:
        t, gains = self.t, ways(self.state.tasks[-1].effects)[index].gains
        verb = t("do-pay", goods=notation.goods(goods)) if any(goods) else t("do-take")
        return Choice(f"{verb}: {notation.effects(gains)}", t.effects(gains))

    def take_die(self, index: int, value: int, *amulets: int) -> Choice:
        t, die, spent = self.t, self.player.dice[index], notation.amulet_values(amulets)
        label = t("do-place", value=value)
        if spent:
            label = t("do-place-raised", value=value, old=die.value, amulets=spent)
        if die.status != "locked":
            return Choice(label, self._everywhere(value), "🎲", "plain" if spent else "main")
        label = t("do-place-locked", what=label, slot=index + 1)
        return Choice(label, self._everywhere(value), "🔓", menu=t("do-place-locked.menu"))

    def _everywhere(self, value: int) -> str:
        """The forest action that a die of this value would get in each region that has room for it."""
        found = [(region, previews.placement(self.c, self.state, region, value)) for region in range(HOME)]
        return " | ".join(
            f"{self.t.short_region(region)} {notation.effects(placement.forest, region)}"
            for region, placement in found
            if placement.free and placement.forest
        )

    def place(self, region: int, space: int) -> Choice:
        t, name = self.t, self.t.short_region(region)
        if region == HOME:
            reward = notation.effects(self.c.home[space].reward, HOME)
            return Choice(f"{name} {marks.die_space(region, space)}: {reward}")
        value = self.player.dice[self.state.tasks[-1].args[0]].value
        placement = previews.placement(self.c, self.state, region, value)
        gain = t("only-a-building") if placement.buildings else t("no-action")
        gain = notation.effects(placement.forest, region) if placement.forest else gain
        # The picture names the regions, so here the mark is what can be spared.
        return Choice(f"{name}: {gain}" if self.compact else f"{marks.die_space(region)} · {name}: {gain}")

    def forest(self, region: int, value: int) -> Choice:
        t, signs = self.t, notation.effects(self.c.regions[region].forest[value - 1], region)
        if value < self.state.tasks[-1].args[1]:
            return Choice(f"{t('do-forest-lower', value=value)}: {signs}")
        return Choice(f"{t('title-forest-action')}: {signs}", style="main")

    def use(self, region: int, space: int) -> Choice:
        t, area = self.t, self.state.areas[region]
        site = None if space == ANCIENT else area.sites[space]
        shown = face(t, "building", site.building) if site else face(t, "ancient", area.ancient or 0)
        return Choice(f"{self._named(marks.building(area, space), shown.name)}: {shown.signs}", shown.does)

    def cross(self, index: int) -> Choice:
        t, die = self.t, self.player.dice[index]
        value = board.after_crossing(die.value)
        label = t("do-cross", region=t.short_region(die.region), old=die.value, new=value)
        # The second of two like dice is hidden, but still needs a name of its own.
        if warnings.has_earlier_twin(self.player, index):
            label += f" #{index + 1}"
        return Choice(label, emoji="🌊", pinned=True)

    def _piece(self, mark: str, shown: Face, emoji: str) -> Choice:
        return Choice(
            f"{mark} · {shown.name}", _fitted(f"{shown.kind}. {shown.text}", shown.text, shown.does), emoji
        )

    def take_bitoku(self, card: int) -> Choice:
        made = self._piece("A", face(self.t, "bitoku", card), "📜")
        holding = replace(self.player, bitoku=[*self.player.bitoku, card])
        gain = _gain(*(VIRTUE_VP[virtue_count(self.c, player)] for player in (self.player, holding)))
        return replace(made, label=f"{made.label} {EMOJI[self.c.bitoku_cards[card].virtue]}{gain}")

    def take_yokai(self, card: int) -> Choice:
        return self._piece("B", face(self.t, "yokai", card), "🎴")

    def take_gifts(self, *gifts: int) -> Choice:
        return Choice(" + ".join(EMOJI[GIFTS[gift]] for gift in gifts))

    def pass_year(self) -> Choice:
        label = self.t("do-pass-last" if self.state.year == YEARS else "do-pass")
        return Choice(label, style="finish", pinned=True)

    def take_resources(self, *amounts: int) -> Choice:
        """Two icons make a short button. One has room for its name, and more are hard to count."""
        icons, words = notation.goods(amounts), self.t.goods(amounts)
        return Choice(icons if sum(amounts) == 2 else f"{icons} {words}")

    pay = take_resources

    def buy(self, tile: int, piece: int) -> Choice:
        t, shown = self.t, face(self.t, TILE_KINDS[tile], piece)
        cost, discount = self.c.tiles(tile)[piece].cost, effect_of(self.state.tasks[-1]).discount
        first, *others = market.payments(cost, self.player.resources, discount)
        price = notation.goods(first) or t("free")
        if others:
            price = t("some-of", n=sum(first), goods=notation.goods(cost.amounts))
        detail = shown.note
        if tile == BUILDING:
            action = t("building-action", die=shown.die, does=shown.does)
            bonus = t.effects(self.c.buildings[piece].bonus)
            detail = _fitted(t("building-action.bonus", action=action, bonus=bonus), action)
        return Choice(
            f"{self._named(marks.tile(self.state, tile, piece), shown.name)} ({price})",
            detail,
            EMOJI[shown.band],
        )

    def build(self, region: int, space: int) -> Choice:
        return Choice(
            f"{marks.die_space(region)} · {self.t.short_region(region)}", emoji=REGION_EMOJI[region]
        )

    def socket(self, slot: int) -> Choice:
        key = "do-socket" if self.player.slots[slot] is None else "do-socket-used"
        label = self.t(key, slot=slot + 1, vp=self.c.board.crystal_spaces[slot].vp)
        return Choice(f"{letter(slot)} · {label}", emoji="💗")

    def join(self, mitama: int, dragonfly: int) -> Choice:
        soul, fly = face(self.t, "mitama", mitama), face(self.t, "dragonfly", dragonfly)
        return Choice(f"{soul.name} + {fly.name}: {fly.signs}", fly.does, EMOJI[soul.band], "main")

    def walk(self, path: int, start: int, space: int, end: int, used: int) -> Choice:
        t = self.t
        key = "do-walk-new" if start == NEW_PILGRIM else "do-walk-off" if start == space else "do-walk"
        if start == NEW_PILGRIM and used - (end != ON_PATH) <= space:
            key = "do-walk-gate"
        key += ".short" if self.compact else ""
        label = t(key, start=marks.spot(path, start), spot=marks.spot(path, space), n=used)
        if end == ON_PATH:
            return Choice(label, t("do-walk.detail"), "🚶", rank=1)
        gate = self.state.gates[path][space] or 0
        reward = (
            self.c.gates[gate].reward if end == AT_GATE else self.c.paths[path].spaces[space].enlightenment
        )
        thing = "gate" if end == AT_GATE else "enlightenment"
        # The farthest pays most, and a menu shows only its first few lines.
        told = f"{t.thing(thing)}: {t.effects(reward)}"
        return Choice(f"{label}: {notation.effects(reward)}", told, EMOJI[thing], rank=-1 - space)

    def follow_bitoku(self, steps: int) -> Choice:
        ahead = self.player.bitoku[self.player.bitoku_marker :][:steps]
        rewards = [self.c.bitoku_cards[card].reward for card in ahead]
        label = f"{self.t('title-bitoku')} ({steps}👣): {', '.join(map(notation.effects, rewards))}"
        return Choice(label, "; ".join(map(self.t.effects, rewards)), "📜", rank=-steps)

    def _worth(self, track: int, owner: int, space: int) -> tuple[int, int]:
        """The VP that the seat has from a track, now and with one kodama moved."""
        moved = self.state.copy()
        board.kodama_of(moved, owner)[track] = space
        now, then = (
            next(rank.vp for rank in kodama_ranks(self.c, state, track) if rank.who == self.seat)
            for state in (self.state, moved)
        )
        return now, then

    def climb(self, track: int) -> Choice:
        old = self.player.kodama[track]
        new = min(self.c.board.kodama_track, old + effect_of(self.state.tasks[-1]).amount)
        now, then = self._worth(track, self.seat, new)
        label = f"{letter(track)} · {self.t.short_region(track)}: {self.t('from-to', old=old, new=new)}"
        return Choice(label + _gain(now, then))

    def push(self, rival: int, track: int) -> Choice:
        old = board.kodama_of(self.state, rival)[track]
        new = max(0, old - effect_of(self.state.tasks[-1]).amount)
        now, then = self._worth(track, rival, new)
        label = f"{letter(track)} · {self.t.short_region(track)}, {clip(self.t.who(rival), 14)}"
        if self.compact:
            label = f"{letter(track)} · {self.t.sign(rival)}"
        return Choice(f"{label}: {self.t('from-to', old=old, new=new)}{_gain(now, then)}")

    def take_rock(self, rock: int) -> Choice:
        shown, owned = face(self.t, "rock", rock), count_things(self.c, self.player)
        matches = sum(owned[symbol] for symbol in self.c.rocks[rock].symbols)
        mark = letter(self.state.garden.index(rock))
        return Choice(f"{mark} · {self.t('rock-matches', symbols=shown.signs, n=matches)}", shown.text)

    def seat_pilgrim(self, space: int) -> Choice:
        rocks = [
            notation.things(self.c.rocks[rock].symbols)
            for rock in self.player.rocks[max(0, space - 1) : space + 1]
        ]
        open_side = space == len(self.player.rocks) < self.c.board.rock_spaces
        beside = self.t.words.join(rocks + ([self.t("next-rock")] if open_side else []))
        seated = self.state.copy().players[self.seat]
        seated.rock_pilgrims[space] = True
        now, then = (sum(best_assignment(self.c, player).rocks) for player in (self.player, seated))
        return Choice(f"{letter(space)} · {self.t('do-seat', rocks=beside)}{_gain(now, then)}")

    def draw_visions(self) -> Choice:
        return Choice(self.t("do-draw-visions"), emoji="🔮", style="main")

    def keep_vision(self, vision: int) -> Choice:
        card, mark = self.c.visions[vision], letter(self.state.drawn_visions.index(vision))
        return Choice(f"{mark} · {self.t.name(card)}: +{card.vp} / −{card.penalty}", emoji="🔮")

    def unlock(self, index: int) -> Choice:
        return Choice(
            f"{letter(index)} · {self.t('do-unlock', value=self.player.dice[index].value)}", emoji="🔓"
        )

    def draw_yokai(self) -> Choice:
        return Choice(self.t("do-draw-yokai"), emoji="🎴", style="main")

    def draw_bitoku(self) -> Choice:
        return Choice(self.t("do-draw-bitoku"), emoji="📜", style="main")


def plan_choice(t: Names, plan: Option) -> Choice:
    if plan.kind == Plan.PASS:
        return Choice(
            t("plan-pass"), t("plan-pass.last" if plan.args[0] == YEARS else "plan-pass.detail"), "⏭️"
        )
    amulets = bool(plan.args[0])
    return Choice(
        t("plan-amulets" if amulets else "plan-vp"), t("plan-bonus-detail"), "🧧" if amulets else "⭐"
    )

"""Yak behind the interface that the bot shows every game through."""

from collections.abc import Mapping, Sequence
from functools import cached_property, partial

from games.core import Decision, Event, Option, Refusal, View
from games.yak.kinds import BUILD
from games.yak.state import Phase, State
from rendering.kit.canvas import Canvas
from rendering.kit.legend import legend_sheet
from rendering.presenter import Brief, Card, Choice, Focus, PageSource, Presenter, Prompt, ScoreItem
from rendering.yak.art import icons
from rendering.yak.art.icons import DAWN_EMOJI
from rendering.yak.pages.card import draw_bonus_cards, draw_card
from rendering.yak.pages.road import draw_road, road_height
from rendering.yak.pages.scores import draw_scores
from rendering.yak.pages.tower import draw_tower
from rendering.yak.text import describe, log, lookup, pieces, points
from rendering.yak.text.briefs import FOG_SIGN, briefs
from rendering.yak.text.choices import choices, plan_choice
from rendering.yak.text.lessons import ROAD_LESSONS, lessons
from rendering.yak.text.names import Names
from rendering.yak.text.prompts import prompt
from rendering.yak.text.refusals import explain_refusal

ROAD, HAND, SCORES, BONUS = "road", "hand", "scores", "bonus"
TOWERS = tuple(f"tower-{seat}" for seat in range(4))


class YakPresenter(Presenter[State]):
    accent = 0xB5343F
    emoji = "🏔️"
    rule_topics = ("overview", "setup", "day", "build", "restock", "market", "fog", "end", "scoring", "bonus")

    @cached_property
    def piece_names(self) -> Names:
        return Names(self)

    def status(self, view: View[State]) -> str:
        return self.piece_names.status(view.known)

    def prompt(self, view: View[State], seat: int, decision: Decision) -> Prompt:
        return prompt(self.piece_names, view.known, seat)

    def picture_height(self, view: View[State]) -> int:
        return road_height(len(view.known.players))

    def routine_lines(self) -> tuple[str, ...]:
        moved = (self.words("log-moved", direction=self.words(way)) for way in ("clockwise", "anticlockwise"))
        return (DAWN_EMOJI, FOG_SIGN, *moved)

    def private_prompt(self, view: View[State]) -> Prompt:
        told = "ask-everyone.first" if view.known.day == 1 else "ask-everyone.help"
        return Prompt(self.words("ask-everyone"), self.words(told))

    def choices(self, view: View[State], seat: int | None, options: Sequence[Option]) -> Sequence[Choice]:
        return choices(self.piece_names, view.known, seat, options)

    def narrate(self, events: Sequence[Event]) -> Sequence[str]:
        return log.narrate(self.piece_names, events)

    def briefs(self, view: View[State], events: Sequence[Event], seat: int | None) -> Sequence[Brief]:
        return list(briefs(self.piece_names, view.known, events))

    def page_sources(self, view: View[State]) -> Mapping[str, PageSource]:
        names, words, state, own = self.piece_names, self.words, view.known, view.seat
        pages = {
            ROAD: PageSource(
                words("page-road"),
                partial(draw_road, names, state),
                partial(describe.road, names, state),
                partial(pieces.road, names, state),
            )
        }
        if own is not None:
            pages[HAND] = PageSource(
                words("page-hand"),
                partial(draw_tower, names, state, own, with_hand=True),
                lambda: [describe.hand(names, state, own), *describe.tower(names, state, own)],
                lambda: [*pieces.hand(), *pieces.tower(names, state, own)],
            )
        for seat in range(len(state.players)):
            pages[TOWERS[seat]] = PageSource(
                words("page-tower", who=self.who(seat)),
                partial(draw_tower, names, state, seat),
                partial(describe.tower, names, state, seat),
                partial(pieces.tower, names, state, seat),
            )
        pages[SCORES] = PageSource(
            words("page-final" if state.phase is Phase.OVER else "page-scores"),
            lambda focus: draw_scores(names, state),
            partial(describe.scores, names, state),
            partial(pieces.scores, names, state),
        )
        if state.bonus_cards:
            pages[BONUS] = PageSource(
                words("option-bonus_cards"),
                lambda focus: draw_bonus_cards(names, state),
                partial(describe.bonus_cards, names, state),
                partial(pieces.bonus_cards, state),
            )
        return pages

    def table_page(self, view: View[State], focus: Focus) -> str:
        phase = view.known.phase
        if phase is Phase.OVER:
            return SCORES
        if focus.decision is None or focus.seat is None:
            return ROAD
        if phase is Phase.MORNING:
            return HAND if view.seat == focus.seat else ROAD
        building = phase in (Phase.BUY, Phase.PAY, Phase.SPILL, Phase.PLACE) or (
            phase is Phase.DONE and view.known.players[focus.seat].card == BUILD
        )
        return TOWERS[focus.seat] if building else ROAD

    def own_page(self, view: View[State]) -> str:
        return SCORES if view.known.phase is Phase.OVER else HAND

    def summary(self, view: View[State]) -> Sequence[str]:
        names, state, seat = self.piece_names, view.known, view.seat
        if seat is None:
            return []
        food = describe.food_line(names, state, seat)
        if state.phase is Phase.OVER:
            return [food]
        card = self.words("tell-card", card=names.card_status(state.players[seat].card))
        return [card, food, describe.cart_line(names, state.carts[seat])]

    def whole_table(self, view: View[State]) -> Sequence[str]:
        return [key for key in self.page_sources(view) if key != HAND]

    def score_items(self, view: View[State], seat: int) -> Mapping[str, Sequence[ScoreItem]]:
        return points.score_items(self.piece_names, view.known, seat)

    def score_note(self, view: View[State]) -> str:
        """Until the viewer has a group, no line of their score tells what one is."""
        if view.seat is None or self.game.scores(view.known)[view.seat].lines["groups"]:
            return ""
        return self.words("note-groups", values=self.piece_names.group_values())

    def tie_break(self, view: View[State]) -> str:
        return points.tie_break(self.piece_names, view.known) if view.known.phase is Phase.OVER else ""

    def hand_key(self, view: View[State]) -> int:
        # The same three cards are held for the whole game.
        return 0

    def explain_refusal(self, view: View[State], refusal: Refusal) -> str:
        return explain_refusal(self.piece_names, refusal)

    def plan_choice(self, view: View[State], plan: Option) -> Choice:
        return plan_choice(self.piece_names, plan)

    def lessons(self, view: View[State], decision: Decision) -> Sequence[str]:
        return lessons(view)

    def lesson_page(self, view: View[State], lesson: str) -> str | None:
        return ROAD if lesson in ROAD_LESSONS else None

    def cards(self) -> Sequence[Card]:
        return [entry.card for entry in lookup.entries(self.piece_names)]

    def draw_card(self, key: str) -> Canvas:
        return draw_card(self.piece_names, key)

    def legend(self) -> Sequence[tuple[str, str]]:
        return lookup.legend(self.piece_names)

    def draw_legend(self) -> Canvas:
        return legend_sheet(self.words("legend-title"), self.legend(), "#f3e3c3", icons.ICONS)

    def rule_values(self) -> dict[str, int | str]:
        scoring, bags = self.game.components.scoring, self.game.components.bag
        values: dict[str, int | str] = {"food": scoring.food_per_point, "stupa": scoring.stupa}
        values |= {f"group{size}": points for size, points in enumerate(scoring.groups, 2)}
        for players in self.game.player_counts:
            bag = bags.for_players(players)
            values |= {f"colours{players}": bag.colours, f"crystals{players}": bag.crystals}
        return values

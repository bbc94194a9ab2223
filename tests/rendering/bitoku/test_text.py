"""What is particular to Bitoku's prompts, choices, log and text mode."""

import pytest
from msgspec.structs import replace

from games.ai.review.results import Play
from games.bitoku.components import BUILDING, EFFECT_KINDS, GLADE, PRICES, YOMI, Effect
from games.bitoku.kinds import CancelReason, DecisionKind, EventKind, Motive, Move, RefusalReason
from games.bitoku.rules.context import TurnContext
from games.bitoku.state import Die
from games.core import Event
from rendering.advice.plays import told_apart
from rendering.bitoku import notation
from rendering.bitoku.text import lessons
from rendering.offering import arrange
from rendering.words import LANGUAGES
from tests.games.bitoku.positions import Table, vp
from tests.rendering.bitoku.positions import GAME, crowded, presenter, summer

C = GAME.components


def offered(match, language="en"):
    seat = match.waiting[0]
    options = match.options(seat)
    return dict(zip(options, presenter(language).choices(match.view(None), seat, options), strict=True))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_word_of_the_engine_has_a_message(language):
    words = presenter(language).words
    groups = {
        "ask": DecisionKind,
        "why": RefusalReason,
        "cancelled": CancelReason,
        "motive": Motive,
        "log": EventKind,
    }
    keys = {f"{prefix}-{word}" for prefix, group in groups.items() for word in group}
    keys |= {f"effect-{PRICES.get(kind, kind)}" for kind in EFFECT_KINDS if kind != "or"}
    keys |= {f"thing-{thing}" for thing in notation.EMOJI}
    unspoken = {f"log-{kind}" for kind in (EventKind.SEASON, EventKind.DRAFT_IN, EventKind.FOREST)}
    assert {key for key in keys if not words.has(key)} == unspoken


@pytest.mark.parametrize("language", LANGUAGES)
def test_rules_topics_are_short_enough_to_read(language):
    shown = presenter(language)
    assert max(len(shown.words(f"rules-{t}", **shown.rule_values())) for t in shown.rule_topics) < 1800


def test_two_numbers_never_run_together():
    assert notation.effects([Effect("amulet", 2), Effect("kodama", 2)]) == "🧧+2 · 2🌱"
    assert notation.effects([Effect("vp", 1), Effect("crystal", discount=1)]) == "1⭐ 💎−1"


def test_text_mode_tells_what_each_die_would_get_in_each_region():
    table = tuple((Effect("move", value),) for value in range(1, 7))
    game = type(GAME)(replace(C, regions=tuple(replace(region, forest=table) for region in C.regions)))
    match, seat = summer(game=game)
    match.state.players[seat].dice[0] = Die(3, "ready")
    match.state.players[1 - seat].dice[0] = Die(4, "placed", GLADE)
    told = {part.title[0]: part.lines for part in presenter(game=game).describe(match.view(None), "forest")}
    assert told["A"][1:-1] == ["A 3 gets: 3 movement", "A 4 gets: 4 movement"]
    assert told["C"][1:-1] == ["The forest action needs a 4 or more.", "A 4 gets: 4 movement"]


def test_a_yellow_crystal_has_no_arrow():
    crystal = replace(C.crystals[0], deed="building", reward=(Effect("vp", 2),))
    assert notation.crystal(crystal) == "⚡🏠: 2⭐"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fullest_turn_keeps_its_help_and_its_buttons_within_limits(language):
    match, seat = summer()
    player = match.state.players[seat]
    player.dice, player.amulets = [Die(3, "ready"), Die(2), Die(4, "placed", YOMI)], [3, 2, 1]
    assert len(presenter(language).prompt(match.view(None), seat, match.decision(seat)).help) <= 240
    pinned = [option.kind for option, choice in offered(match, language).items() if choice.pinned]
    assert pinned == [Move.PLAY_YOKAI, Move.CROSS]


def test_a_secret_vision_is_told_to_its_owner_alone():
    match, seat = summer()
    vision = match.state.vision_deck.pop()
    match.state.players[seat].visions.append(vision)
    shown, name = presenter(), C.visions[vision].name.en

    def everything(viewer):
        view = match.view(viewer)
        return str([shown.summary(view), *(shown.describe(view, page.key) for page in shown.pages(view))])

    assert name in everything(seat)
    assert name not in everything(1 - seat)
    assert name not in everything(None)


def test_one_move_is_one_line_of_the_log():
    events = [
        Event(EventKind.PLAYED, 0, (0, 1)),
        Event(EventKind.UNLOCKED, 0, (1, 2)),
        Event(EventKind.GAINED, 0, (1, 0, 0, 2)),
        Event(EventKind.PASSED, 1),
        Event(EventKind.TENGU_PLACED, None, (4, 4, 0)),
    ]
    assert presenter().narrate(events) == [
        "🦊 Ada plays Kappa in slot 2 · unlocks a 2 · gains 1 wood, 2 sake",
        "🐳 Ben passes",
        "👺 Tengu places a 4: Home, space 1",
    ]


def test_every_lesson_is_worded():
    named = {key for keys in lessons.LESSONS.values() for key in keys}
    assert all(presenter().words.has(f"lesson-{key}") for key in named)


@pytest.mark.parametrize("language", LANGUAGES)
def test_text_mode_fits_the_most_crowded_table(language):
    shown, view = presenter(language), crowded().view(0)
    for page in shown.pages(view):
        sections = shown.describe(view, page.key)
        assert sum(len(section.title) + sum(map(len, section.lines)) for section in sections) < 2400


def test_the_log_names_the_source_of_points_unless_it_has_just_done_so():
    match, _ = summer()
    turn = TurnContext(C, match.state, 0, [])
    turn.log(EventKind.GATE, 1)
    for points, source in enumerate(("gate-1", "mitama-2", "region-0", ""), start=1):
        turn.score(points, source)
    assert presenter().narrate(turn.events)[0].split(" · ")[1:] == [
        "scores 1 VP",
        f"scores 2 VP ({C.mitama[2].name.en})",
        "scores 3 VP (Forest action)",
        "scores 4 VP",
    ]


def asked(table):
    match = table.match
    return presenter(game=table.game).prompt(match.view(0), 0, match.decision(0))


def test_a_visit_letters_only_the_buildings_that_stand_and_tells_what_their_owner_gets():
    table = Table.in_summer()
    table.forest(GLADE)
    table.erect(GLADE, table.state.stacks[BUILDING].pop(), 1, die=1, action=vp(2), owner_bonus="both")
    table.state.areas[GLADE].sites.reverse()
    table.place(3, GLADE)
    (use,) = [choice for option, choice in offered(table.match).items() if option.kind == Move.USE]
    assert use.label.startswith("A · ")
    told = presenter(game=table.game).describe(table.match.view(0), f"region-{GLADE}")
    assert "A rival's use gives its owner 1 VP and a +1 amulet" in str(told)


def test_the_end_of_a_turn_tells_what_the_running_score_is_made_of():
    table = Table.in_summer()
    table.play(*vp(40))
    total = sum(table.lines().values())
    assert asked(table).help.startswith(f"If the game ended now: {total}⭐ (")
    assert " 40, " in asked(table).help


def test_a_move_within_a_move_tells_how_much_is_still_to_come():
    table = Table.in_summer()
    table.grant(Effect("move", 2), Effect("move", 3))
    assert asked(table).title == "Spend 2 movement, then 3 more"


def test_a_card_explains_the_things_that_it_gives():
    table = Table()
    table.edit("yokai", 0, action=(Effect("kodama", 1),))
    (card,) = [card for card in presenter(game=table.game).cards() if card.key == "yokai-0"]
    assert card.text.endswith("Kodama steps 🌱 climb tracks that pay VP by rank at the end.")


def test_a_review_leaves_the_small_change_out_of_a_long_turn():
    match, _ = summer()
    small = [Event(EventKind.GAINED, 0, (1, 1, 1, 2))] * 5
    plays = [Play((), (Event(EventKind.PLAYED, 0, (card, 1)), *small)) for card in (0, 1)]
    assert told_apart(presenter(), match.view(0), *plays) == [
        f"plays {C.yokai[card].name.en} in slot 2" for card in (0, 1)
    ]


def test_the_end_of_a_turn_tells_the_score_of_the_public_picture():
    table = Table.in_summer()
    table.me.visions.append(table.state.vision_deck.pop())
    table.play(*vp(4))
    public = table.game.scores(table.match.view(None).known)[0].total
    assert asked(table).help.startswith(f"If the game ended now: {public}⭐")
    assert asked(table).help.endswith("), without secret 🔮")


def laid_out(table):
    choices = list(offered(table.match).values())
    layout = arrange(choices)
    menus = {menu.title: [choices[index].label for index in menu.indexes] for menu in layout.menus}
    return [choices[index].label for index in layout.buttons], menus


def test_among_many_raised_dice_the_plain_ones_keep_their_buttons():
    table = Table.in_summer()
    table.me.dice, table.me.amulets = [Die(1, "ready"), Die(2, "ready"), Die(3, "ready")], [1, 1, 1]
    buttons, menus = laid_out(table)
    assert buttons == ["Play a yokai", "Place your 1", "Place your 2", "Place your 3"]
    assert list(menus) == ["🧧 Place a die raised by amulets…"]


def test_walks_without_a_reward_are_buttons_if_there_are_no_others_and_the_farthest_reward_comes_first():
    table = Table.in_summer()
    table.grant(Effect("move", 1))
    assert laid_out(table) == (["New pilgrim to A1 (1👣)", "New pilgrim to B1 (1👣)", "Stop moving"], {})
    table.grant(Effect("move", 6))
    assert laid_out(table)[1][""][0].startswith("New pilgrim to A5 (6👣): ")


def test_the_forest_has_one_score_whoever_looks():
    match, seat = summer()
    match.state.players[seat].visions.append(match.state.vision_deck.pop())
    own, public = (presenter().describe(match.view(viewer), "forest")[-1] for viewer in (seat, None))
    assert own == public


def test_a_favour_tells_what_a_new_virtue_scores_and_only_of_what_is_left():
    table = Table.in_summer()
    table.state.areas[0].gifts = False
    table.cross()
    assert laid_out(table)[0][0].endswith(" (+1⭐)")
    assert "Gifts" not in asked(table).help

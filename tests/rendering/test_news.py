import pytest

from games.ai.selfplay import SelfPlay
from games.bitoku.components import GLADE
from games.bitoku.kinds import EventKind as BitokuEvent
from games.core import Event, Match
from games.registry import house_game
from games.yak.kinds import EventKind as YakEvent
from rendering.news import Room, room_for_news, split_news
from rendering.presenter import Brief, Choice, Prompt
from rendering.registry import presenter_for
from rendering.words import LANGUAGES
from tests.support.playing import GAMES

NAMES = ("Ada", "Ben", "Cleo", "Dev")
TURNS = [
    Brief("🐳", "builds a Sawmill", 1),
    Brief("🐸", "uses region III", 2),
    Brief("🦉", "invites the Duchess", 3),
]


def test_only_unseen_or_urgent_news_narrows_the_picture():
    def room(buttons, unseen):
        found = room_for_news(Prompt("Pick", "Any"), [Choice("x" * 40)] * buttons, 1350, unseen=unseen)
        return found.lines, found.urgent_lines

    assert [room(1, False), room(4, False), room(4, True), room(5, True), room(7, True)] == [
        (3, 2),
        (0, 2),
        (1, 2),
        (1, 1),
        (0, 0),
    ]


def test_each_move_since_ones_own_gets_a_few_words_and_the_newest_come_first():
    briefs, log = [Brief("🐳", "passes", 1), Brief("🦊", "fights", 0), *TURNS], ["Dev invites the Duchess"]
    assert split_news(log, briefs, Room(2, 200), 0) == (
        log,
        ["🐳 builds a Sawmill · 🐸 uses region III · 🦉 invites the Duchess"],
    )
    assert split_news(log, briefs, Room(1, 200), 0)[1] == ["🐸 uses region III · 🦉 invites the Duchess"]


def test_what_is_urgent_is_told_before_any_move_and_where_no_move_is():
    briefs = [Brief("💨", "Fog: the carts turn", urgent=True), *TURNS]
    assert split_news([], briefs, Room(1, 43), 0)[1] == ["💨 Fog: the carts turn · 🐸 uses region III"]
    assert split_news([], briefs, Room(0, 200, 1), 0)[1] == ["💨 Fog: the carts turn"]


def test_a_single_move_is_told_in_full_or_else_briefly_but_never_cut():
    log = ["Ben sends a settler · builds a Sawmill for 2 wood", "Market: a Tavern is for sale"]
    assert split_news(log, TURNS[:1], Room(2, 200), 0, "Ada", ("Market",)) == (log[1:], log[:1])
    assert split_news(log, TURNS[:1], Room(1, 40), 0, "Ada", ("Market",)) == (log, ["🐳 builds a Sawmill"])


def test_ones_own_long_line_keeps_what_the_last_press_did():
    log = ["Ada crosses · gains 1 wood, 2 sake · moves a kodama (Glade, from 1 to 2) · scores 3"]
    told = {split_news(log, [], Room(2, length), 0, "Ada")[1][0] for length in range(50, 80)}
    assert told == {
        "… moves a kodama (Glade, from 1 to 2) · scores 3",
        "… gains 1 wood, 2 sake · moves a kodama (Glade, from 1 to 2) · scores 3",
    }


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", GAMES)
def test_every_seat_has_briefs_and_each_fits_a_line(name, language):
    game, found = house_game(name), []
    presenter = presenter_for(game, language, NAMES)
    for players in (game.player_counts[0], 4):
        play = SelfPlay(game, ["random"] * players, {}, 5)
        for _, _, step in play.moves():
            events = [event for event in step.events if event.visible_to(0)]
            found += presenter.briefs(play.match.view(0), events, 0)
    assert {brief.seat for brief in found} >= {0, 1, 2, 3}
    assert max(len(brief.text) for brief in found if not brief.urgent) <= 40
    assert max(len(brief.text) for brief in found) <= 80


def briefs_of(name, events, prepare=None):
    game = house_game(name)
    match, _ = Match.start(game, 2, {}, 1)
    if prepare:
        prepare(match.state)
    found = presenter_for(game, "en", NAMES).briefs(game.view(match.state, None), events, 0)
    return [("!" if brief.urgent else "") + f"{brief.sign} {brief.text}" for brief in found]


def test_yak_tells_fog_once_and_a_finished_tower():
    events = [
        Event(YakEvent.RESTOCKED, 0, (0, 1, 2)),
        Event(YakEvent.FOG, 0, (0,)),
        Event(YakEvent.BOUGHT, 1, (0, 8)),
        Event(YakEvent.FINISHED, 1),
        Event(YakEvent.FOG, 1, (1,)),
    ]
    assert briefs_of("yak", events) == [
        "🦊 restocked",
        "🐳 bought 💎",
        "!🐳 finished a tower: tomorrow is the last day",
        "!💨 Fog turns the carts 2 times: now clockwise",
    ]


def test_bitoku_tells_a_turns_points_and_what_befell_ones_kodamas():
    def climbed(state):
        state.players[0].kodama[GLADE] = 2

    events = [
        Event(BitokuEvent.RAISED, 1, (0, 3, 5, 0, 1, 0)),
        Event(BitokuEvent.PLACED, 1, (0, 5, GLADE, 0)),
        Event(BitokuEvent.SCORED, 1, (3,)),
        Event(BitokuEvent.CLIMBED, 1, (GLADE, 0, 1)),
        Event(BitokuEvent.CLIMBED, 1, (GLADE, 1, 3)),
        Event(BitokuEvent.PUSHED, 1, (0, 0, 1, 0)),
        Event(BitokuEvent.SCORED, 1, (4,)),
        Event(BitokuEvent.ORDER, None, (1, 0)),
    ]
    assert briefs_of("bitoku", events, climbed) == [
        "🐳 🎲5 Glade (+7⭐)",
        "!🐳 overtakes 🦊's 🌱 (Glade)",
        "!🐳 pushes back 🦊's 🌱 (Yomi)",
        "!🗓️ Turn order: 🐳 🦊",
    ]


def test_bitoku_leaves_last_years_turns_out():
    events = [Event(BitokuEvent.PASSED, 1), Event(BitokuEvent.SEASON, None, (1, 0))]
    assert briefs_of("bitoku", events) == ["!🗓️ Year 1 begins"]

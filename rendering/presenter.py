"""The interface between one game's pictures and words and the bot.

A presenter is given views, never a state, and returns plain text: the bot escapes it and adds the markup.

Besides the messages that it uses itself, each game's locale files have:

    game-name, game-blurb (one sentence), game-credit (designer, publisher and year)
    option-NAME with .help, and option-NAME-VALUE, for each table option
    score-LINE for each line of a score
    rules-TOPIC with .title, for each of `rule_topics`
    lesson-KEY for each key that `lessons` returns
    motive-KEY for each key that the Strategy's `motive` returns
    tally-KEY for each of the Adviser's `tallies`, and advice-later for its `horizon`
    cancelled-REASON for each reason that the Game's `follow_plan` gives
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, Literal

from msgspec import Struct

from games.core import Decision, Event, Game, Option, Refusal, Score, View
from games.core.game import S
from games.registry import dump_components, stored_game
from rendering.clipping import clip
from rendering.kit.canvas import MAX_HEIGHT, Canvas
from rendering.kit.palettes import known_palette
from rendering.kit.seats import SEAT_EMOJI, drawable_name
from rendering.words import Words

DESCRIPTION_LENGTH = 2380
GALLERY_LENGTH = 10
MEDALS = ("🥇", "🥈", "🥉", "4️⃣")


class Prompt(Struct, frozen=True):
    title: str
    # One line that explains the decision to somebody who has never seen the game.
    help: str


class Choice(Struct, frozen=True):
    """How an option is offered: as a button, or as a line of a menu when there are more than ten."""

    # What it is, costs and gives, starting with its mark in the picture. About 34 characters show well on a
    # button, and 76 is the limit.
    label: str
    # What the label has no room for, in up to 100 characters. A button's takes room under the picture.
    detail: str = ""
    # One standard emoji.
    emoji: str = ""
    style: Literal["plain", "main", "finish", "risky"] = "plain"
    # Stays a button when the rest go into a menu. Up to five of a decision's options.
    pinned: bool = False
    # For an option that is seldom wanted: the title of a menu that keeps it from crowding the buttons.
    menu: str = ""
    # Says, in up to 60 characters, that it gives nothing or less than it seems to. Such options come last.
    warning: str = ""
    # Lower comes first on the screen. The index in a control's id stays that of the decision.
    rank: int = 0
    # Legal, but it cannot matter, and so is not shown.
    hidden: bool = False


class Brief(Struct, frozen=True):
    """A turn, or something that happened to the table, in a few words."""

    # The mover's emoji, or another, or none.
    sign: str
    text: str
    # Whose turn it was, if it was a seat's.
    seat: int | None = None
    # It changes what the reader should do, and so is told before any turn.
    urgent: bool = False


class Page(Struct, frozen=True):
    """One picture of the game. The key is up to 24 characters of a-z, 0-9 and `-`."""

    key: str
    title: str


class Section(Struct, frozen=True):
    title: str
    lines: Sequence[str]


class Card(Struct, frozen=True):
    """A component that can be looked up. The key is the one that `Game.holdings` uses."""

    key: str
    name: str
    kind: str
    text: str
    # One standard emoji, for its line in a menu.
    emoji: str = ""


class Piece(Struct, frozen=True):
    """Something on a page that has a rule."""

    # The key of its card.
    key: str
    # Its mark or its owner, in up to 100 characters.
    where: str = ""


class ScoreItem(Struct, frozen=True):
    """One of the things that a line of a score is made of."""

    what: str
    points: int
    why: str = ""


class RivalScore(Struct, frozen=True):
    """The score of a solo game's rival, which has no seat."""

    # Its sign, a space and its name, like `Presenter.who`.
    name: str
    # By score line.
    items: Mapping[str, Sequence[ScoreItem]]

    @property
    def score(self) -> Score:
        return Score({line: sum(item.points for item in items) for line, items in self.items.items()})


class Focus(Struct, frozen=True):
    """What a picture marks: where the options are, and what has just changed."""

    seat: int | None = None
    decision: Decision | None = None
    recent: Sequence[Event] = ()


class PageSource(Struct, frozen=True):
    """A page's title, how it is drawn, how it is told in words, and what is on it, most important first."""

    title: str
    draw: Callable[[Focus], Canvas]
    describe: Callable[[], Sequence[Section]]
    # Up to 100 different ones.
    pieces: Callable[[], Sequence[Piece]] = tuple


def _shortened(sections: Sequence[Section]) -> list[Section]:
    """Clip the longest lines until all fit, so that no line is lost whole."""
    room = DESCRIPTION_LENGTH - sum(len(section.title) for section in sections)
    lengths = [len(line) for section in sections for line in section.lines]
    longest = DESCRIPTION_LENGTH
    while longest > 1 and sum(min(length, longest) for length in lengths) > room:
        longest = longest * 19 // 20
    return [Section(section.title, [clip(line, longest) for line in section.lines]) for section in sections]


def _restored(
    kind: type["Presenter[S]"], game: str, components: bytes, words: Words, names: Sequence[str]
) -> "Presenter[S]":
    return kind(stored_game(game, components), words, names)


class Presenter(ABC, Generic[S]):
    """One game, shown in one language to the people at one table."""

    # The stripe beside the game's messages, as 0xRRGGBB.
    accent: ClassVar[int]
    emoji: ClassVar[str]
    rule_topics: ClassVar[tuple[str, ...]]
    # The kinds of event that only follow from a choice. A review leaves them out of a long turn.
    minor_events: ClassVar[frozenset[str]] = frozenset()

    def __init__(self, game: Game[S, Any], words: Words, names: Sequence[str]) -> None:
        self.game = game
        self.words = words
        self.names = names
        # For the bot's own messages about this game.
        self.table_words = Words(words.language, game.name, shared_first=True)

    def __reduce__(self) -> tuple[object, ...]:
        """For another process, it is only what it was made from."""
        return _restored, (type(self), self.game.name, dump_components(self.game), self.words, self.names)

    def who(self, seat: int) -> str:
        """A seat in running text: its symbol and its player's name."""
        return f"{SEAT_EMOJI[seat]} {self.names[seat]}"

    def drawn_name(self, seat: int) -> str:
        """The player's name if the font can draw it, and otherwise the seat's."""
        return drawable_name(self.names[seat]) or self.words(f"seat-{seat}")

    def pages(self, view: View[S]) -> Sequence[Page]:
        return [Page(key, source.title) for key, source in self.page_sources(view).items()]

    def page(self, view: View[S], key: str) -> Page:
        """The page with that key, or the overview if the viewer has none such."""
        pages = self.pages(view)
        return next((page for page in pages if page.key == key), pages[0])

    def draw(self, view: View[S], page: str, focus: Focus) -> Canvas:
        key, source = self._source(view, page)
        canvas = source.draw(focus)
        canvas.known_palette = known_palette(self.game.name, key)
        return canvas

    def describe(self, view: View[S], page: str) -> Sequence[Section]:
        """All that the page shows, within `DESCRIPTION_LENGTH`: for screen readers."""
        return _shortened(self._source(view, page)[1].describe())

    def pieces(self, view: View[S], page: str) -> Sequence[Piece]:
        """What a player may ask about on the page, each card once with all of its places."""
        places: dict[str, list[str]] = {}
        for piece in self._source(view, page)[1].pieces():
            places.setdefault(piece.key, []).append(piece.where)
        return [
            Piece(key, clip(", ".join(dict.fromkeys(filter(None, where))), 100))
            for key, where in places.items()
        ]

    def _source(self, view: View[S], page: str) -> tuple[str, PageSource]:
        """A page that this viewer does not have, such as a spectator's hand, gives the overview."""
        sources = self.page_sources(view)
        key = page if page in sources else next(iter(sources))
        return key, sources[key]

    @abstractmethod
    def status(self, view: View[S]) -> str:
        """Where the game stands, in a few words: "Day 4 · Noon"."""

    @abstractmethod
    def prompt(self, view: View[S], seat: int, decision: Decision) -> Prompt:
        """The question put to the seat. A decision that is not secret may come with the public view."""

    @abstractmethod
    def private_prompt(self, view: View[S]) -> Prompt:
        """What the table is told, from the public view, while the waiting seats decide in secret."""

    @abstractmethod
    def choices(self, view: View[S], seat: int | None, options: Sequence[Option]) -> Sequence[Choice]:
        """One for each of a decision's `offered` options, or with no seat, of `Game.common_options`."""

    @abstractmethod
    def narrate(self, events: Sequence[Event]) -> Sequence[str]:
        """Short log lines for a run of events. Several events may share a line."""

    @abstractmethod
    def briefs(self, view: View[S], events: Sequence[Event], seat: int | None) -> Sequence[Brief]:
        """The events that led to the view, in so few words that a round fits two lines. `seat` reads it."""

    @abstractmethod
    def page_sources(self, view: View[S]) -> Mapping[str, PageSource]:
        """By key, every page that the viewer may look at, the overview first. Up to 20."""

    @abstractmethod
    def table_page(self, view: View[S], focus: Focus) -> str:
        """The page that the focus's decision needs; without one, the overview or the final scoring."""

    @abstractmethod
    def own_page(self, view: View[S]) -> str:
        """The page of the viewer's private panel while they face no decision: their hand and board."""

    @abstractmethod
    def summary(self, view: View[S]) -> Sequence[str]:
        """A few lines for the viewer's panel: hand, goods and secrets. The bot adds the score."""

    @abstractmethod
    def hand_key(self, view: View[S]) -> int | None:
        """Changes when the viewer is dealt a hand, which sends a fresh panel by DM. None without hands."""

    @abstractmethod
    def explain_refusal(self, view: View[S], refusal: Refusal) -> str:
        """One line: what is not on offer, and why."""

    @abstractmethod
    def plan_choice(self, view: View[S], plan: Option) -> Choice:
        """How one of `Game.plans` is offered, and shown while it is queued."""

    @abstractmethod
    def lessons(self, view: View[S], decision: Decision) -> Sequence[str]:
        """The ideas that matter now, most basic first. A tutorial tells each the first time it is named."""

    @abstractmethod
    def cards(self) -> Sequence[Card]: ...

    @abstractmethod
    def draw_card(self, key: str) -> Canvas: ...

    @abstractmethod
    def legend(self) -> Sequence[tuple[str, str]]:
        """Every icon of the pictures, as the emoji that draws it and what it means."""

    @abstractmethod
    def draw_legend(self) -> Canvas: ...

    def whole_table(self, view: View[S]) -> Sequence[str]:
        """The pages that together show all of the table, the overview first. Up to `GALLERY_LENGTH`."""
        return [page.key for page in self.pages(view)][:GALLERY_LENGTH]

    def picture_height(self, view: View[S]) -> int:
        """The most that the present decision's picture may take."""
        return MAX_HEIGHT

    def routine_lines(self) -> tuple[str, ...]:
        """How those lines of the log begin that the picture, or an urgent brief, tells as well."""
        return ()

    def lesson_page(self, view: View[S], lesson: str) -> str | None:
        """A public page that shows what the lesson is about. With none, it stands under its decision's."""
        return None

    def score_items(self, view: View[S], seat: int) -> Mapping[str, Sequence[ScoreItem]]:
        """By line, what makes up the seat's score as far as the viewer knows. They add up to the line."""
        return {}

    def rival_score(self, view: View[S]) -> RivalScore | None:
        return None

    def score_note(self, view: View[S]) -> str:
        """What the viewer's running score includes or leaves out, where that is not plain."""
        return ""

    def tie_break(self, view: View[S]) -> str:
        """At the end, what parted seats with equal totals, or that nothing did. Empty without a tie."""
        return ""

    def medal(self, view: View[S], seat: int) -> str:
        """At the end, the sign of the seat's place. A solo player who has lost has none."""
        places = self.game.ranking(view.known)
        return "" if len(places) == 1 and places[seat] else MEDALS[places[seat]]

    def verdict(self, view: View[S]) -> Sequence[str]:
        """Further lines for the final message, such as the rank that a solo player has earned."""
        return ()

    def rule_values(self) -> dict[str, int | str]:
        """Variables for the rules and lessons, so that they tell the values of the set in use."""
        return {}

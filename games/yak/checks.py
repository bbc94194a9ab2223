"""The checks of a component set that types alone cannot make."""

from collections.abc import Iterator

from games.core import ComponentProblem, Name, Wording
from games.yak.components import Bags, BonusCard, Colour, Components
from games.yak.kinds import BONUS_CARDS_IN_PLAY, STONES_PER_COLOUR
from games.yak.tower import ROW_WIDTHS, SPOT_COUNT


def check_components(components: Components) -> Iterator[ComponentProblem]:
    yield from _colour_problems(components.colours)
    yield from _repeated_names("bonus_cards", [card.name for card in components.bonus_cards])
    for index, card in enumerate(components.bonus_cards):
        yield from _bonus_problems(f"bonus_cards[{index}]", card, components.colours)
    for players, key in enumerate(Bags.__struct_fields__, 2):
        yield from _bag_problems(f"bag.{key}", players, components)


def _repeated_names(table: str, names: list[Name]) -> Iterator[ComponentProblem]:
    for index, name in enumerate(names):
        for language in Name.__struct_fields__:
            word = name.in_language(language)
            if any(word.casefold() == other.in_language(language).casefold() for other in names[:index]):
                yield ComponentProblem(f"{table}[{index}].name", Wording("check-name-twice", name=repr(word)))
                break


def _colour_problems(colours: tuple[Colour, ...]) -> Iterator[ComponentProblem]:
    yield from _repeated_names("colours", [colour.name for colour in colours])
    for index, colour in enumerate(colours):
        if any(colour.paint == other.paint for other in colours[:index]):
            yield ComponentProblem(
                f"colours[{index}].paint", Wording("check-paint-twice", paint=colour.paint)
            )
        if colour.name.en.casefold() == "crystal":
            yield ComponentProblem(f"colours[{index}].name", Wording("check-crystal-name"))


def _bonus_problems(place: str, card: BonusCard, colours: tuple[Colour, ...]) -> Iterator[ComponentProblem]:
    paints = [colour.paint for colour in colours]
    for key, paint in (("colour", card.colour), ("other", card.other)):
        if paint and paint not in paints:
            cause = Wording("check-no-such-paint", paint=paint, paints=paints)
            yield ComponentProblem(f"{place}.{key}", cause)
    if card.kind == "touching" and card.other in (None, card.colour):
        yield ComponentProblem(f"{place}.other", Wording("check-needs-other"))
    if card.kind != "touching" and card.other:
        yield ComponentProblem(f"{place}.other", Wording("check-has-no-other"))
    if card.kind == "exactly" and not card.count:
        yield ComponentProblem(f"{place}.count", Wording("check-needs-count"))
    if card.kind != "exactly" and card.count:
        yield ComponentProblem(f"{place}.count", Wording("check-has-no-count"))
    if card.second and card.kind != "most":
        yield ComponentProblem(f"{place}.second", Wording("check-has-no-second"))
    elif card.second > card.points:
        yield ComponentProblem(f"{place}.second", Wording("check-second-larger"))
    if card.kind == "placed" and not card.positions:
        yield ComponentProblem(f"{place}.positions", Wording("check-needs-position"))
    if card.kind not in ("placed", "missing") and card.positions:
        yield ComponentProblem(f"{place}.positions", Wording("check-has-no-positions"))
    for index, position in enumerate(card.positions):
        width = ROW_WIDTHS[position.row - 1]
        if position.place > width:
            cause = Wording("check-row-width", row=position.row, width=width)
            yield ComponentProblem(f"{place}.positions[{index}].place", cause)
        elif position in card.positions[:index]:
            yield ComponentProblem(f"{place}.positions[{index}]", Wording("check-position-twice"))


def _bag_problems(place: str, players: int, components: Components) -> Iterator[ComponentProblem]:
    bag = components.bag.for_players(players)
    stones = bag.colours * STONES_PER_COLOUR + bag.crystals
    if bag.colours > len(components.colours):
        cause = Wording("check-too-few-colours", wanted=bag.colours, count=len(components.colours))
        yield ComponentProblem(f"{place}.colours", cause)
    elif stones < players * SPOT_COUNT:
        cause = Wording("check-too-few-stones", stones=stones, players=players, size=SPOT_COUNT)
        yield ComponentProblem(place, cause)
    elif len(components.playable_bonus_cards(players)) < BONUS_CARDS_IN_PLAY:
        cause = Wording("check-too-few-cards", least=BONUS_CARDS_IN_PLAY, players=players)
        yield ComponentProblem("bonus_cards", cause)

"""What a newcomer should learn now."""

from games.core import Decision
from games.settlement.catalogue import Catalogue, piece_at
from games.settlement.kinds import ROUNDS, Move, Submenu
from games.settlement.rules.decisions import menu_options
from games.settlement.rules.turn import TurnContext
from games.settlement.state import State

_BASICS = ("goal", "turn", "actions")
LESSON_PAGES = {
    **dict.fromkeys((*_BASICS, "land", "monsters", "outposts", "heroes", "spaces"), "turn"),
    **dict.fromkeys(("goods", "exchange", "treasure"), "market"),
}


def lessons(catalogue: Catalogue, state: State, decision: Decision) -> list[str]:
    """The basics name every action, so that the details can wait until their piece is in the picture."""
    turn, playing = TurnContext(catalogue, state), state.round > 0
    moves = {option.kind for option in decision.options}
    menus = {option.args[0] for option in decision.options if option.kind == Move.MENU}
    # The artifacts on offer speak of parts of the game that may not have come up yet.
    powers = [catalogue.artifacts[o.args[0]].power for o in decision.options if o.kind == Move.ARTIFACT]
    named = {power.effect for power in powers}
    gives_basics = any(power.goods.wood or power.goods.stone or power.goods.clay for power in powers)
    invitations = (
        menu_options(turn, Submenu.INVITE) if Move.INVITE in moves or Submenu.INVITE in menus else []
    )
    heroes = [catalogue.heroes[piece_at(state.hero_row, option.args[0])] for option in invitations]
    building = Move.BUILD in moves or Move.PLACE_BUILDING in moves
    counted = building and any(catalogue.buildings[index].end for index in state.market if index is not None)
    has_land = any(tile is not None for tile in turn.player.land)
    placing = Move.PLACE_TILE in moves
    counts_outposts = placing and catalogue.tiles[state.tasks[-1].subject].per == "outposts"
    # Whoever has not met a way to score by the second round is told of it then.
    overdue = state.round > 1
    matters = {
        "goods": playing or gives_basics or "storage" in named,
        "exchange": playing and bool(catalogue.components.exchanges),
        "land": placing or has_land,
        "streets": building,
        "monsters": placing or has_land,
        "outposts": has_land or counts_outposts,
        "spaces": not state.personal_spaces and bool(state.groups),
        "heroes": bool(heroes) or overdue or "no_surcharge" in named,
        "artifacts": True,
        "screen": playing,
        "passing": playing,
        "rival": bool(state.rival_orders),
        "treasure": building or overdue,
        "bonuses": counted or overdue or any(hero.end for hero in heroes),
        "end": state.round == ROUNDS,
    }
    return [*_BASICS, *(key for key, now in matters.items() if now)]

"""What every game is made of."""

from games.core.chance import Chance
from games.core.components import ComponentProblem, Name
from games.core.decisions import (
    END_TURN,
    Cancelled,
    Decision,
    Due,
    IllegalOption,
    Offers,
    Option,
    Refusal,
    allowed,
    refused,
)
from games.core.events import Event
from games.core.game import HIDDEN, BaseState, Game, Score, TableOption, View
from games.core.match import Match, Step
from games.core.wording import Wording

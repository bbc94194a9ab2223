"""Yak: buy stones from passing carts and build the most valuable tower."""

from games.yak.ai.hints import YakAdviser
from games.yak.ai.player import YakStrategy
from games.yak.game import Yak

GAME = Yak
STRATEGY = YakStrategy
ADVISER = YakAdviser
COMPLEXITY = 1
BASE_EDITION = 2

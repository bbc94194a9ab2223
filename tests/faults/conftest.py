import sys

import pytest

from games.registry import game_names
from tests.loopback import standin
from tests.loopback.conditions import INSTANT

# These tests signal, limit and watch processes in ways that only Linux has.
collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]


@pytest.fixture(autouse=True)
def _quick_by_default(request, monkeypatch):
    """The full runs meet a late and rationed Discord. The default run has no time for that."""
    if not request.node.get_closest_marker("long"):
        monkeypatch.setattr(standin, "USUAL", INSTANT)


@pytest.fixture
def games(request):
    """Each game costs a new process its first pictures, so the default run keeps to the lightest."""
    return game_names() if request.node.get_closest_marker("long") else game_names()[:1]

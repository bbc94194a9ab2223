import sys

import pytest

from games.registry import game_names

# These tests signal, limit and watch processes in ways that only Linux has.
collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]


@pytest.fixture
def games(request):
    """Each game costs a new process its first pictures, so the default run keeps to the lightest."""
    return game_names() if request.node.get_closest_marker("long") else game_names()[:1]

import pytest

from tests.games.bitoku.positions import Table


@pytest.fixture
def table():
    return Table.in_summer()

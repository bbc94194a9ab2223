import pytest

from bot.tables.processes import core_count


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since many tests wait for a timer or another process."""
    return core_count() + 1

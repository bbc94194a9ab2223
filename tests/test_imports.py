"""The import rules that depend on which games there are, and that whatever is imported is declared."""

import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import grimp
import pytest

from tests.support.playing import GAMES

ROOT = Path(__file__).parents[1]
PACKAGES = ("bot", "cogs", "games", "rendering")
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


@pytest.fixture(scope="module")
def graph():
    return grimp.build_graph(*PACKAGES, include_external_packages=True, cache_dir=None)


def distributions(requirements):
    return {re.sub(r"[-_.]+", "-", re.match(r"[\w.-]*", each)[0]).lower() for each in requirements}


@pytest.mark.parametrize("name", GAMES)
def test_only_a_games_own_code_imports_it(graph, name):
    own = {module for module in graph.modules if module.split(".")[1:2] == [name]}
    assert {f"games.{name}", f"rendering.{name}"} <= own
    assert {user for module in own for user in graph.find_modules_that_directly_import(module)} <= own


def test_every_imported_library_is_declared(graph):
    declared = distributions([*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["demo"]])
    libraries = {module.partition(".")[0] for module in graph.modules} - {*PACKAGES, *sys.stdlib_module_names}
    providers = packages_distributions()
    assert "discord" in libraries
    assert not [each for each in libraries if not declared & distributions(providers[each])]


def test_every_declared_library_has_an_exact_version():
    lines = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    pinned = distributions(line for line in lines if "==" in line)
    assert distributions([*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["dev"]]) <= pinned

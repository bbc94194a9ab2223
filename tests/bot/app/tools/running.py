"""Runs the command line in this process."""

import json

from typer.testing import CliRunner

from bot.app.cli import app


def tableside(*words):
    return CliRunner().invoke(app, [str(word) for word in words], catch_exceptions=False)


def simulated(name, seats, *words):
    result = tableside("simulate", name, "--seats", seats, "--json", "--jobs", 1, *words)
    assert result.exit_code == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]

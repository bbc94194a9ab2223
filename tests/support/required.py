"""For checks that need something which a developer's machine may lack."""

import os

import pytest


def cannot_run(cause):
    """Skips the test, but fails it in CI, where a check must never go missing unnoticed."""
    if os.environ.get("CI", "").lower() in ("true", "1"):
        pytest.fail(f"{cause} With CI=true this check must run.", pytrace=False)
    pytest.skip(cause)

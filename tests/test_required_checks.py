"""The browser and OpenAPI checks either run or say that they did not."""

import pytest

from tests.browser.visitor import DESKTOP, visit
from tests.support.limits import check_request, require_api_description

FAILED, SKIPPED = pytest.fail.Exception, pytest.skip.Exception
in_and_out_of_ci = pytest.mark.parametrize(("ci", "outcome"), [("true", FAILED), ("", SKIPPED)])


def test_the_api_description_refuses_a_malformed_request():
    require_api_description()
    quiet = {"allowed_mentions": {"parse": []}}
    check_request("POST", "/channels/1/messages", quiet | {"content": "Hello"})
    with pytest.raises(AssertionError, match=r"\$\.tts"):
        check_request("POST", "/channels/1/messages", quiet | {"content": "Hello", "tts": 5})


@in_and_out_of_ci
def test_a_missing_api_description_fails_only_in_ci(monkeypatch, ci, outcome):
    monkeypatch.setenv("CI", ci)
    monkeypatch.delenv("DISCORD_OPENAPI", raising=False)
    with pytest.raises((FAILED, SKIPPED), match="DISCORD_OPENAPI") as raised:
        require_api_description()
    assert raised.type is outcome


@in_and_out_of_ci
def test_a_missing_browser_fails_only_in_ci(monkeypatch, tmp_path, ci, outcome):
    monkeypatch.setenv("CI", ci)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises((FAILED, SKIPPED), match="chromium") as raised, visit(tmp_path, DESKTOP):
        pass
    assert raised.type is outcome

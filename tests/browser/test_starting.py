import signal
import socket
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.browser.visitor import address, start_demo

WITHOUT_SIMCORD = "import sys; sys.modules['simcord'] = None; from bot.app.cli import main; main()"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these signals.")
@pytest.mark.parametrize("stop", [signal.SIGTERM, pytest.param(signal.SIGINT, marks=pytest.mark.long)])
def test_it_says_how_to_begin_and_leaves_nothing_behind(tmp_path, stop):
    with start_demo(tmp_path, "--no-open", TABLESIDE_DATABASE=str(tmp_path / "real.db")) as demo:
        try:
            with build_opener(ProxyHandler({})).open(address(demo)) as page:
                assert b"Tableside demo" in page.read()
            assert list(tmp_path.glob("tableside-demo-*/tableside.db"))
        finally:
            demo.send_signal(stop)
        said, logged = demo.stdout.read(), demo.stderr.read()
    assert (demo.returncode, logged) == (0, "")
    assert "/yak new" in said
    assert "no DMs, threads or reminders" in said
    assert not list(tmp_path.iterdir())


@pytest.mark.long
@pytest.mark.skipif(sys.platform == "win32", reason="The stand-in browser is a shell script.")
def test_it_opens_the_browser_at_its_address(tmp_path):
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "opened $1" >&2\n')
    browser.chmod(0o700)
    with start_demo(tmp_path, BROWSER=str(browser)) as demo:
        try:
            assert f"opened {address(demo)}\n" == demo.stderr.readline()
        finally:
            demo.terminate()
            demo.communicate()


def test_a_taken_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        demo = start_demo(tmp_path, "--no-open", "--port", str(port))
        said, logged = demo.communicate()
    assert (demo.returncode, said, logged.count("\n")) == (2, "", 1)
    assert logged.startswith(f"Port {port} is in use.")


def test_a_missing_extra_gets_one_line(tmp_path):
    demo = start_demo(tmp_path, "--no-open", program=("-c", WITHOUT_SIMCORD))
    said, logged = demo.communicate()
    assert (demo.returncode, said, logged.count("\n")) == (2, "", 1)
    assert 'pip install ".[demo]"' in logged

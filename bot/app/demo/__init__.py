"""`tableside demo`: the real bot in a Discord look-alike, served to a browser on this machine."""

import asyncio
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.app.serve import MISCONFIGURED
from bot.app.settings import BadSettings, load_settings
from bot.storage.errors import CannotOpen

# What the extra `demo` installs.
_EXTRA = ("simcord", "markdown_it", "linkify_it", "regex")


def run(port: int, open_browser: bool) -> int:
    try:
        if not all(map(find_spec, _EXTRA)):
            raise BadSettings(
                'The demo is not installed. In the Tableside folder, run: pip install ".[demo]"'
            )
        components = load_settings().tableside_components
        with suppress(KeyboardInterrupt), TemporaryDirectory(prefix="tableside-demo-") as folder:
            from bot.app.demo.server import serve_demo

            asyncio.run(
                serve_demo(Path(folder) / "tableside.db", components, port, open_browser=open_browser)
            )
    except (BadSettings, CannotOpen) as error:
        print(error, file=sys.stderr)
        return MISCONFIGURED
    return 0

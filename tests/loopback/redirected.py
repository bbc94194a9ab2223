"""`python -m tests.loopback.redirected PORT ARGUMENTS` is `tableside ARGUMENTS`, aimed at the stand-in."""

import signal
import sys

from bot.app.cli import main


def redirect(port):
    # Imported here, because each worker imports this module again and should stay as small as a real one.
    import discord.gateway
    import discord.http
    import yarl

    # If a new discord.py keeps its addresses elsewhere, nothing may start.
    assert discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
    assert discord.http.Route("GET", "/").url.startswith(f"http://127.0.0.1:{port}/")


if __name__ == "__main__":
    # A shell starts background jobs deaf to Ctrl-C, and their children inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    redirect(int(sys.argv.pop(1)))
    main()

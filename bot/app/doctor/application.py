"""What is set in the developer portal, and what Discord lists of our commands."""

import statistics
import time

import discord

from bot.app.client import Tableside
from bot.app.doctor.report import Failed, Findings
from bot.app.registration import differing_commands
from bot.app.settings import PORTAL
from bot.ui.permissions import NEEDED, invite_link

FEWEST_LOGINS = 100
# A press must be acknowledged within 3 seconds, and takes two round trips to show.
SLOW_SECONDS, TOO_SLOW_SECONDS = 0.5, 1.5


def lacking(granted: discord.Permissions) -> str:
    """By the names in Discord's settings."""
    names = [name.replace("read_messages", "view_channel") for name, on in NEEDED & ~granted if on]
    return ", ".join(name.replace("_", " ").title().replace(" In ", " in ") for name in names)


async def check_logins(report: Findings, bot: Tableside) -> None:
    *_, limit = await bot.http.get_bot_gateway()
    left = f"{limit['remaining']} of today's {limit['total']} logins are left"
    if limit["remaining"] < FEWEST_LOGINS:
        mend = "Something keeps restarting the bot. Stop that, or Discord will reset the token."
        raise Failed(f"Only {left}.", mend)
    report.ok("token", f"accepted for {bot.user}; {left}")


async def check_installing(report: Findings, bot: Tableside) -> None:
    app, name, failures = bot.application, "application", report.failures
    assert app
    page = f"{PORTAL}/{app.id}"
    if app.interactions_endpoint_url:
        said = "An Interactions Endpoint URL is set, so no command or press reaches the bot."
        report.fail(name, said, f"Clear it at {page}/information.")
    if app.bot_require_code_grant:
        said = "Requires OAuth2 Code Grant is on, so the invite link does not work."
        report.fail(name, said, f"Turn it off at {page}/bot.")
    for_servers, for_users = app.guild_integration_config, app.user_integration_config
    if for_users and not for_servers:
        report.fail(name, "Servers cannot install it.", f"Tick Guild Install at {page}/installation.")
    if report.failures == failures:
        report.ok(name, f"{'anyone' if app.bot_public else 'only its owner'} can add it to a server")
    if for_users:
        said = "People can add it to their own accounts, where it has no commands."
        report.note(name, said, f"Untick User Install at {page}/installation.")
    defaults = (for_servers and for_servers.oauth2_install_params) or app.install_params
    if defaults and (
        missing := lacking(defaults.permissions) if "bot" in defaults.scopes else "the scope `bot`"
    ):
        said = f"The Add App button on its profile does not ask for {missing}."
        report.note(name, said, f"Add that under Default Install Settings at {page}/installation.")
    if not app.privacy_policy_url:
        mend = f"Publish docs/privacy.md, and enter its address at {page}/information."
        report.note(name, "It names no privacy policy, which Discord asks for.", mend)
    if not await bot.http.get_guilds(1, with_counts=False):
        report.note(name, "The bot is in no server yet.", f"Invite it: {invite_link(app.id)}")


async def check_commands(report: Findings, bot: Tableside) -> None:
    if names := await differing_commands(bot.tree):
        raise Failed(
            f"Discord's list differs in {', '.join(f'/{name}' for name in names)}.",
            "Start or restart `tableside run`, which registers them. No other program may use this token.",
        )
    report.ok("commands", f"all {len(bot.tree.get_commands())} are registered as they should be")


async def check_round_trip(report: Findings, bot: Tableside) -> None:
    times = []
    for _ in range(3):
        began = time.perf_counter()
        await bot.http.get_user("@me")
        times.append(time.perf_counter() - began)
    median = statistics.median(times)
    said = f"{median * 1000:.0f} ms, the median of {len(times)}"
    mend = "Host the bot on a quicker line or a less busy machine."
    if median > TOO_SLOW_SECONDS:
        report.fail("round trip", f"{said}. Presses will miss Discord's 3 seconds.", mend)
    elif median > SLOW_SECONDS:
        report.note("round trip", f"{said}. Presses will feel slow.", mend)
    else:
        report.ok("round trip", said)

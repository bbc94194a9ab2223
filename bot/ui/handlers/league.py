"""What any member does with a league: joining, leaving and looking."""

import discord

from bot.leagues import entries
from bot.leagues.model import League
from bot.tables.bars import require_not_barred
from bot.tables.model import Refused
from bot.ui.confirm import Question, require_confirmation, say_outcome
from bot.ui.controls import Press, number
from bot.ui.messages import league as messages
from bot.ui.responder import Responder
from bot.ui.services import Services


def places_of(interaction: discord.Interaction) -> list[int]:
    """A league is reached from its channel and that channel's threads, so only by those who can see it."""
    channel = interaction.channel
    return [
        interaction.channel_id or 0,
        *([channel.parent_id] if isinstance(channel, discord.Thread) else []),
    ]


async def reach(services: Services, responder: Responder, press: Press) -> League:
    league = (await services.leagues.read(press.table_id)).league
    if league.guild_id != responder.actor.guild_id or league.channel_id not in places_of(
        responder.interaction
    ):
        raise Refused("no-league")
    return league


def publish(services: Services, responder: Responder, press: Press) -> None:
    services.sender.offer(responder)
    services.league_runner.wake(press.table_id)


async def join(services: Services, responder: Responder, press: Press) -> None:
    league, actor = await reach(services, responder, press), responder.actor
    services.limits.spend(actor.user_id, "ask")
    await services.tables.store.read(require_not_barred, league.guild_id, actor.user_id)
    outcome = await services.leagues.change(press.table_id, lambda league: entries.join(league, actor))
    publish(services, responder, press)
    await responder.say(f"league-you-{outcome}")


async def leave(services: Services, responder: Responder, press: Press) -> None:
    await reach(services, responder, press)
    words = responder.words

    def withdraw(league: League) -> None:
        entries.leave(league, responder.actor)
        if league.stage == "running":
            said = [words("league-ask-leave.after")]
            require_confirmation(
                press, Question(words("league-ask-leave"), said, words("league-ask-leave.yes"))
            )

    await services.leagues.change(press.table_id, withdraw)
    publish(services, responder, press)
    await say_outcome(responder, press, "league-you-left")


async def standings(services: Services, responder: Responder, press: Press) -> None:
    """`mine`, or `page:FORM:PAGE`."""
    league, actor = await reach(services, responder, press), responder.actor
    services.limits.spend(actor.user_id, "step" if responder.pressed else "show")
    if responder.pressed is None:
        services.league_runner.wake(press.table_id, distrust=league.is_open)
    if not league.rounds:
        offered = await services.tables.offered_sets(league.guild_id, league.game)
        await responder.turn_page(messages.league_message(press.table_id, league, offered, actor.language))
        return
    if press.argument(0) == "page":
        page, as_text = press.number(2), press.argument(1) == "text"
    else:
        page, as_text = None, league.options["display"] == "text" or await services.wants_text(responder)
    words = messages.league_words(league, actor.language)
    await responder.turn_page(
        messages.standings_message(press.table_id, league, actor.user_id, words, page, as_text=as_text)
    )


async def show_round(services: Services, responder: Responder, press: Press) -> None:
    """`round:ROUND:PAGE`, or the menu `rounds`."""
    league = await reach(services, responder, press)
    if not league.rounds:
        raise Refused("unknown-control")
    which, page = (number(press.value), 0) if press.value else (press.number(1), press.number(2))
    await responder.turn_page(messages.round_message(press.table_id, league, which, page, responder.words))


async def changes(services: Services, responder: Responder, press: Press) -> None:
    league = await reach(services, responder, press)
    await responder.turn_page(
        messages.changes_message(press.table_id, league, press.number(1), responder.words)
    )


async def about(services: Services, responder: Responder, press: Press) -> None:
    await responder.show(messages.about_message(await reach(services, responder, press), responder.words))

"""Trying a person's DMs again, after Discord has refused one."""

import discord

from bot.ui.controls import Press
from bot.ui.delivery.closed_dms import closed_dms_message
from bot.ui.markup import escape
from bot.ui.messages.parts import Message
from bot.ui.remedies import Remedy, remedy_for
from bot.ui.responder import Responder
from bot.ui.services import Services


async def try_again(services: Services, responder: Responder, press: Press) -> None:
    user_id, words, sender = responder.actor.user_id, responder.words, services.sender
    services.limits.spend(user_id, "dms")
    if not (await services.members.preferences(user_id)).dms:
        await responder.say("dms-turned-off")
        return
    try:
        channel_id = await sender.open_dm(user_id)
        await sender.announce(channel_id, escape(words("dms-test")), ("test", responder.interaction.id))
    except discord.HTTPException as error:
        if remedy_for(error) is Remedy.RETRY:
            raise
        await responder.turn_page(closed_dms_message(responder, "dms-still-closed"))
        return
    await services.closed_dms.set_refusal(user_id, None)
    await responder.turn_page(Message.of(escape(words("dms-open"))))
    await services.members.refresh_tables(user_id)

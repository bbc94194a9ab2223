"""Review and Try again."""

from functools import partial

from bot.tables.archive import Archive, open_archive
from bot.tables.model import Refused
from bot.tables.naming import table_presenter
from bot.tables.reviews import Progress, ReviewKey
from bot.tables.second_tries import mistake_in
from bot.ui.confirm import Question, require_confirmation
from bot.ui.controls import Press
from bot.ui.delivery.sync import SyncRequest
from bot.ui.handlers.afterwards import open_game, picked_table
from bot.ui.messages.parts import Message
from bot.ui.messages.review import failure_message, overview, progress_message, singled_out, turn_message
from bot.ui.responder import Reply, Responder
from bot.ui.services import Services
from games.ai.review.results import Review
from rendering.registry import AnyPresenter


async def _screen(
    services: Services, responder: Responder, found: Archive, made: Review, screen: int
) -> Message:
    table = found.loaded.table
    presenter = table_presenter(table, found.loaded.match.game, responder.actor.language)
    as_text = await services.wants_text(responder, table)
    if 0 < screen <= len(singled_out(made)):
        return turn_message(found, presenter, made, screen, as_text=as_text)
    return overview(found, presenter, made, as_text=as_text)


async def _follow(
    services: Services, reply: Reply, presenter: AnyPresenter, key: ReviewKey, shown: Progress
) -> None:
    """Show the progress, and then the review in its place."""
    async for progress in services.reviews.follow(key, shown):
        await reply.edit(progress_message(presenter, key.table_id, progress))
    responder = reply.responder
    found = await open_archive(services.tables, key.table_id, responder.actor)
    if made := await services.reviews.made(key, found):
        await reply.edit(await _screen(services, responder, found, made, 0))
    else:
        await reply.edit(failure_message(key.table_id, responder.words))


async def review(services: Services, responder: Responder, press: Press) -> None:
    """`review:TABLE` opens it, and `review:TABLE:SCREEN` turns to a screen. It is always the reader's own."""
    press = press._replace(table_id=await picked_table(services, responder, press))
    found, presenter = await open_game(services, responder, press)
    screen, user_id = press.number(0) if press.arguments else 0, responder.actor.user_id
    key = ReviewKey.of(press.table_id, found.loaded.table, user_id)
    show = responder.turn_page if press.arguments else responder.show
    if made := await services.reviews.ask(key, found, user_id):
        await show(await _screen(services, responder, found, made, screen))
        return
    progress = services.reviews.progress(key) or Progress(0, 0)
    reply = await show(progress_message(presenter, press.table_id, progress))
    follow = partial(_follow, services, reply, presenter, key, progress)
    await services.followers.start((key, user_id), reply, follow)


async def review_last_game(services: Services, responder: Responder, press: Press) -> None:
    """A rematch takes over the channel at once, so the game before it can still be had."""
    played = await services.tables.last_played(responder.actor.channel_id) or press.table_id
    if played != press.table_id:
        await responder.say("exported-earlier")
    await review(services, responder, press._replace(table_id=played))


async def try_again(services: Services, responder: Responder, press: Press) -> None:
    """`try-again:TABLE:TURN`, for one of the mistakes in the reader's own review.

    It takes the pressed message's place, but with `:new` that is an earlier try's, which removes it.
    """
    found, _ = await open_game(services, responder, press)
    actor, words = responder.actor, responder.words
    made = await services.reviews.made(ReviewKey.of(press.table_id, found.loaded.table, actor.user_id), found)
    if (verdict := mistake_in(made, press.number(0))) is None:
        raise Refused("not-reviewed")
    question = Question(words("ask-second-try"), [words("ask-second-try.after")], words("coach-try-again"))
    confirm = partial(require_confirmation, press, question)
    loaded = await services.second_tries.open(actor, found.loaded, verdict, confirm)
    in_place = press.confirmed or not press.argument(1)
    await services.publish(loaded, SyncRequest(responder, "in-place" if in_place else "new"))

"""What to do about each way in which Discord refuses a request."""

from enum import Enum, auto
from http import HTTPStatus

import aiohttp
import discord

# Discord refused a request, or could not be reached.
SEND_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)


class Remedy(Enum):
    RETRY = auto()
    # This message can no longer be edited, but a new one may be posted.
    POST_AFRESH = auto()
    WITHOUT_PICTURES = auto()
    # The interaction is spent. The same can be asked with the bot's own token.
    WITHOUT_INTERACTION = auto()
    # The place is shut until somebody opens it: use DMs for the channel, or the channel for DMs.
    OTHER_ROUTE = auto()
    # The place no longer exists.
    GIVE_UP = auto()


UNKNOWN_MESSAGE = 10008
INVALID_BODY = 50035
MISSING_PERMISSION = 50013

REMEDIES = {
    10003: Remedy.GIVE_UP,  # unknown channel
    10004: Remedy.GIVE_UP,  # unknown server
    10013: Remedy.GIVE_UP,  # unknown user
    UNKNOWN_MESSAGE: Remedy.POST_AFRESH,
    30046: Remedy.POST_AFRESH,  # too many edits of old messages
    50005: Remedy.POST_AFRESH,  # somebody else's message
    50083: Remedy.POST_AFRESH,  # archived thread, which a post reopens
    10015: Remedy.WITHOUT_INTERACTION,  # unknown webhook
    10062: Remedy.WITHOUT_INTERACTION,  # unknown interaction
    40060: Remedy.WITHOUT_INTERACTION,  # answered twice
    40094: Remedy.WITHOUT_INTERACTION,  # too many follow-ups
    50027: Remedy.WITHOUT_INTERACTION,  # token expired
    20009: Remedy.WITHOUT_PICTURES,  # taken for explicit content
    40005: Remedy.WITHOUT_PICTURES,  # request too large
    50045: Remedy.WITHOUT_PICTURES,  # file too large
    50046: Remedy.WITHOUT_PICTURES,  # invalid file
    400001: Remedy.WITHOUT_PICTURES,  # uploads limited on this server
    50001: Remedy.OTHER_ROUTE,  # no access
    MISSING_PERMISSION: Remedy.OTHER_ROUTE,
    50007: Remedy.OTHER_ROUTE,  # DMs closed
    50278: Remedy.OTHER_ROUTE,  # no shared server
    160005: Remedy.OTHER_ROUTE,  # locked thread
    200000: Remedy.OTHER_ROUTE,  # blocked by AutoMod
    40003: Remedy.RETRY,  # opening DMs too fast
}
_BY_STATUS: dict[int, Remedy] = {
    HTTPStatus.BAD_REQUEST: Remedy.POST_AFRESH,
    HTTPStatus.FORBIDDEN: Remedy.OTHER_ROUTE,
    HTTPStatus.NOT_FOUND: Remedy.POST_AFRESH,
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: Remedy.WITHOUT_PICTURES,
}


def code_of(error: Exception) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def remedy_for(error: Exception) -> Remedy:
    if not isinstance(error, discord.HTTPException):
        return Remedy.RETRY
    return REMEDIES.get(error.code) or _BY_STATUS.get(error.status, Remedy.RETRY)


def may_be_the_picture(error: Exception) -> bool:
    """Discord does not say which permission is missing, or that the invalid part is a file."""
    return remedy_for(error) is Remedy.WITHOUT_PICTURES or code_of(error) in (
        MISSING_PERMISSION,
        INVALID_BODY,
    )

"""The sets that one server may play one game with: the house set's editions, the host's and its own."""

import logging
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.storage import server_sets
from bot.storage.server_sets import UploadedSet
from bot.storage.transaction import Transaction
from bot.tables.component_sets import MAX_NAME_LENGTH, ComponentSets
from bot.tables.model import Refused
from bot.tables.unreadable import UNREADABLE
from games.registry import AnyGame, edition_names, house_game, stored_game
from games.sets.based_on import HOUSE

log = logging.getLogger(__name__)

# A table's option for the house set's newest edition. People type it as `house`.
HOUSE_SET = ""
MAX_UPLOADS_PER_GAME = 5


class ServerSets(NamedTuple):
    uploads: Sequence[UploadedSet] = ()
    default: str = HOUSE_SET


def _is_readable(upload: UploadedSet) -> bool:
    try:
        stored_game(upload.game, upload.components)
    except UNREADABLE as error:
        log.warning("Cannot read the uploaded set %d, so it is not offered: %s", upload.id, error)
        return False
    return True


async def read_server_sets(db: Transaction, guild_id: int, game: str) -> ServerSets:
    uploads = list(filter(_is_readable, await server_sets.of_game(db, guild_id, game)))
    return ServerSets(uploads, await server_sets.default(db, guild_id, game))


@dataclass(frozen=True)
class OfferedSets:
    game: str
    host: ComponentSets
    server: ServerSets

    @property
    def names(self) -> tuple[str, ...]:
        """The house set first. Where two share a name, the server's own wins, and then the host's."""
        own, earlier = [each.name for each in self.server.uploads], list(edition_names(self.game))[:-1]
        return tuple(dict.fromkeys((HOUSE_SET, *own, *earlier, *self.host.names(self.game))))

    @property
    def default(self) -> str:
        """The host may have removed the set since it was chosen."""
        return self.server.default if self.server.default in self.names else HOUSE_SET

    def upload(self, name: str) -> UploadedSet | None:
        return next((each for each in self.server.uploads if each.name == name), None)

    def find(self, typed: str) -> str:
        """The name of the set, in whatever letter case it was typed."""
        if typed in self.names:
            return typed
        aliases = dict.fromkeys((HOUSE, list(edition_names(self.game))[-1]), HOUSE_SET)
        known = aliases | {name.casefold(): name for name in self.names}
        if (name := known.get(_tidy(typed).casefold())) is None:
            raise Refused("unknown-set", name=typed[:100])
        return name

    def rules(self, name: str) -> AnyGame:
        if name not in self.names:
            raise Refused("unknown-set", name=name)
        if upload := self.upload(name):
            return stored_game(self.game, upload.components)
        return self.host.get(self.game, name) or house_game(self.game, edition_names(self.game).get(name))

    def name_for_upload(self, typed: str) -> str:
        """An upload takes the place of the server's set of the same name."""
        name = _tidy(typed)
        if not (0 < len(name) <= MAX_NAME_LENGTH and name.isprintable()):
            raise Refused("set-name", most=MAX_NAME_LENGTH)
        if same := [each.name for each in self.server.uploads if each.name.casefold() == name.casefold()]:
            return same[0]
        folded = name.casefold()
        is_house = folded == HOUSE or (folded.startswith(f"{HOUSE}-") and folded.partition("-")[2].isdigit())
        if is_house or folded in map(str.casefold, self.names):
            raise Refused("set-name-taken", name=name)
        if len(self.server.uploads) >= MAX_UPLOADS_PER_GAME:
            raise Refused("sets-full", most=MAX_UPLOADS_PER_GAME)
        return name


def _tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


async def save_upload(
    db: Transaction,
    guild_id: int,
    game: str,
    host: ComponentSets,
    typed: str,
    components: bytes,
    report: bytes,
) -> UploadedSet:
    """The name is checked again, because another upload may have been saved during this one's check."""
    name = OfferedSets(game, host, await read_server_sets(db, guild_id, game)).name_for_upload(typed)
    set_id = await server_sets.save(db, guild_id, game, name, components, report)
    return UploadedSet(set_id, game, name, components, report)

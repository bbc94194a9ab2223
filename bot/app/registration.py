"""Keeps the slash commands that Discord lists the same as ours."""

import json
import logging
from collections.abc import Mapping
from typing import Any

from discord import app_commands

from bot.storage import facts
from bot.storage.store import Store
from bot.ui.messages.parts import fingerprint

log = logging.getLogger(__name__)

Tree = app_commands.CommandTree[Any]


def _outline(command: Mapping[str, Any]) -> object:
    """What Discord lists of a command or an option. It leaves out defaults, and the translations."""
    return (
        [command.get(key) or None for key in ("type", "name", "description", "required", "autocomplete")],
        [sorted(command.get(key) or ()) for key in ("contexts", "integration_types")],
        [choice["value"] for choice in command.get("choices") or ()],
        [_outline(option) for option in command.get("options") or ()],
    )


async def differing_commands(tree: Tree) -> list[str]:
    """The names of those that Discord lacks, has besides, or has in another form."""
    ours = {each.name: _outline(each.to_dict(tree)) for each in tree.get_commands()}
    # `fetch_commands` misreads the contexts and the install types in discord.py 2.7.
    fetched = await tree.client.http.get_global_commands(tree.client.application_id)
    listed = {each["name"]: _outline(each) for each in fetched}
    return sorted(name for name in ours | listed if ours.get(name) != listed.get(name))


async def register_commands(tree: Tree, store: Store) -> None:
    """Only if something differs, since Discord allows 200 command creations a day."""
    assert tree.translator
    worded = [await each.get_translated_payload(tree, tree.translator) for each in tree.get_commands()]
    digest = fingerprint(json.dumps([tree.client.application_id, worded], sort_keys=True).encode())
    if await store.read(facts.recall, "commands") != digest or await differing_commands(tree):
        await tree.sync()
        await store.write(facts.remember, "commands", digest)
        log.info("Synced %d slash commands", len(worded))

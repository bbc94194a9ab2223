"""Checks a request against Discord's limits, and against its API description where that is at hand.

Set DISCORD_OPENAPI to the path of Discord's openapi.json to turn the second check on. CI fails without it.
"""

import json
import os
import re
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator

from bot.ui.markup import length
from tests.support.required import cannot_run

ROW, BUTTON, SELECT, TEXT, GALLERY = 1, 2, 3, 10, 12


def walk(components):
    for component in components or ():
        yield component
        yield from walk(component.get("components"))


def check_limits(body):
    message = body.get("data", body) if isinstance(body, dict) else {}
    parts = list(walk(message.get("components")))
    assert len(parts) <= 40
    assert sum(length(part["content"]) for part in parts if part["type"] == TEXT) <= 4000
    assert not (parts and (message.get("content") or message.get("embeds")))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(set(ids)) == len(ids)
    assert all(len(each) <= 100 for each in ids)
    for part in parts:
        if part["type"] == ROW:
            kinds = [each["type"] for each in part["components"]]
            assert kinds == [SELECT] or (set(kinds) == {BUTTON} and len(kinds) <= 5)
        elif part["type"] == BUTTON:
            assert 0 < length(part["label"]) <= 80
        elif part["type"] == SELECT:
            assert 1 <= len(part["options"]) == len({each["value"] for each in part["options"]}) <= 25
            assert length(part["placeholder"]) <= 150
            assert all(
                length(each.get(key, "")) <= 100
                for each in part["options"]
                for key in ("label", "value", "description")
            )
        elif part["type"] == GALLERY:
            assert all(0 < length(item["description"]) <= 1024 for item in part["items"])
    assert all(each["filename"].isascii() for each in message.get("attachments", ()))
    assert not {"everyone", "roles"} & set((message.get("allowed_mentions") or {}).get("parse", ()))


def check_alerts(method, path, body):
    """A ping can be read on a locked phone, an edit pings nobody anew, and no name shows as an id."""
    if path.endswith("/threads") or ("/messages" not in path and not path.startswith("/webhooks/")):
        return
    allowed = {str(user) for user in body["allowed_mentions"].get("users", ())}
    assert not body["allowed_mentions"].get("parse")
    assert method != "POST" or not allowed or body["content"]
    assert set(re.findall(r"<@!?(\d+)>", json.dumps(body))) <= allowed
    roles = {str(role) for role in body["allowed_mentions"].get("roles", ())}
    assert set(re.findall(r"<@&(\d+)>", body.get("content") or "")) == roles


def require_api_description():
    if not os.environ.get("DISCORD_OPENAPI"):
        cannot_run("DISCORD_OPENAPI does not name Discord's openapi.json.")


@cache
def api_description():
    path = os.environ.get("DISCORD_OPENAPI")
    return json.loads(Path(path).read_text(encoding="utf-8")) if path else None


@cache
def _validator(method, shape):
    """For a path whose ids and tokens are written as `*`. The most literal template wins."""
    description = api_description()
    fitting = [each for each in description["paths"] if re.fullmatch(re.sub(r"{\w+}", "[^/]+", each), shape)]
    operation = description["paths"][min(fitting, key=lambda each: each.count("{"))][method.lower()]
    schema = operation["requestBody"]["content"]["application/json"]["schema"]
    return Draft202012Validator(schema | {"components": description["components"]})


def _ids_as_text(value, is_id=False):
    """The description has snowflakes as strings, where discord.py sends some as numbers."""
    if isinstance(value, dict):
        ids = ("users", "roles") if "type" in value else ("users", "roles", "id")
        return {key: _ids_as_text(each, key in ids or key.endswith("_id")) for key, each in value.items()}
    if isinstance(value, list):
        return [_ids_as_text(each, is_id) for each in value]
    return str(value) if is_id and type(value) is int else value


def _skeleton(value, key=""):
    """The structure without the words. The description is slow to check, so each is checked once."""
    if isinstance(value, dict):
        return frozenset((name, _skeleton(each, name)) for name, each in value.items())
    if isinstance(value, list):
        return frozenset(map(_skeleton, value))
    return value if key in ("type", "style", "flags") else (type(value), bool(value))


_checked = set()


def check_request(method, path, body):
    if body is None:
        return
    check_limits(body)
    check_alerts(method, path, body)
    shape = re.sub(r"/[^/]*\d[^/]*", "/*", path)
    if api_description() and (kind := (method, shape, _skeleton(body))) not in _checked:
        _checked.add(kind)
        problem = next(_validator(method, shape).iter_errors(_ids_as_text(body)), None)
        assert problem is None, f"{method} {path} {problem.json_path}: {problem.message[-200:]}"

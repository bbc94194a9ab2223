"""Every word a player sees, from Fluent files. What comes out is plain text, never Markdown."""

from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from games.core import Name, Wording

LANGUAGES = ("en", "de", "es")
DEFAULT_LANGUAGE = "en"

_ROOT = Path(__file__).parent


class MissingWords(LookupError):
    """A message, or a variable that it needs, is not there."""


def language_of(locale: str | None) -> str:
    """The language that serves a locale such as `es-419`."""
    language = (locale or "").partition("-")[0]
    return language if language in LANGUAGES else DEFAULT_LANGUAGE


def locale_files(language: str, game: str | None) -> list[Path]:
    return sorted((_ROOT / (game or "") / "locales" / language).glob("*.ftl"))


@cache
def _bundle(language: str, game: str | None) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for file in locale_files(language, game):
        # The positions in the file would take as much memory as the messages.
        bundle.add_resource(FluentParser(with_spans=False).parse(file.read_text(encoding="utf-8")))
    return bundle


@lru_cache(maxsize=8192)
def _format(
    language: str,
    sources: tuple[str | None, str | None],
    key: str,
    variables: tuple[tuple[str, int | str], ...],
) -> str:
    name, _, attribute = key.partition(".")
    bundle = _bundle(language, sources[0])
    if not bundle.has_message(name):
        bundle = _bundle(language, sources[1])
    try:
        message = bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
    except LookupError:
        pattern = None
    if pattern is None:
        raise MissingWords(f"no message {key!r} in {language}")
    text, errors = bundle.format_pattern(pattern, dict(variables))
    if errors:
        raise MissingWords(f"{key!r} in {language}: {errors[0]}")
    return str(text)


class Words:
    """One language. A game's own messages come first, but not for the bot: neither shadows the other."""

    def __init__(self, language: str, game: str | None = None, *, shared_first: bool = False) -> None:
        self.language = language
        self._sources = (None, game) if shared_first else (game, None)

    def __call__(self, key: str, /, **variables: int | str) -> str:
        """The message `key`, or its attribute `key.attribute`."""
        return _format(self.language, self._sources, key, tuple(variables.items()))

    def say(self, wording: Wording) -> str:
        """A variable may be a wording itself, or a list of words."""
        variables: dict[str, int | str] = {}
        for name, value in wording.values.items():
            if isinstance(value, Wording):
                variables[name] = self.say(value)
            else:
                variables[name] = value if isinstance(value, int | str) else ", ".join(value)
        return self(wording.key, **variables)

    def has(self, key: str) -> bool:
        return any(_bundle(self.language, game).has_message(key) for game in self._sources)

    def name(self, name: Name) -> str:
        return name.in_language(self.language)

    def join(self, items: list[str]) -> str:
        """`a, b and c`."""
        if len(items) < 2:
            return "".join(items)
        return self("list-and", most=", ".join(items[:-1]), last=items[-1])


def in_english(wording: Wording) -> str:
    """For the command line and the log."""
    return Words(DEFAULT_LANGUAGE).say(wording)

"""Time zones as people type them. The names come from tzdata, and from CLDR through Babel."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from typing import Any
from zoneinfo import ZoneInfo

from babel import Locale
from babel.core import get_global

from bot.tables.model import Refused
from bot.tables.time_zones import fixed_zone, zone_label
from rendering.words import LANGUAGES

MAX_TYPED = 100
_OFFSET = re.compile(r"(?:utc|gmt)?([+-]?)(\d{1,2})(?:[:.h]?([0-5]\d)|[.,](5|25|75))?h?")
_DASHES = str.maketrans("\N{MINUS SIGN}\N{EN DASH}", "--")
# CLDR gives this to America alone, and tzdata also to China.
_SHARED_ABBREVIATIONS = ("cst",)

Names = dict[str, list[str]]


def _key(name: str) -> str:
    """Without case, accents, spaces and punctuation. A sign stays, since it tells the `Etc` zones apart."""
    plain = unicodedata.normalize("NFKD", name.casefold())
    return "".join(re.findall(r"[^\W_]|\+|-(?=\d)", plain))


@cache
def all_zones() -> list[str]:
    return sorted(files("tzdata").joinpath("zones").read_text(encoding="utf-8").split())


@cache
def _countries() -> dict[str, str]:
    """The zones of inhabited places, each with its country."""
    table = files("tzdata").joinpath("zoneinfo", "zone.tab").read_text(encoding="utf-8")
    rows = [line.split("\t") for line in table.splitlines() if not line.startswith("#")]
    return {row[2]: row[0] for row in rows if not row[2].startswith("Antarctica/")}


@cache
def _cldr_name(zone: str) -> str:
    """CLDR keeps the oldest spelling: Asia/Calcutta for Asia/Kolkata."""
    return str(get_global("zone_aliases").get(zone, zone))


@cache
def _seasons(zone: str) -> tuple[datetime, ...]:
    today = datetime.now(UTC).replace(hour=12)
    return tuple((today + timedelta(days=30 * month)).astimezone(ZoneInfo(zone)) for month in range(12))


def _offsets(zone: str) -> tuple[timedelta, ...]:
    return tuple(moment.utcoffset() or timedelta() for moment in _seasons(zone))


@cache
def _references() -> set[str]:
    """The zones that tzdata takes for a region's time, by linking a name such as US/Pacific or CET."""
    rules = files("tzdata").joinpath("zoneinfo", "tzdata.zi").read_text(encoding="utf-8")
    return set(re.findall(r"^L (\S+) (?:US/\w+|Canada/Atlantic|[A-Z]ET)$", rules, re.MULTILINE))


@cache
def _prominence(zone: str) -> tuple[bool, bool, int]:
    """Neither source has populations. A major zone is one that Windows lists, or that has many names."""
    name = _cldr_name(zone)
    aliases = list(get_global("zone_aliases").values()).count(name)
    return zone in _references(), name in get_global("windows_zone_mapping").values(), aliases


def _distinct(zones: Iterable[str]) -> list[str]:
    """Of those whose clocks agree all year, the best known. The best known come first."""
    ranked = sorted(zones, key=_prominence, reverse=True)
    best: dict[tuple[timedelta, ...], str] = {}
    for zone in ranked:
        best.setdefault(_offsets(zone), zone)
    return list(best.values())


def _commonest(zones: list[str]) -> str:
    """The zone that stands for a group: tzdata's own choice, or one with the commonest summer time."""
    shared = Counter(map(_offsets, zones))
    return max(_distinct(zones), key=lambda zone: (zone in _references(), shared[_offsets(zone)]))


def _city(zone: str, locale: Locale) -> str:
    own: dict[str, Any] = locale.time_zones.get(_cldr_name(zone), {})
    return str(own.get("city") or zone.rpartition("/")[2].replace("_", " "))


def _cities() -> Iterator[tuple[str, list[str]]]:
    for zone in _countries():
        yield from ((_city(zone, Locale(language)), [zone]) for language in LANGUAGES)
    for zone in all_zones():
        if zone.count("/") and not zone.startswith(
            ("Etc/", "US/", "Canada/", "Brazil/", "Mexico/", "Chile/")
        ):
            yield zone.rpartition("/")[2], [zone]


def _country_zones() -> Names:
    zones = defaultdict(list)
    for zone, country in _countries().items():
        zones[country].append(zone)
    return {country: _distinct(found) for country, found in zones.items()}


def _country_names(zones: Names) -> Iterator[tuple[str, list[str]]]:
    for language in LANGUAGES:
        yield from (
            (name, zones[code]) for code, name in Locale(language).territories.items() if code in zones
        )


def _country_codes(zones: Names) -> Iterator[tuple[str, list[str]]]:
    yield from zones.items()
    for alias, (code, *others) in get_global("territory_aliases").items():
        if alias.isalpha() and code in zones and not others:
            yield alias, zones[code]


def _shared_times(length: str) -> Iterator[tuple[str, list[str]]]:
    """CLDR's names for a time that several zones keep: `long`, such as Pacific Time, or `short`."""
    groups = defaultdict(list)
    for zone in _countries():
        groups[get_global("meta_zones").get(_cldr_name(zone))].append(zone)
    for language in LANGUAGES:
        for group, names in Locale(language).meta_zones.items():
            for name in names.get(length, {}).values() if group in groups else ():
                if _key(name) not in _SHARED_ABBREVIATIONS:
                    zones = [_commonest(groups[group])]
                    yield from ((name, zones), (name.removesuffix(" Time"), zones))


def _abbreviations() -> Iterator[tuple[str, list[str]]]:
    users: dict[str, dict[timedelta | None, list[str]]] = defaultdict(lambda: defaultdict(list))
    for zone in _countries():
        for name, offset in {(moment.tzname() or "", moment.utcoffset()) for moment in _seasons(zone)}:
            if name.isalpha():
                users[name][offset].append(zone)
    for name, by_offset in users.items():
        yield name, _distinct(map(_commonest, by_offset.values()))


@cache
def _names() -> Names:
    """Where two sources have the same name, the earlier one counts."""
    countries = _country_zones()
    sources = (
        [(name, ["UTC"]) for name in ("UTC", "GMT", "Z")],
        _shared_times("short"),
        _abbreviations(),
        _country_names(countries),
        _cities(),
        _shared_times("long"),
        _country_codes(countries),
        [(zone, [zone]) for zone in all_zones() if zone != "Factory"],
    )
    names: Names = {}
    for source in sources:
        found: Names = defaultdict(list)
        for name, zones in source:
            found[_key(name)] += zones
        names = {
            key: _distinct(zones) if len(zones) > 1 else zones for key, zones in found.items() if key
        } | names
    return names


def _offset(typed: str) -> str | None:
    found = _OFFSET.fullmatch("".join(typed.casefold().translate(_DASHES).split()))
    if not found:
        return None
    sign, hours, minutes, fraction = found.groups()
    if "." in typed and minutes in ("25", "50", "75"):
        minutes, fraction = None, minutes
    total = int(hours) * 60 + (round(60 * float(f".{fraction}")) if fraction else int(minutes or 0))
    total *= -1 if sign == "-" else 1
    if total % 15 or not -12 * 60 <= total <= 14 * 60 or (total and not sign):
        raise Refused("bad-offset", name=typed)
    return fixed_zone(total)


def find_zones(typed: str) -> list[str]:
    """One zone, or several to choose from."""
    typed = typed.strip()[:MAX_TYPED]
    if offset := _offset(typed):
        return [offset]
    names = _names()
    # "Berlin, Germany" is found by its city.
    if zones := names.get(_key(typed)) or names.get(_key(typed.partition(",")[0])):
        return list(zones)
    # A short name that is nearly another is no more likely to mean it.
    nearest = get_close_matches(_key(typed), [key for key in names if len(key) > 4], 1, 0.8)
    if nearest and len(names[nearest[0]]) == 1:
        raise Refused("unknown-zone", name=typed, nearest=zone_label(names[nearest[0]][0]))
    raise Refused("no-such-zone", name=typed)


def place_name(zone: str, language: str) -> str:
    """Its city and country."""
    if zone not in _countries():
        return zone_label(zone)
    locale = Locale(language)
    return f"{_city(zone, locale)}, {locale.territories.get(_countries()[zone], '')}"


def suggest_zones(typed: str, limit: int) -> list[str]:
    """What the text means as it stands, and then the zones with a name that begins with it, or has it."""
    try:
        exact = [offset] if (offset := _offset(typed[:MAX_TYPED])) else []
    except Refused:
        exact = []
    wanted, names = _key(typed[:MAX_TYPED]), _names()
    keys = sorted(
        (key for key in names if wanted in key), key=lambda key: (not key.startswith(wanted), len(key))
    )
    places = [zone for key in keys for zone in names[key] if zone in _countries() or key == wanted]
    return exact or list(dict.fromkeys(places))[:limit]

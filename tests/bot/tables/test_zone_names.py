from datetime import UTC, datetime

import pytest

from bot.tables.model import Refused
from bot.tables.time_zones import local_time, zone_label
from bot.tables.zone_names import all_zones, find_zones, suggest_zones

WINTER, SUMMER = (datetime(2026, month, 15, 12, tzinfo=UTC).timestamp() for month in (1, 7))


def at_noon_utc(zone):
    return [f"{local_time(zone, moment):%H:%M}" for moment in (WINTER, SUMMER)]


@pytest.mark.parametrize(
    ("typed", "winter", "summer"),
    [
        ("GMT+2", "14:00", "14:00"),
        ("UTC+2", "14:00", "14:00"),
        ("+5:30", "17:30", "17:30"),
        ("+5.5", "17:30", "17:30"),
        ("+5.75", "17:45", "17:45"),
        ("+0545", "17:45", "17:45"),
        ("-5", "07:00", "07:00"),
        ("utc \N{MINUS SIGN}3:30", "08:30", "08:30"),
        ("GMT", "12:00", "12:00"),
        ("+0", "12:00", "12:00"),
        ("CEST", "13:00", "14:00"),
        ("MEZ", "13:00", "14:00"),
        ("PST", "04:00", "05:00"),
        ("Pacific Time", "04:00", "05:00"),
        ("EST", "07:00", "08:00"),
        ("MST", "05:00", "06:00"),
        ("AEST", "23:00", "22:00"),
    ],
)
def test_offsets_and_abbreviations_give_the_time_that_people_mean(typed, winter, summer):
    (zone,) = find_zones(typed)
    assert at_noon_utc(zone) == [winter, summer]


@pytest.mark.parametrize(
    ("typed", "zones"),
    [
        ("UK", "Europe/London"),
        ("berlin", "Europe/Berlin"),
        ("Berlin, Germany", "Europe/Berlin"),
        ("New York", "America/New_York"),
        ("São Paulo", "America/Sao_Paulo"),
        ("sao paulo", "America/Sao_Paulo"),
        ("Wien", "Europe/Vienna"),
        ("Japón", "Asia/Tokyo"),
        ("Deutschland", "Europe/Berlin"),
        ("España", "Europe/Madrid Atlantic/Canary"),
        ("IST", "Asia/Kolkata Europe/Dublin Asia/Jerusalem"),
        ("CST", "America/Chicago Asia/Shanghai America/Havana"),
    ],
)
def test_places_are_found_in_any_of_the_languages_and_ambiguous_ones_give_all(typed, zones):
    assert sorted(find_zones(typed)) == sorted(zones.split())


def test_every_full_name_means_itself():
    named = [zone for zone in all_zones() if "/" in zone]
    assert [zone for zone in named if at_noon_utc(find_zones(zone)[0]) != at_noon_utc(zone)] == []


@pytest.mark.parametrize("typed", ["", "5", "+99", "+5:20", "GMT+", "../etc/passwd", "x" * 6000, "XYZ"])
def test_what_is_no_zone_is_refused(typed):
    with pytest.raises(Refused):
        find_zones(typed)
    assert len(suggest_zones(typed, 25)) <= 25


def test_what_the_first_release_stored_keeps_its_meaning_and_is_shown_plainly():
    assert (at_noon_utc("Etc/GMT+2"), zone_label("Etc/GMT+2")) == (["10:00", "10:00"], "UTC-02:00")
    assert at_noon_utc("EST") == ["07:00", "07:00"]

from bot.tables.model import Seat, Table
from bot.tables.naming import seat_names
from rendering.words import Words


def test_computers_of_one_level_are_told_apart():
    seats = [Seat(computer=level) for level in ("normal", "hard", "normal")]
    table = Table(guild_id=1, channel_id=2, game="yak", options={}, changed_at=0, seats=seats)
    assert seat_names(table, Words("en")) == ["Normal bot 1", "Hard bot", "Normal bot 2"]

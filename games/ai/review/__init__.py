"""Judging turns: a finished game's review, a second try at one of its turns, and hints."""

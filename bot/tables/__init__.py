"""Lobbies, play, seating, computer turns and reminders, with no word of Discord."""

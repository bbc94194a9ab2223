"""Leagues: who plays whom, what a place is worth, and the tables that a round is played at."""

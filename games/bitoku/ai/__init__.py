"""Bitoku's computer player."""

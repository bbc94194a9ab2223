"""Yak's words."""

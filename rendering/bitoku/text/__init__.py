"""Bitoku's words."""

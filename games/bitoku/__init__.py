"""Bitoku."""

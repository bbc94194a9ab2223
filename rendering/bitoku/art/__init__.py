"""Bitoku's colours and drawings."""

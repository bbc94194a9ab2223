"""Bitoku's pictures, a file for each page."""

"""Brings Discord up to date with a table. Only this package posts boards and pings."""

"""The Discord bot, in layers: app, ui, tables, storage."""

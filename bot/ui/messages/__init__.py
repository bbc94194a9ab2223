"""What the bot says, as data. Nothing here sends anything."""

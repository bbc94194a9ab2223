"""`tableside doctor`: whether this bot will work on Discord, and how to mend it if not."""

"""Rules and computer players. Nothing here knows about Discord, pictures, storage or the clock."""

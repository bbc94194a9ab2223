"""What each control and command does."""

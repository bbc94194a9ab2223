"""The rules: setting up, the rounds, and a file for each action."""

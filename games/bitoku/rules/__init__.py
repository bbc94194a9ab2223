"""The rules: a file for each action, with its options, refusals and effect."""

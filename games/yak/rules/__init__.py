"""The rules: the set-up, the course of a day, and a file for each of the three action cards."""

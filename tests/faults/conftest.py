import sys

# These tests signal, limit and watch processes in ways that only Linux has.
collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]

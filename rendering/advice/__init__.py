"""Reviews, second tries and hints in plain text."""

"""The first release's `normal`, with weights set by hand. It is kept unchanged, to measure against."""

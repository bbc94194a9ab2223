"""Component sets as xlsx workbooks, whose sheets and columns follow from a game's component types."""

"""Settlement's own drawings, as SVG in flat colours."""

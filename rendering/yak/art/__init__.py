"""Yak's drawings, as SVG."""

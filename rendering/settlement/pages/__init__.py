"""The pictures, a file for each page."""

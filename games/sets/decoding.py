"""Bytes to text, for every file that a host writes."""

import json


def decode_text(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with a byte-order mark or without. Raises UnicodeDecodeError."""
    return data.decode(json.detect_encoding(data))

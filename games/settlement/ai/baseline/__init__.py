"""The player that the present one is measured against. Its play must not change."""

"""How storage fails."""


class CannotOpen(Exception):
    """The database cannot be used. The message is one line for the host."""


class StorageFailed(Exception):
    """A read or a transaction failed, and nothing was changed."""

    def __init__(self, cause: str, busy: bool) -> None:
        super().__init__(cause)
        self.busy = busy

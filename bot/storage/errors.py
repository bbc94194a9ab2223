"""How storage fails."""


class CannotOpen(Exception):
    """The database cannot be used. The message is one line for the host."""


class StorageFailed(Exception):
    """A read or a transaction failed, and nothing was changed."""

    def __init__(self, cause: str, busy: bool) -> None:
        super().__init__(cause)
        self.busy = busy


class ChangedMeanwhile(StorageFailed):
    """A save was made from a version that another writer has replaced."""

    def __init__(self, table_id: int) -> None:
        super().__init__(f"table {table_id} has changed since it was loaded", busy=True)

"""What is wrong with a component file, and where."""

from collections.abc import Sequence

from msgspec import Struct

MAX_PROBLEMS = 20

# Keys and list indices from the top of the file. Indices count from 0.
Place = tuple[str | int, ...]


class Problem(Struct, frozen=True):
    cause: str
    place: Place = ()
    line: int | None = None

    def __str__(self) -> str:
        """Entries are counted from 1 here, as the file's owner would count them."""
        path = "".join(f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in self.place)
        where = ", ".join(filter(None, (self.line and f"line {self.line}", path.removeprefix("."))))
        return f"{where}: {self.cause}" if where else self.cause


class SetRefused(Exception):
    """The file cannot be used."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(problems)
        self.problems = problems

    def lines(self) -> list[str]:
        more = ["and more: mend these first"] if len(self.problems) > MAX_PROBLEMS else []
        return [*map(str, self.problems[:MAX_PROBLEMS]), *more]

    def __str__(self) -> str:
        return "; ".join(self.lines())

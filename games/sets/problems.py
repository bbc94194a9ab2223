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
    # A key that the place lacks, or an unknown one as typed. It leads to the line, and is never printed.
    key: str = ""
    # In a workbook, the sheet and cell.
    where: str = ""

    def __str__(self) -> str:
        """Such as `line 9, cards #4 > cost.wood: ...`. Entries count from 1, as the file's owner would."""
        path, joint = "", ""
        for step in self.place:
            path += f" #{step + 1}" if isinstance(step, int) else f"{joint}{step}"
            joint = " > " if isinstance(step, int) else "."
        where = ", ".join(filter(None, (f"line {self.line}" if self.line else self.where, path)))
        return f"{where}: {self.cause}" if where else self.cause


class SetRefused(Exception):
    """The file cannot be used."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(problems)
        self.problems = problems

    @classmethod
    def because(cls, cause: str, line: int | None = None) -> "SetRefused":
        return cls([Problem(cause, line=line)])

    def lines(self) -> list[str]:
        more = ["There is more, but mend these first."] if len(self.problems) > MAX_PROBLEMS else []
        return [*map(str, self.problems[:MAX_PROBLEMS]), *more]

    def __str__(self) -> str:
        return " | ".join(self.lines())

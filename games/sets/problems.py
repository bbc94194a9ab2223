"""What is wrong with a component file, and where. `rendering.set_checks` puts it into words."""

from collections.abc import Sequence

from msgspec import Struct

from games.core import Wording

MAX_PROBLEMS = 20

# Keys and list indices from the top of the file. Indices count from 0.
Place = tuple[str | int, ...]


class Problem(Struct, frozen=True):
    cause: Wording
    place: Place = ()
    line: int | None = None
    # A key that the place lacks, or an unknown one as typed. It leads to the line, and is never printed.
    key: str = ""
    # In a workbook, the sheet and cell.
    where: Wording | None = None
    # A further sentence, after the cause.
    hint: Wording | None = None


class SetRefused(Exception):
    """The file cannot be used."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(problems)
        self.problems = problems

    @classmethod
    def because(cls, cause: Wording, line: int | None = None) -> "SetRefused":
        return cls([Problem(cause, line=line)])

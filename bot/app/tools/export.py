"""`tableside components export`: the house set, to be edited."""

import sys
from pathlib import Path

from bot.app.tools.output import refuse, write_file
from games.registry import house_text


def run(game: str, output: Path | None) -> None:
    # As bytes, because Windows would write text in the console's code page.
    data = house_text(game).encode("utf-8")
    if output is None:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
        return
    try:
        write_file(output, data, overwrite=False)
    except FileExistsError:
        refuse(f"{output} is already there. Choose another name, or delete it first.")
    except OSError as error:
        refuse(f"cannot write {output}: {error.strerror}.")

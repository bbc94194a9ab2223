"""The same as `redirected`, with a standard output that takes nothing."""

import os
import sys

from bot.app.cli import main
from tests.loopback.redirected import redirect

if __name__ == "__main__":
    os.dup2(os.open("/dev/full", os.O_WRONLY), sys.stdout.fileno())
    redirect(int(sys.argv.pop(1)))
    main()

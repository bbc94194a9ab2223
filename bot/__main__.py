"""`python -m bot` is the same as `tableside`."""

from bot.app.cli import main

if __name__ == "__main__":
    main()

"""`python cli.py ...` is the installed `storyproof ...`."""

import os
import signal


def main() -> None:
    """Until the package is imported there is nothing to clear away, so Ctrl-C just ends the process."""
    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:
        signal.signal(signal.SIGINT, lambda number, _: os._exit(128 + number))
    from reasoner.startup import own_process

    own_process()
    from storyproof import commands

    commands.main()


if __name__ == "__main__":
    main()

"""The `fimsql` command. The package loads its names on first use, so this runs before them."""

import os
import signal

INTERRUPTED = 130


def main() -> None:
    # A compiled module would turn a KeyboardInterrupt into an ImportError, and nothing needs
    # cleaning up yet, so Ctrl-C ends the process on the spot.
    heeded = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if heeded:
        signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))
    from fimsql import cli

    if heeded:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    cli.main()


if __name__ == "__main__":
    main()

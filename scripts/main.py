"""Runs a command of the book package. Start it through run.sh."""

import signal
import sys

from book.errors import BookError


def main() -> None:
    # Unwind on SIGTERM as on Ctrl-C, so that kernels and temporary files go too.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        # Imported here, since Ctrl-C may come during the second that this takes.
        from book import commands

        commands.run(commands.parser().parse_args())
    except (BookError, OSError) as error:
        sys.exit(f"algonote: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()

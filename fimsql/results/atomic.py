"""Make a file appear whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from fimsql.engines.disk import NO_ROOM, disk_full
from fimsql.engines.reads import Reads
from fimsql.errors import OutputError


def check_writable(path: Path, reads: Reads | None = None) -> None:
    """Raise OutputError unless a result may go to `path`."""
    if path.is_dir():
        raise OutputError(f"{str(path)!r} is a folder. Name a file, such as 'result.csv' in it.")
    folder = path.resolve().parent
    if not path.exists() and not folder.is_dir():
        raise OutputError(f"The folder {str(path.parent)!r} does not exist. Create it first.")
    if not os.access(path if path.exists() else folder, os.W_OK):
        raise OutputError(f"You may not write to {str(path)!r}. Choose another place.")
    if reads:
        reads.protect_file(path)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a path to write to, which takes the place of `path` only if the block succeeds."""
    check_writable(path)
    if path.exists() and not path.is_file():
        raise OutputError(f"{str(path)!r} is a device or a pipe. Name a file, or use stdout.")
    target = path.resolve()
    # Hidden and with its own ending, so that no glob takes a killed run's leftover for data.
    staging = target.with_name(f".fimsql-{secrets.token_hex(6)}.partial")
    try:
        staging.touch(exist_ok=False)
        if target.exists():
            shutil.copymode(target, staging)
        yield staging
        staging.replace(target)
    except OSError as error:
        if error.errno in NO_ROOM:
            raise disk_full() from error
        raise OutputError(
            f"Cannot write {str(path)!r}: {error.strerror}. Choose another place."
        ) from error
    finally:
        staging.unlink(missing_ok=True)

"""Recognise a disk with no room left, and say what to do about it."""

import os
from errno import EDQUOT, EFBIG, ENOSPC

from fimsql.errors import LimitError, spell

NO_ROOM = (ENOSPC, EDQUOT, EFBIG)


def reports_no_room(message: str) -> bool:
    """The database passes on the system's words, but not its error number."""
    return any(os.strerror(number) in message for number in NO_ROOM)


def disk_full() -> LimitError:
    return LimitError(
        f"The disk is full, or a quota is used up. Free some space, point {spell('temp_dir')} or "
        f"the output at a larger disk, or raise {spell('min_support')}."
    )

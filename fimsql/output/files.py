"""Which format a file gets."""

from pathlib import Path

from fimsql.errors import OptionError, spell
from fimsql.options.declare import one_of
from fimsql.options.output import FILE_FORMATS


def file_format(path: Path, asked: str | None) -> str:
    if asked:
        return str(one_of(*FILE_FORMATS)("format", asked))
    extension = path.suffix.lower().removeprefix(".")
    if extension not in FILE_FORMATS:
        raise OptionError(
            f"The name {str(path)!r} does not say which format to write. End it in "
            f"{', '.join('.' + name for name in FILE_FORMATS)}, or add {spell('format', 'csv')}."
        )
    return extension

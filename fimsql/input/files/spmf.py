"""Open SPMF's text format: item numbers on each line, and lines such as `@ITEM=1=tea`."""

import logging
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from fimsql.engines.scratch import Scratch
from fimsql.errors import InputError
from fimsql.input.files.footers import Footer
from fimsql.input.files.sniffing import Ends, Sample
from fimsql.input.files.structure import Structure
from fimsql.input.files.text_file import TextFile
from fimsql.input.table import Column, SourceTable, typed_table

if TYPE_CHECKING:
    from fimsql.input.files.delimited import Scanner

_METADATA = re.compile(r"@(CONVERTED_FROM_|ITEM=)")
_OTHER_FORMATS = {
    "utility": re.compile(r"\d+( \d+)*:-?[\d.]+:-?[\d.]+( -?[\d.]+)*(:\d+)?"),
    "sequence": re.compile(r".* -1 -2( SUtility:.*)?"),
}


def is_spmf(ends: Ends) -> bool:
    """Raise for those of SPMF's formats that are not plain baskets."""
    data = [line.strip() for line in ends.first if line.strip() and line[0] not in "#%@"]
    has_metadata = any(map(_METADATA.match, ends.first))
    for name, pattern in _OTHER_FORMATS.items():
        # A time such as 10:30:00 has no space.
        if data and all(map(pattern.fullmatch, data)) and (has_metadata or " " in "".join(data)):
            raise InputError(
                f"{ends.file.label} is in SPMF's {name} format, which fimsql does not read. "
                "Keep only the items of each line, with spaces between them."
            )
    return has_metadata


def open_spmf(scratch: Scratch, scanner: "Scanner", all_ends: Sequence[Ends]) -> SourceTable:
    whole = Structure(False, None, [])
    texts = [
        TextFile(number, Sample(ends, " ", [], 0, False), whole, Footer(), {}, 0)
        for number, ends in enumerate(all_ends)
    ]
    lines = scanner.store("input/files/spmf_lines.sql", texts)
    baskets = scratch.create("input/files/spmf_baskets.sql", lines=lines)
    columns = [Column("basket", "basket", "bigint"), Column("items", "items", is_list=True)]
    notice = (logging.INFO, "Reading SPMF's format: one basket a line, named by its @ITEM lines.")
    return replace(typed_table(scratch, baskets, columns), bare=True, notices=[notice])

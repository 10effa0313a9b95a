"""Find the totals and notes that a report has below its data."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from fimsql.input.files.sniffing import Row, Sample
from fimsql.input.names import TOTAL_LABEL, TOTAL_WORDS, has_digit

_NOTE = re.compile(
    r"(printed|generated|exported|created|downloaded|prepared)( (on|by|at|from|with)\b|:| \d).*"
    r"|(source|note|notes):.*|page \d+ ?(of|/) ?\d+|©.*|copyright\b.*\d{4}.*|\x1a"
    r"|\W*end of (report|file|data|list)\W*|\([\d,.]+ (rows?|records?|lines)\b.*"
    r"|[\d,.]+ (rows?|records?|lines) (selected|affected|exported|returned|found|in set)\b.*",
    re.IGNORECASE,
)
# These are also the names of things, so they need a further sign.
_MAYBE_NOTE = re.compile(r"page \d+|copyright\b.*|# .*|[\d,.]+ (rows?|records?|lines)", re.I)
_PROSE = re.compile(r"\D.*[ :].*|.*:")
_SUM = re.compile(rf"((grand |sub-?)?totals?|sum|{TOTAL_WORDS})(:.*| [\d.,]+)?", re.IGNORECASE)


@dataclass(frozen=True)
class Footer:
    # How many lines at the end of the file it takes up, and those of them that are not blank.
    lines: int = 0
    rows: list[Row] = field(default_factory=list)

    def reasons(self) -> Counter[str]:
        return Counter("a total" if _is_labelled_total(row) else "a footer" for row in self.rows)


def find_footer(
    sample: Sample, table: Sequence[Row] | None = None, layout: str | None = None
) -> Footer:
    """Return the footer. More can be told from the data in a `table`, whose rows are given."""
    footer, lines = Footer(), sample.ends.last
    for taken, line in enumerate(reversed(lines), 1):
        # An odd quote mark ends a cell of several lines.
        row = None if line.count('"') % 2 else sample.split(line)
        if row is None and '"' not in line:
            continue
        if row is None:
            break
        above = lines[: len(lines) - taken]
        apart = bool(above) and not above[-1].strip(f"{sample.delimiter} ")
        # The row's own copies, and the lines below it, are no evidence about it.
        own = [each.cells for each in (row, *footer.rows)]
        others = [each for each in table or sample.rows if each.cells not in own]
        is_total = _is_total(row, others) and (layout != "categorical" or _adds_up(row, others))
        in_table = bool(table) and _is_odd(row, others, apart)
        if not (is_total or in_table or _is_note(row, others, apart, sample)):
            break
        footer = Footer(taken, [row, *footer.rows])
    return footer if len(footer.rows) < len(sample.rows) else Footer()


def _is_labelled_total(row: Row) -> bool:
    return bool(re.match(TOTAL_LABEL, row.filled[0].lower()))


def _is_note(row: Row, others: Sequence[Row], apart: bool, sample: Sample) -> bool:
    """A line is data if the data has its like, as with a product "Printed on demand"."""
    text = row.filled[0]
    if text.startswith("# ") and sample.ends.first[0].startswith("# "):
        return True
    has_like = any(
        cell.split()[:1] == text.split()[:1] and _NOTE.fullmatch(cell)
        for other in others
        if len(other.filled) > 1
        for cell in other.filled
    )
    is_sure = _NOTE.fullmatch(text) and (apart or not has_like)
    return bool(is_sure or (apart and len(row.filled) == 1 and _MAYBE_NOTE.fullmatch(text)))


def _is_total(row: Row, others: Sequence[Row]) -> bool:
    """`Total` may also be a product, but then it stands among other products or comes again."""
    label, *sums = row.filled
    comes_again = any(label in other.cells for other in others)
    return bool(_SUM.fullmatch(label)) and all(map(has_digit, sums)) and not comes_again


def _adds_up(row: Row, others: Sequence[Row]) -> bool:
    """Among attributes, `total` may be a value. Then its numbers fall short of their columns'."""
    return len(row.filled) < row.width or any(
        not cell.isdecimal()
        or int(cell) >= sum(int(c) for o in others for c in o.cells[at : at + 1] if c.isdecimal())
        for at, cell in enumerate(row.cells[1:], 1)
    )


def _is_odd(row: Row, others: Sequence[Row], apart: bool) -> bool:
    """Tell prose that has too few cells, or that stands alone where the table has ids or dates."""
    first = row.cells[0]
    if not (_PROSE.fullmatch(first) or _MAYBE_NOTE.fullmatch(first) or _is_labelled_total(row)):
        return False
    width = Counter(other.width for other in others).most_common(1)
    if not width or width[0][0] == 1:
        return False
    firsts = [other.cells[0] for other in others if other.cells[1:] and other.cells[0]]
    has_prose = any(map(_PROSE.fullmatch, firsts))
    if row.width < width[0][0]:
        return len(row.cells) == 1 or not has_prose
    stands_out = apart or ":" in first or all(map(has_digit, firsts))
    return len(row.cells) == 1 and not has_prose and stands_out

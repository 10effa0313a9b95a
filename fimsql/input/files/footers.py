"""Find the totals and notes that a report has below its data."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from fimsql.input.files.sniffing import Row, Sample
from fimsql.input.names import TOTAL_LABEL, has_digit

_NOTE = re.compile(
    r"(printed|generated|exported|created|downloaded|prepared)( (on|by|at|from|with)\b|:| \d).*"
    r"|(source|note|notes):.*|page \d.*|(copyright|©).*|# .*|\x1a"
    r"|\W*end of (report|file|data|list).*|\(?[\d,.]+ (rows?|records?|lines)\b.*",
    re.IGNORECASE,
)
_PROSE = re.compile(r"\D.*[ :].*|.*:")
_SUM = re.compile(r"((grand |sub-?)?totals?|sum|summe|gesamt)(:.*| [\d.,]+)?", re.IGNORECASE)


@dataclass(frozen=True)
class Footer:
    # How many lines at the end of the file it takes up, and those of them that are not blank.
    lines: int = 0
    rows: list[Row] = field(default_factory=list)

    def reasons(self) -> Counter[str]:
        return Counter("a total" if _is_labelled_total(row) else "a footer" for row in self.rows)


def find_footer(sample: Sample, table: Sequence[Row] | None = None) -> Footer:
    """Return the footer. More can be told from the data in a `table`, whose rows are given."""
    footer = Footer()
    for taken, line in enumerate(reversed(sample.ends.last), 1):
        # An odd quote mark ends a cell of several lines.
        row = None if line.count('"') % 2 else sample.split(line)
        if row is None and '"' not in line:
            continue
        if row is None or not (_is_note(row) or _is_total(row, sample) or _is_odd(row, table)):
            break
        footer = Footer(taken, [row, *footer.rows])
    return footer if len(footer.rows) < len(sample.rows) else Footer()


def _is_labelled_total(row: Row) -> bool:
    return bool(re.match(TOTAL_LABEL, row.filled[0].lower()))


def _is_note(row: Row) -> bool:
    return bool(_NOTE.fullmatch(row.filled[0]))


def _is_total(row: Row, sample: Sample) -> bool:
    """`Total` may also be a product, but then it stands among other products or comes again."""
    label, *sums = row.filled
    comes_again = any(label in other.cells for other in sample.rows if other.cells != row.cells)
    return bool(_SUM.fullmatch(label)) and all(map(has_digit, sums)) and not comes_again


def _is_odd(row: Row, table: Sequence[Row] | None) -> bool:
    """Tell prose that has too few cells, or that stands alone where the table has ids or dates."""
    if not table or not (_PROSE.fullmatch(row.cells[0]) or _is_labelled_total(row)):
        return False
    others = [other for other in table if other.cells != row.cells]
    width = Counter(other.width for other in others).most_common(1)
    if not width or width[0][0] == 1:
        return False
    prose = sum(bool(_PROSE.fullmatch(other.cells[0])) for other in others if other.cells[1:])
    if not prose and (len(row.cells) == 1 or row.width < width[0][0]):
        return True
    return len(row.cells) == 1 and row.width < width[0][0]

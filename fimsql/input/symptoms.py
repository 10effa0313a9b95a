"""Signs, in the first lines or items of a source, that it was read in the wrong way."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from fimsql.errors import Reading
from fimsql.input import names
from fimsql.input.layouts.evidence import comes_in_runs
from fimsql.input.table import SourceTable

# What the items seem to hold, one of them, and the pattern that finds the names.
Symptom = tuple[str, str, str]

_TIMES = "\N{MULTIPLICATION SIGN}"
_NUMBER = r"\d+(?:[.,]\d+)?"
# Ways to write a quantity before and after a name. The later ones are as common within names.
_SURE_BEFORE, _WEAK_BEFORE = (
    rf"{_NUMBER} ?(?:[xX*] +|{_TIMES} *)",
    r"\d+(?: ?(?:Stk|pcs)\.? +| +|x)",
)
_SURE_AFTER = rf"(?: +[xX]| *[*{_TIMES}]) ?{_NUMBER}| *\((?:[xX{_TIMES}]|[Qq]ty:?) ?\d+\)"
_WEAK_AFTER = rf" *\(\d{{1,3}}\)| *[:=] ?{_NUMBER}| - \d{{1,2}}"
_PART_OF_LIST = re.compile(
    r"""[\[({] *['"].*|.*['"],? *[\])}]|[\[{][^\]}]*|[^\[{]*[\]}]""", re.DOTALL
)
_INSIDE_BRACKETS = r"""^[\[({'" ]*(.*?)[\])}'", ]*$"""
_NOTHING = re.compile(r"#?n/?a|nan|none|null|\\N|<NA>|[-?0]", re.IGNORECASE)
_ID_AND_COLON = r"\w*\d: +"
_ENOUGH_LINES = 20


def other_than_baskets(source: SourceTable) -> tuple[str, list[Reading]] | None:
    """Return why lines that were taken for baskets may be something else, and what."""
    lines = [cells for cells in source.lines if len(cells) > 1]
    if len(lines) < 2:
        return None
    baskets: Reading = ("If each line is a basket", {"layout": "baskets"})
    widths = Counter(map(len, lines))
    flags = {cell for cells in lines[1:] for cell in cells} == {"0", "1"}
    if flags and len(widths) == 1 and len(lines[0]) > 2:
        one_hot = ("If each column is an item", {"layout": "onehot"})
        return "the cells are all 0 or 1", [one_hot, baskets]
    if all(re.match(_ID_AND_COLON + ".", cells[0]) for cells in lines):
        settings = {"layout": "baskets", "item_pattern": f"^(?:{_ID_AND_COLON})?(.+)$"}
        after_id: Reading = ("If each line is an id, a colon and then the items", settings)
        return f"lines start like {lines[0][0]!r}", [after_id, baskets]
    if not _start_with_ids(lines, source.delimiter == " "):
        return None
    ids = [cells[0] for cells in lines]
    if len(set(ids)) < len(ids) and widths.most_common(1)[0][1] >= 0.7 * len(lines):
        reading: Reading = (
            "If each row is an id and an item",
            {"basket": "1", "item": "2"},
        )
    else:
        reading = ("If each line is an id and then the items", {"layout": "baskets", "basket": "1"})
    return f"the first cells, such as {ids[-1]!r}, look like ids", [reading, baskets]


def _start_with_ids(lines: Sequence[Sequence[str]], by_spaces: bool) -> bool:
    # The first line may be a header.
    body = lines if names.has_digit(lines[0][0]) else lines[1:]
    firsts, others = [cells[0] for cells in body], [cell for cells in body for cell in cells[1:]]
    distinct, apart = len(set(firsts)) == len(firsts), set(firsts).isdisjoint(others)
    if len(set(firsts)) > 1 and all(map(names.has_digit, firsts)):
        if apart and sum(map(names.has_digit, others)) < len(others) / 2:
            return True
        numbers = [int(re.findall(r"\d+", first)[-1][-18:]) for first in firsts]
        counting = all(earlier < later for earlier, later in pairwise(numbers))
        # Sorted lines of numbers are usual in the FIMI format.
        if counting and len(body) > (_ENOUGH_LINES if by_spaces else 3):
            return True
        in_pairs = all(len(cells) == 2 for cells in body)
        return in_pairs and comes_in_runs(firsts) and (apart or len(body) > _ENOUGH_LINES)
    return len(body) > 4 and distinct and apart and len(set(others)) <= len(others) / 2


def padding(source: SourceTable, items: Sequence[str]) -> str | None:
    """Return a word such as NA that only ever ends a row, and that some row repeats."""
    rows = source.lines or [[cell for cell in row if cell] for row in source.rows]
    for word in sorted(filter(_NOTHING.fullmatch, set(items))):
        if word == "0" and any(item.isdecimal() for item in {*items} - {word}):
            continue
        tails = [cells[cells.index(word) :] for cells in rows if word in cells]
        same_width = len(set(map(len, rows))) == 1
        if (
            tails
            and all(set(tail) == {word} for tail in tails)
            and (same_width or max(map(len, tails)) > 1)
        ):
            return word
    return None


def brackets(items: Sequence[str]) -> Symptom | None:
    parts = [item for item in items if _PART_OF_LIST.fullmatch(item)]
    # A range such as (0, 10] has both its brackets.
    ends = {(part[0] in "[({", part[-1] in "])}") for part in parts}
    if {(True, False), (False, True)} <= ends and len(parts) > len(items) / 20:
        return "the brackets of a list", parts[0], _INSIDE_BRACKETS
    return None


def quantities(items: Sequence[str], is_split: bool) -> Symptom | None:
    """A quantity shows where it is common, and one name comes with several or also without."""
    known = set(items)
    forms = [(_SURE_BEFORE, "", True), ("", _SURE_AFTER, True)]
    forms += [(_WEAK_BEFORE, "", False), ("", _WEAK_AFTER, False)]
    seen: list[tuple[str, str, str]] = []
    for before, after, is_sure in forms:
        form = re.compile(rf"(?:{before})(.+?)(?:{after})")
        named = {item: match[1] for item in known if (match := form.fullmatch(item))}
        # In "Plank 2 x 4" the numbers are a size.
        named = {
            item: name
            for item, name in named.items()
            if any(map(str.isalpha, name)) and not (after and re.search(r" \d+$", name))
        }
        spellings = Counter(named.values())
        # Items such as age=1 are the values of attributes.
        is_format = is_sure or (is_split and len(named) == len(known) and "=" not in items[0])
        merging = {
            i for i, name in named.items() if name in known or (is_format and spellings[name] > 1)
        }
        share = sum(item in merging for item in items) / len(items)
        is_plain = is_sure and (is_split or not known.isdisjoint(named.values()))
        if share > (0.01 if is_plain else 0.1) and not any(
            (b and before) or (a and after) for b, a, _ in seen
        ):
            seen.append((before, after, min(merging)))
    if not seen:
        return None
    start, end = ("".join(f"(?:{form[side]})?" for form in seen if form[side]) for side in (0, 1))
    return "a quantity", seen[0][2], f"^{start}(.+?){end}$"

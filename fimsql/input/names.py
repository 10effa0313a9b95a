"""What column names and cell values commonly mean."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

_ID = "id|no|nr|num|number|key|code|ref"
_BASKET = re.compile(
    "(basket|transaction|trans|txn|tx|order|invoice|receipt|ticket|bill|cart|session"
    f"|bon|beleg|rechnungs?|bestell(ung)?|facture|commande|factura|pedido)({_ID}|nummer)?|tid"
)
_ITEM = re.compile(
    f"(item|product|article|artikel|sku|stock(?=code))(s|{_ID}|name|title|desc|description|list)?"
    "|description"
)
_NUMBERED_ITEM = re.compile(r"(item|product|article|sku)\d+")
_ABOUT_ITEMS = re.compile("item|product|article|artikel|produ[ki]t|sku|desc")
_AMOUNT = re.compile("qty|quantity|price|amount|total|cost|discount|tax|count$|menge|preis")
_DAY = re.compile(
    r"(.*[ _.-])?(?i:day|dt)|.*(?i:(?<!up)(?<!vali)(?<!candi)(?<!man)date|datum|fecha).*"
)
# Dates of a line, a product or the file, which say nothing of when a basket was bought.
_OTHER_DAY = re.compile("ship|deliver|liefer|due|expir|release|added|birth|modif|report|export")
_PLACE = re.compile(
    f"(store|shop|branch|outlet|till|register|terminal|filiale|kasse|pos(?=id))({_ID}|name)?"
)
_WIDER_THAN_BASKET = re.compile(f"(location|site|region|year|month)({_ID}|name)?")
_CUSTOMER = re.compile(f"(customer|client|user|member|kunde|cliente|name)({_ID}|name)?")
_INDEX = re.compile(r"index|unnamed:?\d+|indexlevel\d+|rowid|rownames?")
_IDENTIFIER = re.compile(r"(.*[ _.-])?(?i:id|no\.?|nr|number)|.*[a-z](Id|ID|No)")

TRUE_WORDS = ("1", "1.0", "true", "t", "yes", "y", "x")
FALSE_WORDS = ("0", "0.0", "false", "f", "no", "n", "?", "na", "n/a", "nan", "null", "")
_FLAGS = frozenset(TRUE_WORDS + FALSE_WORDS)
_ZERO_OR_ONE = re.compile(r"[01][.,]0+([eE]\+00)?")
# What labels a row of sums, in lower case: "Total", "Grand Total:", "1001 Total", "Total for May".
TOTAL_WORDS = (
    "(gesamt|zwischen)?(summe|ergebnis)|gesamt|totale|(eind)?totaal|total général|suma|razem"
    "|итого?|всего|合計|合计|総計|总计|小計|集計"
)
TOTAL_LABEL = rf"^((.* )?(sub-?)?totals?\b.*|sum:?|(.* )?({TOTAL_WORDS}):?)$"
# A date, with the day, the month and the year in any order, and whatever follows it.
DATE = re.compile(r"(\d{1,4}|[A-Za-z]{3,9})([-/. ])(\d{1,2}|[A-Za-z]{3,9})(,? |[-/.])(\d{1,4})\b.*")

# The columns by which a saved result is known.
ITEMSET_COLUMNS = frozenset({"itemset", "size", "count", "support"})
RULE_COLUMNS = frozenset({"antecedent", "consequent", "count", "support", "confidence", "lift"})

MOST_LISTED = 30


def fold(name: str) -> str:
    """Reduce a name so that `Order ID`, `order_id` and `orderId` are the same."""
    return re.sub(r"[\s_.#-]+", "", unicodedata.normalize("NFKC", name).casefold())


def names_basket(name: str) -> bool:
    return bool(_BASKET.fullmatch(fold(name)))


def names_item(name: str) -> bool:
    return bool(_ITEM.fullmatch(fold(name)))


def names_numbered_item(name: str) -> bool:
    return bool(_NUMBERED_ITEM.fullmatch(fold(name)))


def mentions_item(name: str) -> bool:
    """Tell whether this may be the items, as `Lineitem name` may and `Item price` may not."""
    return names_item(name) or (bool(_ABOUT_ITEMS.search(fold(name))) and not names_amount(name))


def names_amount(name: str) -> bool:
    return bool(_AMOUNT.search(fold(name)))


def names_day(name: str) -> bool:
    return bool(_DAY.fullmatch(name))


def names_other_day(name: str) -> bool:
    return bool(_OTHER_DAY.search(fold(name)))


def may_scope_ids(name: str) -> bool:
    """Tell what ids may start again in, but what may as well be a fact about each line."""
    return bool(_WIDER_THAN_BASKET.fullmatch(fold(name)))


def names_place(name: str) -> bool:
    return bool(_PLACE.fullmatch(fold(name)))


def names_customer(name: str) -> bool:
    return bool(_CUSTOMER.fullmatch(fold(name)))


def names_column(name: str) -> bool:
    """Tell whether this is a customary title for a column, and so no value in one."""
    words = (_AMOUNT, _ABOUT_ITEMS, _PLACE, _CUSTOMER)
    known = any(each.fullmatch(fold(name)) for each in words) or fold(name) in ("date", "time")
    return known or names_item(name) or names_identifier(name)


def names_index(name: str) -> bool:
    """Tell whether this is what pandas or R call their row labels."""
    return bool(_INDEX.fullmatch(fold(name)))


def names_identifier(name: str) -> bool:
    return names_basket(name) or bool(_IDENTIFIER.fullmatch(name))


def result_columns(titles: Iterable[str]) -> frozenset[str] | None:
    """Return the columns of rules or of itemsets, if the titles include them all."""
    present = set(titles)
    return next((own for own in (RULE_COLUMNS, ITEMSET_COLUMNS) if own <= present), None)


def are_flags(values: Iterable[str]) -> bool:
    return all(value.lower() in _FLAGS or _ZERO_OR_ONE.fullmatch(value) for value in values)


def are_dates(values: Sequence[str]) -> bool:
    """Values such as 1.2.3 and 10-12-14 are as often versions and sizes."""
    plain = any(re.search(r"\d{4}|[/:A-Za-z]|\d\d\.\d\d\.\d\d", value) for value in values)
    return plain and all(map(DATE.fullmatch, values))


def is_number(text: str) -> bool:
    return bool(re.fullmatch(r"[-+]?[\d.,]+([eE][-+]?\d+)?", text))


def has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def listing(names: Sequence[str]) -> str:
    """List names for a message. repr keeps control characters off the terminal."""
    more = len(names) - MOST_LISTED
    return ", ".join(map(repr, names[:MOST_LISTED])) + (f" and {more} more" if more > 0 else "")

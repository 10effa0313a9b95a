"""What to say to someone who gives one of mlxtend's keywords."""

_THRESHOLDS = (
    "For mlxtend's metric and min_threshold, give min_confidence or min_lift. For another measure, "
    """ask for it with measure, and then call result.filter("jaccard >= 0.2")."""
)
_MISSING = "A missing value means that the item is absent. Leave it out."

MLXTEND_HINTS = {
    "df": "Give the frame as the first argument, or as source.",
    "df_orig": _MISSING,
    "low_memory": "For mlxtend's low_memory, give memory_limit: work past it spills to disk.",
    "max_len": "mlxtend's max_len is max_length.",
    "metric": _THRESHOLDS,
    "min_threshold": _THRESHOLDS,
    "null_values": _MISSING,
    "num_itemsets": "The number of baskets is known without it. Leave it out.",
    "return_metrics": "mlxtend's return_metrics is measure.",
    "support_only": "Every rule has its support. For all of them, give min_confidence=0.",
    "use_colnames": "Items always go by their names. Leave it out.",
    "verbose": "For progress, call logging.basicConfig(level=logging.INFO).",
}

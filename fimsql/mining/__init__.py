"""From (basket, item) rows to frequent itemsets, one level at a time."""

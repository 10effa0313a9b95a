"""Turn any source into (basket, item) rows."""

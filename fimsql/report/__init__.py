"""One HTML page about a set of rules, which works offline."""

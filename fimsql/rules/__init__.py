"""From frequent itemsets to association rules and their measures."""

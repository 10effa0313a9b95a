"""Take given itemsets or rules back to the baskets: to count, value or recommend."""

"""Tell how a table holds its baskets, and reshape it into (basket, item) rows."""

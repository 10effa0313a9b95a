"""Make the rows ready to mine: counted, in groups, under their labels, with their ancestors."""

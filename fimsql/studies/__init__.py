"""Studies that advise on mining: the theory, a profile of the data, and the cost of sampling."""

"""The analyst's questions: what is done to the baskets before mining, and to the results after."""

"""The shape of the data, and its cost: estimated on a ladder of thresholds, or measured at one."""

"""The experiments of Park, Yu and Chen, "Mining Association Rules with Adjustable Accuracy"."""

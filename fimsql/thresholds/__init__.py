"""Choose a threshold where the user gives none."""

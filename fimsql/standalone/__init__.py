"""One statement that mines a table: the engine's templates as CTEs, under a fixed plan."""

"""Spark: its engine, its dialect, how it reads sources and writes results, and what it refuses."""

"""Plots, drawn with matplotlib. It comes with the `plot` extra, and is imported only to draw."""

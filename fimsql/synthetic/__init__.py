"""Synthetic baskets: numpy draws them from a model, and the database stores them."""

from fimsql.synthetic.table import generate_table

__all__ = ["generate_table"]

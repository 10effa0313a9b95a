"""Baskets for tests, and ways to hand them to either engine."""

import random

import pyarrow as pa
import pyarrow.parquet as pq


def in_stores(**stores):
    return pa.Table.from_pylist(
        [
            {"store": store, "basket": n, "item": item}
            for store, baskets in stores.items()
            for n, basket in enumerate(baskets)
            for item in basket or [None]
        ]
    )


def in_rows(baskets):
    return in_stores(only=baskets).drop_columns("store")


def as_parquet(table, path):
    pq.write_table(table, path)
    return path


def independent(seed, baskets, shares):
    """Item n is in each basket with the nth chance."""
    rng = random.Random(seed)
    return [[n for n, share in enumerate(shares) if rng.random() < share] for _ in range(baskets)]


def sides(row):
    return tuple(row["antecedent"]), tuple(row["consequent"])


def rows_of(result):
    return result.head(10**7)

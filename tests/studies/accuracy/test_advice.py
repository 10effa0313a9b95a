from math import comb

import pytest

from fimsql.options.accuracy import Grid
from fimsql.studies.accuracy.advice import advise, highest_rate


def setting(sample, speedup, mismatches):
    named = {"algorithm": "ds", "sample": sample, "relaxation": 0.75}
    misses = {"runs": 5, "mismatches": mismatches, "mismatch": mismatches / 5}
    return {**named, **misses, "speedup": speedup, "seconds": 1 / speedup}


SLOW, SAFE, FAST = setting(0.5, 1.02, 0), setting(0.1, 2, 0), setting(0.01, 3, 1)


def test_the_fastest_setting_that_meets_the_target_wins():
    best, reason = advise([SLOW, SAFE, FAST], Grid(buckets=99))
    assert best is SAFE
    assert "algorithm='ds', sample=0.1, relaxation=0.75, buckets=99" in reason
    assert "0 of 5 runs" in reason
    assert "up to 45%" in reason
    assert advise([SLOW, SAFE, FAST], Grid(max_mismatch="20%"))[0] is FAST


@pytest.mark.parametrize(
    ("settings", "why"), [([SLOW, FAST], "saves no time"), ([FAST], "no setting has")]
)
def test_exact_mining_wins_otherwise(settings, why):
    best, reason = advise(settings, Grid())
    assert best is None
    assert why in reason


def test_at_the_highest_rate_so_few_mismatches_are_seen_one_time_in_twenty():
    rate = highest_rate(2, 10)
    chance = sum(comb(10, k) * rate**k * (1 - rate) ** (10 - k) for k in range(3))
    assert chance == pytest.approx(0.05)
    assert highest_rate(4, 4) == 1

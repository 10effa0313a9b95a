"""The settings that are run, and what the paper reports for them."""

from fimsql.options.algorithm import Algorithm

# Tables 5 and 6, for DS at 1% support: (sample, relaxation) -> (mismatch, discrepancy) in percent.
REPORTED = {
    (0.05, 0.6): (0, 0),
    (0.05, 0.75): (47.5, 0.18),
    (0.05, 0.9): (100, 1.29),
    (0.05, 1.0): (100, 4.7),
    (0.1, 0.6): (0, 0),
    (0.1, 0.75): (0, 0),
    (0.1, 0.9): (80, 0.36),
    (0.1, 1.0): (100, 2.66),
    (0.5, 1.0): (100, 0.40),
}


def setting(algorithm: str, sample: float, relaxation: float) -> Algorithm:
    return Algorithm(algorithm=algorithm, sample=sample, relaxation=relaxation)


GRID = [setting("ds", *pair) for pair in REPORTED]
LOSSY = [setting("ds", 0.05, 0.9), setting("ds", 0.1, 0.9), setting("ds", 0.1, 1.0)]
RIVALS = [
    (setting("ds", *pair), setting("sh", *pair)) for pair in [(0.05, 0.75), (0.1, 0.9), (0.1, 1.0)]
]
PROMISES = [Algorithm(algorithm="ds", miss_probability=allowed) for allowed in (0.1, 0.01)]

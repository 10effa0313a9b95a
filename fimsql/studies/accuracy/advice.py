"""Which setting to use, and how far the runs support that."""

from collections.abc import Sequence
from typing import Any

from fimsql.errors import counted, on_command_line, spell
from fimsql.options.accuracy import Grid

Setting = dict[str, Any]

# Timings vary by about this much from run to run, so a smaller gain is no reason to risk a miss.
LEAST_SPEEDUP = 1.1
CONFIDENCE = 0.95


def advise(settings: Sequence[Setting], grid: Grid) -> tuple[Setting | None, str]:
    """Return the setting to use, or None for exact mining; and the reason."""
    max_mismatch = grid.max_mismatch
    target = f"a mismatch of {100 * max_mismatch:.3g}%" + " or less" * (max_mismatch > 0)
    meeting = [setting for setting in settings if setting["mismatch"] <= max_mismatch]
    if not meeting:
        return None, (
            f"Mine exactly: no setting has {target}. "
            f"A larger {spell('sample')} or a lower {spell('relaxation')} would miss less"
        )
    best = min(meeting, key=lambda setting: setting["seconds"])
    speed = f"{best['speedup']:.2f} times the speed of exact mining"
    if best["speedup"] < LEAST_SPEEDUP:
        return None, (
            f"Mine exactly: sampling saves no time to speak of. "
            f"The fastest setting with {target} has {speed}"
        )
    options = [spell(name, best[name]) for name in ("algorithm", "sample", "relaxation")]
    options += [spell("buckets", grid.buckets)] if grid.buckets else []
    spelled = (" " if on_command_line.get() else ", ").join(options)
    mismatches, runs = best["mismatches"], best["runs"]
    return best, (
        f"Use {spelled}: the fastest setting with {target}, at {speed}. "
        f"It missed something in {mismatches:,} of {counted(runs, 'run')}, so its true mismatch "
        f"rate may be up to {highest_rate(mismatches, runs):.0%} ({CONFIDENCE:.0%} confidence); "
        f"more {spell('repeats')} would narrow that"
    )


def highest_rate(mismatches: int, runs: int) -> float:
    """Return Clopper and Pearson's upper bound on the chance of a mismatch."""
    from scipy.special import betaincinv  # Slow to import, and exact mining does without it.

    if mismatches == runs:
        return 1.0
    return float(betaincinv(mismatches + 1, runs - mismatches, CONFIDENCE))

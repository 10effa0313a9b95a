"""One module per tool, whose `prepare(job, **keywords)` returns a `Run`.

Only the run's work is timed, so each module imports whatever its tool would import on first use.
"""

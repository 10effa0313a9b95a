"""Do one job in this process: `python -m benchmarks.worker JOB_JSON RESULT_FILE`."""

import json
import resource
import signal
import sys
import time
from dataclasses import asdict
from importlib import import_module
from pathlib import Path

from benchmarks.job import Job, Measurement, TooLargeError

TOO_LARGE_STATUS = 3


def measure(job: Job) -> Measurement:
    run = import_module(f"benchmarks.tools.{job.tool}").prepare(job, **job.keywords)
    # SIGALRM ends the process even inside native code.
    signal.setitimer(signal.ITIMER_REAL, job.time_limit or 0)
    start = time.perf_counter()
    result = run.work()
    seconds = time.perf_counter() - start
    signal.setitimer(signal.ITIMER_REAL, 0)
    peak = peak_bytes()
    return Measurement(seconds, peak, run.digest(result))


def peak_bytes() -> int:
    if sys.platform != "linux":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    # Linux starts ru_maxrss at the size of the parent, which may have just generated an input.
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024


if __name__ == "__main__":
    try:
        measurement = measure(Job(**json.loads(sys.argv[1])))
    except TooLargeError:
        sys.exit(TOO_LARGE_STATUS)
    Path(sys.argv[2]).write_text(json.dumps(asdict(measurement)))

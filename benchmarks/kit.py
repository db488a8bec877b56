"""The kit for 1,000 players, against the last release: processor time and peak memory."""

import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from typing import NamedTuple

from benchmarks.report import Result, report

RELEASED = "5b316c3"
CHECKOUT = Path(__file__).parents[1]
PLAYERS = 1000
REPEATS = 3

# Each commit makes the kit through its own `benchmarks.lists_and_paper`, as their modules differ.
ONE_KIT = f"""
import json, resource, time
from benchmarks.lists_and_paper import printing

job = printing({PLAYERS})
start = time.process_time()
pdf = job()
seconds = time.process_time() - start
print(json.dumps([seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, len(pdf)]))
"""
BYTES_IN_AN_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    file_megabytes: float


def unpack_the_release(folder: Path) -> None:
    command = ["git", "archive", RELEASED, "src", "benchmarks"]
    archive = subprocess.run(command, cwd=CHECKOUT, check=True, stdout=subprocess.PIPE).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")


def one_kit(checkout: Path) -> Cost:
    """In a new process, so that nothing is cached and the peak is this kit's own."""
    env = os.environ | {"PYTHONPATH": str(checkout / "src")}
    command = [sys.executable, "-c", ONE_KIT]
    done = subprocess.run(command, cwd=checkout, env=env, check=True, stdout=subprocess.PIPE)
    seconds, peak, size = json.loads(done.stdout)
    return Cost(seconds, peak * BYTES_IN_AN_RSS_UNIT / 1e6, size / 1e6)


def main() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        unpack_the_release(Path(folder))
        turns = [(one_kit(Path(folder)), one_kit(CHECKOUT)) for _ in range(REPEATS)]
    then, now = (Cost(*map(min, zip(*runs, strict=True))) for runs in zip(*turns, strict=True))
    times = f"{now.seconds:.2f} s against {then.seconds:.2f} s"
    peaks = f"{now.megabytes:.0f} MB against {then.megabytes:.0f} MB"
    files = f"{now.file_megabytes:.1f} MB against {then.file_megabytes:.1f} MB"
    return report(
        [
            Result("Speed", then.seconds / now.seconds, made_from=times, at_least=3),
            Result("Peak memory", now.megabytes / then.megabytes, made_from=peaks, at_most=1),
            Result("The file's size", now.file_megabytes / then.file_megabytes, made_from=files),
        ]
    )


if __name__ == "__main__":
    sys.exit(not main())

"""A server that lives on whatever day a test says."""

import time

from tests.support.server import Server

_BUNCO_BY_THE_CLOCK_FILE = """
import datetime, pathlib, runpy, time

real_time = time.time
time.time = lambda: real_time() + float(pathlib.Path("ahead.txt").read_text())

class Clock(datetime.datetime):
    @classmethod
    def now(cls, tz=None):
        return datetime.datetime.fromtimestamp(time.time(), tz)

import bunco.service.clubs as clubs
if not hasattr(clubs, "now"):  # the first release has it there
    import bunco.service.clubs.registry as clubs
clubs.datetime = Clock
runpy.run_module("bunco", run_name="__main__")
"""


class AnyDayServer(Server):
    """`source` is the `src` folder of another release."""

    def __init__(self, folder, now, source=None, **options):
        super().__init__(folder, from_scratch=True, **options)
        self._program[1:] = ["-c", _BUNCO_BY_THE_CLOCK_FILE]
        if source:
            self._env["PYTHONPATH"] = str(source)
        self.go_to(now)

    def go_to(self, now):
        new = self.db.with_name("ahead.new")
        new.write_text(str(now.timestamp() - time.time()))
        new.replace(new.with_suffix(".txt"))

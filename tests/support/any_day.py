"""A server whose clubs live on whatever day a test says."""

from tests.support.server import Server

PUBLIC_NAME = "bunco.test"

_BUNCO_BY_THE_CLOCK_FILE = """
import datetime, pathlib, runpy
import bunco.service.clubs as clubs

class Clock(datetime.datetime):
    @classmethod
    def now(cls, tz=None):
        return datetime.datetime.fromisoformat(pathlib.Path("now.txt").read_text())

if not hasattr(clubs, "now"):  # as it has in the first release
    import bunco.service.clubs.registry as clubs
clubs.datetime = Clock
runpy.run_module("bunco", run_name="__main__")
"""


class AnyDayServer(Server):
    """`source` is the `src` folder of another release."""

    def __init__(self, folder, now, source=None, **options):
        super().__init__(folder, **options)
        self._command[1:3] = ["-c", _BUNCO_BY_THE_CLOCK_FILE]
        if source:
            self._env["PYTHONPATH"] = str(source)
        self.go_to(now)

    def go_to(self, now):
        self.db.with_name("now.new").write_text(now.isoformat())
        self.db.with_name("now.new").replace(self.db.with_name("now.txt"))

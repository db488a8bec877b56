import json
import re

import pytest

from bunco.files.night_file import MAX_BYTES, check_whole, read_night_file, write_night_file
from bunco.refusals import Malformed
from bunco.store.records import Logged
from tests.support.party import seated
from tests.support.programs import bunco, refusal
from tests.support.server import Client, until

ONE_ROUND = {"sets": 1, "targets": [1], "prize_tie": "split"}


def exported(night, folder):
    path = folder / "night.json"
    assert bunco("export", night.code, "--db", f"sqlite:///{night.server.db}", "--out", path).returncode == 0
    return path


def imported(path, server):
    said = bunco("import", path, "--db", f"sqlite:///{server.db}").stdout
    return Client(server, *re.search(r"/(\w+)/host#key=(\S+)", said).groups())


@pytest.fixture(scope="module")
def finished(server):
    night = server.open([], play="virtual", computer_players=8, pace_ms=0, rules=ONE_ROUND).seated()
    with night.watch(max_queue=None):
        until(lambda: night.view()["phase"] == "over", seconds=60)
    return night


def test_a_night_imports_into_an_empty_database_and_shows_the_same_view(server, own_server, tmp_path):
    night = server.open(["Łucja", "Bea", "Cat"], buy_in_cents=500).seated()
    night.send("mark", id="bunco", round=1, table=1, seat=0, mark="bunco")
    night.play_round()
    path = exported(night, tmp_path)
    assert night.key not in path.read_text("utf-8")
    copy = imported(path, own_server)
    assert (copy.code, copy.view(screen="host")) == (night.code, night.view(screen="host"))
    assert copy.send("mark", id="bunco", round=1, table=1, seat=0, mark="bunco") == 3
    assert "already here" in refusal("import", path, "--db", f"sqlite:///{own_server.db}")


def test_a_virtual_night_copied_in_mid_play_goes_on_with_a_new_seed(server, own_server, tmp_path):
    night = server.open(play="virtual", pace_ms=0, idle_seconds=0).seated()
    night.send("start", round=1)
    night.send("roll", round=1, table=2)
    path = exported(night, tmp_path)
    assert "not over" in refusal("verify", path)
    copy = imported(path, own_server)
    assert copy.view() == night.view()
    copy.send("roll", round=1, table=2)
    copy.send("finish", round=1, drop_round=True)
    check = bunco("verify", exported(copy, tmp_path))
    assert (check.returncode, check.stdout.split(":")[0]) == (1, "1 roll cannot be checked")


def test_a_finished_night_verifies_and_a_changed_die_fails(finished, tmp_path):
    path = exported(finished, tmp_path)
    check = bunco("verify", path)
    assert check.returncode == 0
    assert finished.view()["virtual"]["seeds"][0]["commitment"] in check.stdout

    text = path.read_text("utf-8")
    path.write_text(
        re.sub(r'"dice":\[(\d)', lambda die: f'"dice":[{int(die[1]) % 6 + 1}', text, count=1), "utf-8"
    )
    check = bunco("verify", path)
    assert check.returncode == 1
    assert re.search(r"roll 1 at table \d in round 1 is .*, but the seed gives", check.stdout)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: text.replace("Ada Bot", "Ida Bot"), "changed since it was exported"),
        (lambda text: text.replace('"version":1', '"version":99'), "newer Bunco"),
        (lambda text: text.replace('"seated"', '"sat"'), "or is damaged: this one does not know “sat”"),
        (lambda text: text.replace('"seq":2,', '"seq":"2",'), "damaged: at log/1"),
        (lambda text: '{"players": []}', "not a Bunco night file"),
        (lambda text: "[" * 100_000, "not a night file"),
    ],
)
def test_a_bad_file_gets_a_clear_message_and_imports_nothing(finished, tmp_path, spoil, message):
    path = tmp_path / "night.json"
    path.write_text(spoil(finished.request("GET", "/file").text), "utf-8")
    assert message in refusal("import", path, "--db", f"sqlite:///{tmp_path}/empty.db")
    assert not (tmp_path / "empty.db").exists()


def test_an_oversized_or_missing_file_is_refused(tmp_path):
    assert "cannot be read" in refusal("verify", tmp_path / "night.json")
    with (tmp_path / "night.json").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    assert "200 MB at most" in refusal("verify", tmp_path / "night.json")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_is_still_whole(finished, encoding):
    data = finished.request("GET", "/file").content
    tidied = json.dumps(json.loads(data), indent=2, sort_keys=True).replace("\n", "\r\n").encode(encoding)
    assert read_night_file(tidied) == read_night_file(data)


def test_a_log_that_could_not_have_happened_is_refused_whatever_its_checksum():
    opened, listed, first_seating, *rest = seated().tally("Ann", 1).log
    file = write_night_file("BCDFGH", [Logged(1, "", "", 0, [opened, first_seating, listed, *rest])])
    with pytest.raises(Malformed, match="event 2, “seated”, is impossible"):
        check_whole(read_night_file(file))

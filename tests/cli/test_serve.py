import pytest

from tests.support.programs import refusal


def test_it_prints_its_address_and_a_qr_code(server):
    said = server.log.read_text("utf-8")
    assert server.url in said
    assert f"{server.db} (no nights yet)" in said
    assert "no phone can reach" in said
    assert said.count("█") > 50


def test_a_port_in_use_gets_a_plain_sentence(server, tmp_path):
    said = refusal(
        "serve", "--host", "127.0.0.1", "--port", server.port, "--db", f"sqlite:///{tmp_path}/b.db"
    )
    assert f"Port {server.port} is in use" in said


@pytest.mark.parametrize(
    ("db", "message"),
    [("sqlite:///{}/file/bunco.db", "cannot save scores in"), ("{}/b.db", "Did you mean sqlite:////")],
)
def test_a_database_that_cannot_be_written_gets_a_plain_sentence(tmp_path, db, message):
    (tmp_path / "file").touch()
    assert message in refusal("serve", "--host", "127.0.0.1", "--port", 0, "--db", db.format(tmp_path))


def test_a_misspelt_option_gets_a_plain_sentence():
    assert "--prot" in refusal("serve", "--prot", "80")

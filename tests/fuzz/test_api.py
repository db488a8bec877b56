"""Schemathesis makes requests from /openapi.json, sound and unsound, and checks the answers against it."""

import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode, checks

from tests.support.clubs import found_club
from tests.support.server import Server

CHECKS = [
    checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


def test_no_request_breaks_the_server_or_its_description(db_url, tmp_path, effort):
    with Server(tmp_path, db_url=db_url) as server:
        api = schemathesis.openapi.from_dict(server.http.get("/openapi.json").json())
        for operation in (found.ok() for found in api.get_all_operations()):
            statuses = try_out(operation, server, effort)
            assert min(statuses) < 300, f"{operation.label} never got as far as being accepted."


def try_out(operation, server, effort):
    night, club, statuses = server.open(["Ann", "Bea", "Cat"]).seated(), found_club(server), set()
    holder, is_an_action = club if "/clubs/" in operation.path else night, operation.path.endswith("/actions")
    cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in GenerationMode)

    @settings(max_examples=(150 if is_an_action else 8) * effort)
    @given(cases, st.integers(0, 9))
    def attempt(case, luck):
        if luck < 9 and case.path_parameters:  # chance alone would never find a night
            known = {"code": holder.code, "round": 1, "player": "p1", "table": 1}
            case.path_parameters.update({k: v for k, v in known.items() if k in case.path_parameters})
        if luck < 7 and is_an_action and isinstance(case.body, dict):
            case.body.update({key: 1 for key in ("round", "table") if key in case.body}, id=str(len(sent)))
        sent.append(case)
        answer = case.call(
            base_url=server.url, headers={"Authorization": f"Bearer {holder.key}"}, proxies={"http": ""}
        )
        case.validate_response(answer, checks=CHECKS)
        statuses.add(answer.status_code)

    sent = []
    attempt()
    return statuses

"""Fails if a request needs a kernel that the warm-up left out. It needs a process of its own."""

import sys

import pytest
from flask import has_request_context
from numba.core.dispatcher import Dispatcher

from gin_api.web.app import create_app
from tests.varied import varied_requests

TESTS = [
    "tests/game/test_analyze.py",
    "tests/game/records/test_history.py",
    "tests/game/scoring/test_sheet.py",
    "tests/game/scoring/test_declarations.py",
    "tests/game/scoring/test_showdown.py::test_the_knocker_chooses_blind_and_the_other_layouts_are_shown",
]


def main():
    client = create_app().test_client()
    late, first_use = set(), Dispatcher._compile_for_args

    def spy(kernel, *arguments):
        if has_request_context():
            late.add(kernel.__name__)
        return first_use(kernel, *arguments)

    Dispatcher._compile_for_args = spy
    for path, body in varied_requests(client, hands=12):
        assert (reply := client.post(path, json=body)).status_code == 200, reply.text
    sys.exit(pytest.main(["-q", *TESTS]) or ", ".join(late) or 0)


if __name__ == "__main__":
    main()

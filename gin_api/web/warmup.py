"""Compiling the kernels before the first request."""

import sys

from flask import Flask
from numba.core import event

from gin_api.web.examples import EXAMPLES
from gin_api.web.samples import Replies


class _Announcer(event.Listener):  # type: ignore[misc]
    said = False

    def on_start(self, _event: object) -> None:
        if not self.said:
            message = "gin-api: compiling the kernels. This first start takes up to a minute."
            print(message, file=sys.stderr, flush=True)
        self.said = True

    def on_end(self, _event: object) -> None:
        pass


def warm_up(app: Flask) -> Replies:
    """Answer the documented examples, which between them reach every kernel."""
    client = app.test_client()
    replies: Replies = {path: {} for path in EXAMPLES}
    with event.install_listener("numba:compile", _Announcer()):
        for path, examples in EXAMPLES.items():
            for name, example in examples.items():
                reply = client.post(path, json=example)
                if reply.status_code != 200:
                    raise RuntimeError(f"{path} failed its own example: {reply.text}")
                replies[path][name] = reply.json
    return replies

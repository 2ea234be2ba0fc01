"""Compiling the kernels before the first request."""

from flask import Flask

from gin_api.advisor.compiling import compile_ahead
from gin_api.web.examples import EXAMPLES
from gin_api.web.samples import Replies
from gin_api.web.settings import usable_cores


def warm_up(app: Flask) -> Replies:
    """Answer the documented examples, which between them reach every kernel."""
    compile_ahead(usable_cores())
    client = app.test_client()
    replies: Replies = {path: {} for path in EXAMPLES}
    for path, examples in EXAMPLES.items():
        for name, example in examples.items():
            reply = client.post(path, json=example)
            if reply.status_code != 200:
                raise RuntimeError(f"{path} failed its own example: {reply.text}")
            replies[path][name] = reply.json
    return replies

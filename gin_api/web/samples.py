"""Real replies for the served spec. Without them, Swagger UI makes replies up.

The committed `openapi.yaml` has none: estimates change with the weights and the processor.
"""

import json
from typing import Any, TypeAlias

from flask import Flask

from gin_api.web import problems

Replies: TypeAlias = dict[str, dict[str, Any]]  # By path, then by the example's name.

_PLAIN_PROBLEMS = {408: problems.TOO_SLOW, 413: problems.TOO_LARGE, 503: problems.OVERLOADED}
_BAD_BODIES = {400: "{'hand': 'AC'}", 422: '{"hand": ["TH", "10♥"], "rules": {"gin_bonnus": 25}}'}


def add_replies(document: dict[str, Any], app: Flask, replies: Replies) -> None:
    """Put `replies` into the spec, with the app's own for the other routes and for problems."""
    client = app.test_client()
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            media = operation["responses"]["200"]["content"].get("application/json")
            if method == "post":
                media["examples"] = {name: {"value": body} for name, body in replies[path].items()}
            elif media:
                media["example"] = client.get(path).json
    refusals = {s: problems.plain(s, detail)[2] for s, detail in _PLAIN_PROBLEMS.items()}
    refusals |= {s: client.post("/v1/analyze", data=body).data for s, body in _BAD_BODIES.items()}
    for status, body in refusals.items():
        response = document["components"]["responses"][f"Problem{status}"]
        response["content"][problems.MEDIA_TYPE]["example"] = json.loads(body)

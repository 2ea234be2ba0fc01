"""Answering the spec's examples. That loads every kernel, and gives Swagger UI real replies."""

from typing import Any

from flask import Flask

from gin_api.photo.runtime import PhotosUnavailableError
from gin_api.requests.body import BODY_BYTES
from gin_api.web import limits, problems
from gin_api.web.examples import EXAMPLES

_TOO_LARGE = problems.TOO_LARGE.format(BODY_BYTES)
_TOO_SLOW = problems.TOO_SLOW.format(limits.BODY_SECONDS)
_PLAIN_PROBLEMS = {408: _TOO_SLOW, 413: _TOO_LARGE, 503: problems.OVERLOADED}
_BAD_BODIES = {400: "{'hand': 'AC'}", 422: '{"hand": ["TH", "10♥"], "rules": {"gin_bonnus": 25}}'}


def add_replies(document: dict[str, Any], app: Flask) -> None:
    """The committed `openapi.yaml` has none: estimates change with the weights and processor."""
    client = app.test_client()
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            media = operation["responses"]["200"]["content"].get("application/json")
            for name, example in EXAMPLES.get(path, {}).items():
                if (reply := client.post(path, json=example)).status_code != 200:
                    raise RuntimeError(f"{path} failed its own example: {reply.text}")
                media.setdefault("examples", {})[name] = {"value": reply.json}
            if media and method == "get":
                media["example"] = client.get(path).json
    refusals = {s: problems.problem(s, x).json for s, x in _PLAIN_PROBLEMS.items()}
    refusals |= {s: client.post("/v1/analyze", data=x).json for s, x in _BAD_BODIES.items()}
    refusals[501] = problems.no_photos(PhotosUnavailableError("No module named 'onnxruntime'")).json
    for status, body in refusals.items():
        response = document["components"]["responses"][f"Problem{status}"]
        response["content"][problems.MEDIA_TYPE]["example"] = body

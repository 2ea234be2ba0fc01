"""The OpenAPI document. `python -m gin_api.web.spec` prints it."""

import json
import sys
from typing import Any

import yaml
from flask import Flask
from flask_smorest import Api

from gin_api import __version__
from gin_api.photo.limits import BYTES as PHOTO_BYTES
from gin_api.requests import declarations, forms, moves, records, rules, sheets
from gin_api.requests.body import BODY_BYTES
from gin_api.web import limits, problems, routes, routing  # noqa: F401 (`routes` registers them)
from gin_api.web.spec_types import NAMED_TYPES, REPLY_TYPES, spec_type, with_names

_DESCRIPTION = (
    "A stateless JSON service for Gin Rummy: melds, deadwood, knocks, scores and advice. "
    "Cards come back as a rank from `A23456789TJQK` and a suit from `CDHS`, such as `TH`. They may "
    "be sent as `TH`, `10h`, `T♥`, `♥10`, `ten of hearts` or `🂺`, in a list or in one string. "
    "Text may be pasted with its brackets, quotes and dashes, but `3S-7S`, which could be a range, "
    "is refused. A card may also be a `CardObject`, or an integer if the request has `numbering`. "
    "On one kind of processor, a request always gets the same reply, unless it starts a game "
    "without a `seed`. "
    "Every error is an RFC 9457 problem, whose `errors` point at the faults."
)

_PROBLEMS = {
    400: "The body is not JSON, is cut short or compressed, or is nested too deeply.",
    408: f"The body took more than {limits.BODY_SECONDS} seconds to arrive, "
    f"or a photo more than {limits.PHOTO_SECONDS}.",
    413: f"The body is over {BODY_BYTES:,} bytes, or a photo over {PHOTO_BYTES:,}.",
    422: "What was sent is wrong, or past a limit. Up to 50 faults are listed.",
    501: "This server cannot read photos, because it lacks onnxruntime.",
    503: "The server is overloaded. Send the request again after `Retry-After` seconds.",
}

_OF_A_QUERY = 422, 503

_REQUEST_ID = {
    "name": "X-Request-ID",
    "in": "header",
    "description": "A name for this request, which the reply and the log repeat.",
    "schema": {"type": "string"},
}
_HEADERS = {
    "X-Request-ID": {
        "description": "The request's own, if it was fit to log, or else a new one.",
        "schema": {"type": "string"},
    },
    "Retry-After": {"description": "The seconds to wait.", "schema": {"type": "integer"}},
}


def _headers(status: int) -> dict[str, Any]:
    names = ["X-Request-ID", *(["Retry-After"] if status == 503 else [])]
    return {name: {"$ref": f"#/components/headers/{name}"} for name in names}


def register_api(app: Flask) -> Api:
    app.config.update(API_TITLE="gin-api", API_VERSION=__version__, OPENAPI_VERSION="3.1.0")
    api = Api(app, spec_kwargs={"info": {"description": _DESCRIPTION}, "servers": [{"url": "."}]})
    # These are reached only through a `oneOf`, where apispec does not look.
    for schema in (
        rules.HouseRules,
        forms.CardObject,
        declarations.DeclaredMeld,
        declarations.DeclaredLayoff,
        moves.GameMove,
        moves.PlayersMove,
        records.HandsBySeat,
        records.DeclaredHand,
        *sheets.ENTRY_SCHEMAS,
    ):
        api.spec.components.schema(schema.__name__, schema=schema)
    api.register_blueprint(routing.gin)
    api.register_blueprint(routing.operations)
    return api


def _plain(document: dict[str, Any]) -> dict[str, Any]:
    """A copy in plain types, with no part shared, and so with no YAML anchors."""
    copy: dict[str, Any] = json.loads(json.dumps(document))
    return copy


def spec_document(api: Api) -> dict[str, Any]:
    document = _plain(api.spec.to_dict())
    components = document["components"]
    # Problem replies take the place of flask-smorest's own errors.
    components["schemas"].pop("Error", None)
    components["schemas"].pop("PaginationMetadata", None)
    content = {problems.MEDIA_TYPE: {"schema": forms.reference(spec_type(problems.Problem))}}
    schemas = with_names(components["schemas"] | REPLY_TYPES) | NAMED_TYPES
    # Swagger UI names a `oneOf`'s kinds by their titles.
    components["schemas"] = {name: {"title": name} | schema for name, schema in schemas.items()}
    components["headers"] = _HEADERS
    components["parameters"] = {"RequestId": _REQUEST_ID}
    components["responses"] = {
        f"Problem{status}": {"description": text, "headers": _headers(status), "content": content}
        for status, text in _PROBLEMS.items()
    }
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            query = operation.get("parameters", [])
            request_id = {"$ref": "#/components/parameters/RequestId"}
            operation["parameters"] = [*query, request_id]
            success = operation["responses"]["200"] | {"headers": _headers(200)}
            operation["responses"] = {"200": success} | {
                str(status): {"$ref": f"#/components/responses/Problem{status}"}
                for status in (_PROBLEMS if method == "post" else _OF_A_QUERY if query else ())
                if status != 501 or path == "/v1/photo"
            }
    order = ("openapi", "info", "servers", "tags", "paths", "components")
    return _plain({key: document[key] for key in order})


def as_yaml(document: dict[str, Any], dumper: Any = yaml.SafeDumper) -> str:
    text: str = yaml.dump(document, Dumper=dumper, sort_keys=False, allow_unicode=True, width=100)
    return text


if __name__ == "__main__":
    sys.stdout.buffer.write(as_yaml(spec_document(register_api(Flask("gin_api")))).encode())

"""The OpenAPI document. `python -m gin_api.web.spec` prints it."""

import json
import sys
from typing import Any

import yaml
from flask import Flask
from flask_smorest import Api

from gin_api import __version__
from gin_api.web import limits, problems, routes, routing  # noqa: F401 (`routes` registers them)
from gin_api.web.schemas import declarations, game_requests, replies, rules

_DESCRIPTION = (
    "A stateless JSON service for Gin Rummy: melds, deadwood, knocks, scores and advice. "
    "Cards come back as a rank from `A23456789TJQK` and a suit from `CDHS`, such as `TH`. They may "
    "be sent as `TH`, `10h`, `T♥`, `♥10`, `ten of hearts` or `🂺`, in a list or in one string. "
    "Text may be pasted with its brackets, quotes and dashes, but `3S-7S`, which could be a range, "
    "is refused. A card may also be a `CardObject`, or an integer if the request has `numbering`. "
    "The same request always gets the same reply. Every error is an RFC 9457 problem, whose "
    "`errors` point at the faults."
)

_PROBLEMS = {
    400: f"The body is not JSON, or is nested over {limits.BODY_DEPTH} deep.",
    408: f"The body took more than {limits.BODY_SECONDS} seconds to arrive.",
    413: f"The body is over {limits.BODY_BYTES:,} bytes.",
    422: "The body is JSON, but wrong or past a limit. Up to 50 faults are listed.",
    503: "The server is overloaded. Send the request again after `Retry-After` seconds.",
}


def register_api(app: Flask) -> Api:
    app.config.update(API_TITLE="gin-api", API_VERSION=__version__, OPENAPI_VERSION="3.1.0")
    api = Api(app, spec_kwargs={"info": {"description": _DESCRIPTION}, "servers": [{"url": "."}]})
    # These are reached only through a `oneOf`, where apispec does not look.
    for schema in (
        rules.HouseRules,
        *declarations.SCHEMAS,
        *game_requests.ENTRY_SCHEMAS,
        replies.Problem,
    ):
        api.spec.components.schema(schema.__name__, schema=schema)
    api.register_blueprint(routing.gin)
    api.register_blueprint(routing.operations)
    return api


def spec_document(api: Api) -> dict[str, Any]:
    document = json.loads(json.dumps(api.spec.to_dict()))  # Plain types, and so no YAML anchors.
    components = document["components"]
    # Problem replies take the place of flask-smorest's own errors.
    components["schemas"].pop("Error", None)
    components["schemas"].pop("PaginationMetadata", None)
    for name, schema in components["schemas"].items():  # Swagger UI names a `oneOf`'s kinds by it.
        components["schemas"][name] = {"title": name} | schema
    content = {problems.MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    components["responses"] = {
        f"Problem{status}": {"description": text, "content": json.loads(json.dumps(content))}
        for status, text in _PROBLEMS.items()
    }
    retry = {"description": "The seconds to wait.", "schema": {"type": "integer"}}
    components["responses"]["Problem503"]["headers"] = {"Retry-After": retry}
    for path in document["paths"].values():
        for method, operation in path.items():
            operation["responses"] = {"200": operation["responses"]["200"]} | {
                str(status): {"$ref": f"#/components/responses/Problem{status}"}
                for status in (_PROBLEMS if method == "post" else ())
            }
    order = ("openapi", "info", "servers", "tags", "paths", "components")
    return {key: document[key] for key in order}


def as_yaml(document: dict[str, Any], dumper: Any = yaml.SafeDumper) -> str:
    text: str = yaml.dump(document, Dumper=dumper, sort_keys=False, allow_unicode=True, width=100)
    return text


if __name__ == "__main__":
    sys.stdout.buffer.write(as_yaml(spec_document(register_api(Flask("gin_api")))).encode())

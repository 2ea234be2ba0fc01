import jsonschema
import pytest
import yaml
from openapi_spec_validator import OpenAPIV31SpecValidator

from gin_api.web.examples import EXAMPLES
from tests.installed import without_replies
from tests.live import ROOT

SPEC = yaml.safe_load((ROOT / "openapi.yaml").read_text("utf-8"))


def test_the_committed_spec_is_current(client):
    assert without_replies(client.get("/openapi.yaml").text) == SPEC, "run `make spec`"


def test_the_served_spec_shows_real_replies(client):
    served = yaml.safe_load(client.get("/openapi.yaml").text)
    assert list(OpenAPIV31SpecValidator(served).iter_errors()) == []
    for path, examples in EXAMPLES.items():
        media = served["paths"][path]["post"]["responses"]["200"]["content"]["application/json"]
        real = {
            name: {"value": client.post(path, json=body).json} for name, body in examples.items()
        }
        assert media["examples"] == real
    for name, reply in served["components"]["responses"].items():
        assert name == f"Problem{reply['content']['application/problem+json']['example']['status']}"


def test_the_spec_is_valid():
    assert list(OpenAPIV31SpecValidator(SPEC).iter_errors()) == []


def test_every_schema_is_named_and_every_field_described():
    for name, schema in SPEC["components"]["schemas"].items():
        assert schema["title"]
        for field, spec in schema.get("properties", {}).items():
            assert spec.get("description"), f"{name}.{field}"
            assert spec.keys() & {"type", "$ref", "anyOf", "oneOf", "allOf"}, f"{name}.{field}"


def check(value, content):
    """Validate with every object closed, so that an undocumented field fails."""
    schemas = SPEC["components"]["schemas"]
    closed = {
        name: schema | {"additionalProperties": False} if "properties" in schema else schema
        for name, schema in schemas.items()
    }
    [media] = content.values()
    jsonschema.validate(value, media["schema"] | {"components": {"schemas": closed}})


@pytest.mark.parametrize("path", EXAMPLES)
def test_the_examples_and_their_replies_match_the_spec(client, path):
    operation = SPEC["paths"][path]["post"]
    for example in EXAMPLES[path].values():
        check(example, operation["requestBody"]["content"])
        check(client.post(path, json=example).json, operation["responses"]["200"]["content"])
    problem = SPEC["components"]["responses"]["Problem422"]["content"]
    check(client.post(path, json={}).json, problem)


@pytest.mark.parametrize("path", ["/v1/rules", "/health"])
def test_the_other_replies_match_the_spec(client, path):
    check(client.get(path).json, SPEC["paths"][path]["get"]["responses"]["200"]["content"])

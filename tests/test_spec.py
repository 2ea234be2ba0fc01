import jsonschema
import pytest
import yaml
from openapi_spec_validator import OpenAPIV31SpecValidator

from benchmarks.live import ROOT
from gin_api.web.examples import EXAMPLES

TEXT = (ROOT / "openapi.yaml").read_text("utf-8")
SPEC = yaml.safe_load(TEXT)


def test_the_committed_spec_is_current(client):
    assert client.get("/openapi.yaml").text == TEXT, "run `make spec`"


def test_the_spec_is_valid():
    assert list(OpenAPIV31SpecValidator(SPEC).iter_errors()) == []


def test_every_field_is_described():
    for name, schema in SPEC["components"]["schemas"].items():
        for field, spec in schema["properties"].items():
            assert spec.get("description"), f"{name}.{field}"
            assert spec.keys() & {"type", "$ref", "anyOf", "oneOf", "allOf"}, f"{name}.{field}"


def check(value, content):
    """Validate with every object closed, so that an undocumented field fails."""
    schemas = SPEC["components"]["schemas"]
    closed = {name: schema | {"additionalProperties": False} for name, schema in schemas.items()}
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

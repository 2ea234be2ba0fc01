import re

import pytest

from benchmarks.live import ROOT

WEB = {"flask", "marshmallow", "gevent", "gin_api.web"}


@pytest.mark.parametrize(
    ("layer", "barred"), [("game", WEB | {"gin_api.advisor"}), ("advisor", WEB), ("web", set())]
)
def test_imports_go_one_way(layer, barred):
    source = "".join(file.read_text("utf-8") for file in (ROOT / "gin_api" / layer).rglob("*.py"))
    imported = re.findall(r"^\s*(?:from|import) (gin_api\.\w+|\w+)", source, re.MULTILINE)
    assert "gin_api.game" in imported
    assert not {*barred, "benchmarks", "tests"} & set(imported)

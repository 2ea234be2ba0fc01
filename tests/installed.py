"""Install the project in a clean environment, and check that it serves everything.

usage: python -m tests.installed WHEEL-OR-URL [PYTHON]
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import yaml

from gin_api.web.examples import EXAMPLES
from tests.live import ROOT, fetch, serve


def without_replies(served):
    """The served spec as it is committed, where the replies have no examples."""
    spec = yaml.safe_load(served)
    replies = [op["responses"]["200"] for path in spec["paths"].values() for op in path.values()]
    for reply in [*replies, *spec["components"]["responses"].values()]:
        for kind, media in reply["content"].items():
            reply["content"][kind] = {k: v for k, v in media.items() if k == "schema"}
    return spec


def check_every_route(url):
    static = ROOT / "gin_api/page"
    pages = ["/", "/health", "/metrics", "/v1/rules", "/docs", "/docs/start.js"]
    pages += ["/docs/swagger-ui-bundle.js"]
    pages += [f"/static/{file.relative_to(static)}" for file in static.rglob("*.*")]
    for page in pages:
        assert fetch(url + page)[0] == 200, page
    committed = yaml.safe_load((ROOT / "openapi.yaml").read_bytes())
    assert without_replies(fetch(f"{url}/openapi.yaml")[2]) == committed
    for path, examples in EXAMPLES.items():
        for example in examples.values():
            assert fetch(url + path, example)[0] == 200, path
    assert b'"KS"' in fetch(f"{url}/v1/photo", (ROOT / "docs/showdown.jpg").read_bytes())[2]


def main(source, python=sys.executable):
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([python, "-m", "venv", folder], check=True)
        pinned = ["-c", ROOT / "requirements.txt", "-c", ROOT / "requirements-photo.txt"]
        install = [f"{folder}/bin/pip", "install", "--quiet", "--no-compile"]
        subprocess.run([*install, *pinned, source], check=True)
        with serve(command=[f"{folder}/bin/gin-api"], cwd=Path(folder)) as server:
            check_every_route(server.url)
            said = server.log.read_text()
            assert (said.count("compiling"), said.count("compiled")) == (1, 4), said
    print(f"{source} serves every route")


if __name__ == "__main__":
    main(*sys.argv[1:])

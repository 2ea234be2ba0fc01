"""Write down what a release's docs show, for `test_released.py` to hold later releases to.

With that release serving at URL: python -m tests.released.record URL ITS_CHECKOUT
"""

import json
import re
import runpy
import sys
from pathlib import Path

from tests.live import ROOT, fetch

RECORDING = Path(__file__).with_name("recording.json")
_CURL = r"```sh\ncurl -s '?localhost:8000([^\s']+)'? (?:-d '([^']*)'|--data-binary @(\S+))\s*```"
_EXCHANGE = re.compile(_CURL + r"\s*```json\n(.*?)```", re.DOTALL)
_UNSHOWN = [  # The docs tell of these, but show no call. Their whole reply is kept.
    ("/v1/analyze/batch", '{"hands": ["AC 2C 3C KD", ["7C", "7C"]]}'),
    ("/v1/rules", None),
]


def fields_in(reply, path=""):
    """The path of every field, but for the facts of reasons."""
    if isinstance(reply, list):
        return {field for item in reply for field in fields_in(item, path)}
    if not isinstance(reply, dict) or path.endswith((".why", ".notes")):
        return {path}
    return {path}.union(*(fields_in(value, f"{path}.{key}") for key, value in reply.items()))


def send(url, path, body, file):
    return json.loads(
        fetch(url + path, (ROOT / file).read_bytes() if file else body and body.encode())[2]
    )


def main(url, checkout):
    pages = [Path(checkout, "README.md"), *sorted(Path(checkout, "docs").glob("*.md"))]
    text = "".join(page.read_text("utf-8") for page in pages)
    calls = [(path, body, file, json.loads(x)) for path, body, file, x in _EXCHANGE.findall(text)]
    calls += [(path, body, "", send(url, path, body, "")) for path, body in _UNSHOWN]
    calls += [("/health", None, "", {"status": "ok"})]
    fields = {}
    for path, body, file, _ in calls:
        fields.setdefault(path.partition("?")[0], set()).update(
            fields_in(send(url, path, body, file))
        )
    recording = {
        "calls": [
            [path, body and json.dumps(json.loads(body)), *rest] for path, body, *rest in calls
        ],
        "fields": [[path, " ".join(sorted(found))] for path, found in fields.items()],
        "metrics": re.findall(r"# TYPE (gin_api\w+)", fetch(f"{url}/metrics")[2].decode()),
        "python": re.findall(r"```pycon\n(.*?)```", text, re.DOTALL),
        "names": runpy.run_path(f"{checkout}/gin_api/__init__.py")["__all__"],
    }
    rows = {key: [json.dumps(x, ensure_ascii=False) for x in xs] for key, xs in recording.items()}
    lists = ",\n".join(f'"{key}": [\n' + ",\n".join(lines) + "]" for key, lines in rows.items())
    RECORDING.write_text(f"{{{lists}}}\n", "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])

"""The README and the docs, run as they are written."""

import doctest
import json
import re
import shutil
import subprocess

import pytest

from gin_api import PRESETS
from gin_api.web.examples import EXAMPLES
from tests.live import GIN_API, ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
# A curl command, then a block that shows part of its reply.
EXCHANGE = re.compile(r"```sh\n(curl [^`]*?)```\s*```json\n(.*?)```", re.DOTALL)
EXCHANGES = [pair for page in PAGES for pair in EXCHANGE.findall(page.read_text("utf-8"))]


def cut_to(shown, reply):
    """The parts of `reply` that `shown` speaks of."""
    if isinstance(shown, dict):
        return {key: cut_to(part, reply[key]) for key, part in shown.items()}
    if isinstance(shown, list):
        return [cut_to(*pair) for pair in zip(shown, reply, strict=True)]
    return reply


def test_every_curl_command_shows_its_reply():
    assert len(EXCHANGES) == sum(page.read_text("utf-8").count("\ncurl ") for page in PAGES) > 0


@pytest.mark.skipif(not shutil.which("curl"), reason="the docs' requests need curl")
@pytest.mark.parametrize(("command", "shown"), EXCHANGES, ids=range(len(EXCHANGES)))
def test_a_documented_request_gets_its_documented_reply(live, command, shown):
    command = command.replace("localhost:8000", f"127.0.0.1:{live.port}")
    command = command.replace("curl ", "curl --noproxy '*' ", 1)
    reply = subprocess.run(command, shell=True, cwd=ROOT, capture_output=True, check=True).stdout
    assert cut_to(json.loads(shown), json.loads(reply)) == json.loads(shown)


@pytest.mark.parametrize("page", [page for page in PAGES if "```pycon" in page.read_text("utf-8")])
def test_a_library_example_runs(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    result = doctest.testfile(str(page), module_relative=False)
    assert result.attempted > 0
    assert result.failed == 0


def test_the_readmes_python_plays_a_hand(capsys):
    [code] = re.findall(r"```python\n(.*?)```", PAGES[0].read_text("utf-8"), re.DOTALL)
    exec(code, {})
    assert "deadwood)" in capsys.readouterr().out


def test_the_documented_commands_run(tmp_path):
    (tmp_path / "hand.json").write_text(json.dumps(next(iter(EXAMPLES["/v1/review"].values()))))
    shutil.copy(ROOT / "docs/showdown.jpg", tmp_path)
    [script] = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/commands.md").read_text("utf-8"), re.S)
    script = script.replace("gin-api", GIN_API)
    done = subprocess.run(["sh", "-ec", script], cwd=tmp_path, input=b"", capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


def test_the_table_of_presets_is_true():
    text = (ROOT / "docs/rules.md").read_text("utf-8")
    table = re.findall(
        r"^\| `(\w+)` \|(.*)\|$", text.split("## Presets")[1].split("\n## ")[0], re.M
    )
    for place, rules in enumerate(PRESETS.values()):
        rows = {name: [cell.strip() for cell in cells.split("|")] for name, cells in table}
        documented = {name: cells[place] or cells[0] for name, cells in rows.items()}
        assert documented == {k: json.dumps(v).strip('"') for k, v in rules.to_dict().items()}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^)#:]+)[)#]", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def anchors(page):
    """The anchors of a page's headings, as GitHub makes them."""
    prose = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)
    headings = re.findall(r"^#+ (.*)$", prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_to_headings_find_them(page):
    links = re.findall(r"\]\(([^)#:]*)#([^)]+)\)", page.read_text("utf-8"))
    targets = [(page.parent / (name or page.name), anchor) for name, anchor in links]
    assert [(path.name, anchor) for path, anchor in targets if anchor not in anchors(path)] == []


def test_the_documented_bot_plays_its_match(capsys):
    [code] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/library.md").read_text("utf-8"), re.S)
    exec(code, {"__name__": "__main__"})
    assert capsys.readouterr().out.endswith("over 20 hands.\n")

"""The table page: in Chromium for a test that is marked `browser`, and otherwise in Node.js.

IN_A_BROWSER=1 runs them all in Chromium.
"""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.page.headless import Headless
from tests.page.table import HOST, ZONE, Table

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser"]  # The lightest first.

# A test taps faster than a hand can, and a busy machine stretches any gap. So the page is told that
# each tap comes `window.pace` milliseconds after the one before.
PACE = """{
    let now = 0;
    addEventListener("pointerdown", (event) => {
        Object.defineProperty(event, "timeStamp", { value: (now += window.pace ?? 1000) });
    }, true);
}"""

expect.set_options(timeout=20_000)


def unavailable(reason):
    """Skip on a developer's machine, but never let CI pass without the page being tested."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


@pytest.fixture(scope="package")
def browser():
    names = [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else BROWSERS
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        unavailable("the table page is not tested: put chromium on PATH, or its path in CHROMIUM")
    flags = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=flags)


@pytest.fixture(scope="package")
def axe():
    if not AXE.exists():
        unavailable("accessibility is not tested: `npm ci` installs axe-core")
    return AXE.read_text(encoding="utf-8")


@pytest.fixture(scope="package")
def phone(browser):
    """One window for all the tests, because opening one costs more than most of them do."""
    with browser.new_context(reduced_motion="reduce", timezone_id=ZONE) as context:
        context.set_default_timeout(60_000)
        context.add_init_script(PACE)
        table = Table(context.new_page())

        def note_violation(message):
            if "Content Security Policy" in message.text:
                table.faults.append(message.text)

        context.on("weberror", lambda fault: table.faults.append(fault.error))
        context.on("console", note_violation)
        yield table


@pytest.fixture
def table(request, client):
    """The page, with nothing stored. A script error or a blocked resource fails the test."""
    if not (request.node.get_closest_marker("browser") or os.environ.get("IN_A_BROWSER")):
        if not shutil.which("node"):
            unavailable("the table page is not tested: put node on PATH")
        yield (headless := Headless(client))
        headless.page.close()
        return
    phone = request.getfixturevalue("phone")
    phone.start_afresh(request.getfixturevalue("server"))
    yield phone
    phone.page.unroute_all(behavior="ignoreErrors")
    for other in phone.page.context.pages[1:]:
        other.close()
    assert phone.faults == []

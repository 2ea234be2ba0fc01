"""A real Chromium on the table page of a real server."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.table import HOST, PHONE, Table

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"

expect.set_options(timeout=20_000)


def unavailable(reason):
    """Skip on a developer's machine, but never let CI pass without the page being tested."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


@pytest.fixture(scope="package")
def browser():
    names = (
        [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else ["chromium", "chromium-browser"]
    )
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


@pytest.fixture
def table(browser, server):
    """The page on a new phone. A script error or a blocked resource fails the test."""
    faults = []

    def note_violation(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    with browser.new_context(viewport=PHONE, reduced_motion="reduce") as context:
        context.on("weberror", lambda fault: faults.append(fault.error))
        context.on("console", note_violation)
        table = Table(context.new_page())
        table.visit(server)
        yield table
    assert faults == []

"""What holds on every screen."""

import pytest

from tests.browser.table import LAPTOP, PHONE
from tests.browser.tour import every_screen

AXE_FAULTS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}"""


@pytest.mark.parametrize(
    ("size", "scheme"), [(PHONE, "light"), (LAPTOP, "dark")], ids=["phone", "laptop"]
)
def test_axe_finds_no_fault(axe, table, size, scheme):
    table.page.set_viewport_size(size)
    table.page.emulate_media(color_scheme=scheme)
    table.page.evaluate(axe)
    faults = {screen: table.page.evaluate(AXE_FAULTS) for screen in every_screen(table)}
    assert {screen: found for screen, found in faults.items() if found} == {}


def test_no_screen_scrolls_sideways_on_a_phone(table):
    for screen in every_screen(table):
        width = table.page.evaluate("document.documentElement.scrollWidth")
        assert width == PHONE["width"], screen


def test_the_first_load_is_small_and_stays_on_this_server(table):
    table.sees("House rules")
    table.go("Check")
    table.page.wait_for_load_state("networkidle")
    loaded = table.page.evaluate("""
        ["navigation", "resource"]
            .flatMap((type) => performance.getEntriesByType(type))
            .map((entry) => [entry.name, entry.decodedBodySize])
    """)
    origin = table.page.evaluate("location.origin")
    assert all(url.startswith(f"{origin}/") for url, _ in loaded)
    assert 50_000 < sum(dict(loaded).values()) < 150_000


def test_the_page_works_behind_a_path_prefix(table, server):
    origin = table.page.evaluate("location.origin")

    def proxy(route):
        path = route.request.url.removeprefix(origin)
        if not path.startswith("/gin/"):
            return route.abort()
        return route.fulfill(response=route.fetch(url=server + path.removeprefix("/gin")))

    table.page.route("**/*", proxy)
    table.page.goto(f"{origin}/gin/")
    table.start()
    table.page.unroute_all(behavior="ignoreErrors")

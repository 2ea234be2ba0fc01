"""What holds on every screen."""

import gzip

import pytest

from tests.page.table import LAPTOP, LONG_NAMES, PHONE, won
from tests.page.tour import every_screen

pytestmark = pytest.mark.browser

AXE_FAULTS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}"""

# The texts with a name in them that spill out of an element, or off the screen.
CUT_SHORT = """() => [...document.querySelectorAll("main *:not(option, input)")]
    .filter((element) => /Jose[fp]/.test(element.textContent) && element.checkVisibility())
    .filter((element) => !element.matches(".pad .name, .pad .name span"))
    .filter((element) => {
        const clips = getComputedStyle(element).overflowX !== "visible";
        const spills = clips && element.scrollWidth > element.clientWidth + 1;
        return spills || element.getBoundingClientRect().right > innerWidth + 1;
    })
    .map((element) => element.textContent)"""

SHOWN_NAMES = """names => names.map((name) => {
    const isWhole = name.scrollWidth <= name.clientWidth && name.offsetHeight < 30;
    return isWhole ? name.dataset.short : null;
})"""


@pytest.mark.parametrize(
    ("size", "scheme"), [(PHONE, "light"), (LAPTOP, "dark")], ids=["phone", "laptop"]
)
def test_axe_finds_no_fault(axe, table, size, scheme):
    table.page.set_viewport_size(size)
    table.page.emulate_media(color_scheme=scheme)
    table.page.evaluate(axe)
    faults = {screen: table.page.evaluate(AXE_FAULTS) for screen in every_screen(table)}
    assert {screen: found for screen, found in faults.items() if found} == {}


def test_no_screen_scrolls_sideways_or_cuts_a_name_short_with_large_text(table):
    table.page.evaluate("document.documentElement.style.fontSize = '150%'")
    for screen in every_screen(table, LONG_NAMES):
        width = table.page.evaluate("document.documentElement.scrollWidth")
        assert (width, table.page.evaluate(CUT_SHORT)) == (PHONE["width"], []), screen


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (LONG_NAMES, ["Josephine", "Joseph", "Josepha", "Josef"]),
        (["Bartholomew", "Max", "Jo", "Al Wolfeschlegel"], ["Bartholo…", "Max", "Jo", "Al Wolfe…"]),
    ],
)
def test_long_names_are_whole_in_the_set_up_and_shortened_on_the_pad(table, names, shown):
    table.choose("Players", "4")
    for seat, name in enumerate(names, 1):
        table.field(f"Player {seat}").fill(name)
    clipped = "fields => fields.filter((field) => field.scrollWidth > field.clientWidth).length"
    assert table.page.locator(".field input").evaluate_all(clipped) == 0
    table.press("Start game")
    table.has_line("Points", 0, 0, 0, 0)
    assert table.page.locator(".pad .name").evaluate_all(SHOWN_NAMES) == shown


def test_a_team_is_headed_by_both_its_names(table):
    tables = [won(LONG_NAMES[0], 30), won(LONG_NAMES[1], 12)]
    table.given({"tables": tables}, players=LONG_NAMES, teams=[LONG_NAMES[:2], LONG_NAMES[2:]])
    table.sees("Grandma Josephine & Grandpa Joseph")
    assert table.page.evaluate(CUT_SHORT) == []


def test_the_page_can_be_installed_and_asks_for_its_games_to_be_kept(table):
    table.page.evaluate("navigator.storage = { persist: async () => (window.asked = true) }, null")
    table.start()
    assert table.page.evaluate("window.asked")
    session = table.page.context.new_cdp_session(table.page)
    found = session.send("Page.getAppManifest")
    assert found["errors"] == []
    assert table.page.locator("[rel=manifest]").get_attribute("crossorigin") == "use-credentials"
    assert found["manifest"]["startUrl"] == table.page.url.partition("#")[0]
    assert table.page.evaluate(
        "urls => Promise.all(urls.map(async (url) => (await fetch(url)).status))",
        [icon["url"] for icon in found["manifest"]["icons"]],
    ) == [200, 200]


def test_a_screen_that_could_not_be_fetched_is_tried_again_only_of_a_server_that_answers(table):
    table.given()
    table.page.route("**/screens/coach.js", lambda route: route.abort())
    table.page.reload()
    table.go("Coach")
    table.is_warned("The server did not answer.")
    with table.server_away(), table.page.expect_event("requestfailed"):
        table.press("Try again")
    table.page.unroute("**/screens/coach.js")
    table.press("Try again")
    table.sees("10 cards to go")


def test_the_page_is_compressed_and_not_sent_twice(client):
    plain = client.get("/static/app.js")
    packed = client.get("/static/app.js", headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(packed.data) == plain.data
    again = {"Accept-Encoding": "gzip", "If-None-Match": packed.headers["ETag"]}
    assert client.get("/static/app.js", headers=again).status_code == 304


def test_the_first_load_is_small_and_stays_on_this_server(table):
    table.page.context.new_cdp_session(table.page).send("Network.clearBrowserCache")
    table.page.route("**/later.js", lambda route: route.abort())
    table.page.reload()
    table.sees("House rules")
    loaded = table.page.evaluate("""
        ["navigation", "resource"]
            .flatMap((type) => performance.getEntriesByType(type))
            .map((entry) => [entry.name, entry.decodedBodySize])
    """)
    origin = table.page.evaluate("location.origin")
    assert all(url.startswith(f"{origin}/") for url, _ in loaded)
    assert 50_000 < sum(dict(loaded).values()) < 200_000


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


def test_a_link_too_long_for_a_qr_code_is_refused(client):
    assert client.post("/qr", data="x" * 2953).text.startswith("data:image/png;base64,")
    assert client.post("/qr", data="x" * 2954).status_code == 413

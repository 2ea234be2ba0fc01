import pytest

from gin_api.web.examples import EXAMPLES
from tests.page.table import PHONE, expect


@pytest.mark.browser
def test_each_example_works_when_pressed_on_a_phone_with_no_outside_request(browser, server):
    with browser.new_context(viewport=PHONE) as context:
        page, asked = context.new_page(), []
        page.on("request", lambda request: asked.append(request.url))
        page.goto(f"{server}/docs")
        for path in EXAMPLES:
            operation = page.locator(".opblock", has=page.locator(f'[data-path="{path}"]'))
            operation.locator(".opblock-summary-control").click()
            expect(operation.locator("textarea")).not_to_be_empty()
            shown = operation.locator('.response[data-code="200"]').inner_text()
            assert next(iter(EXAMPLES[path])) in shown
            assert "10000" not in shown  # The made-up value of a rule with that maximum.
            with page.expect_response(server + path) as reply:
                operation.get_by_role("button", name="Execute").click()
            assert reply.value.status == 200
            expect(operation.locator(".live-responses-table")).to_be_visible()
            assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"], path
            operation.locator(".opblock-summary-control").click()  # Open ones slow the page.
        page.locator('.opblock-summary-control:has([data-path="/v1/photo"])').click()
        assert page.locator("td.parameters-col_description").first.bounding_box()["width"] > 150
    assert [url for url in asked if not url.startswith((server, "data:"))] == []

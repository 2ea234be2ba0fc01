"""Checking a hand."""

from playwright.sync_api import expect

from tests.browser.table import KNOCKER


def test_the_verdict_follows_each_tap(table):
    table.go("Check")
    table.tap("7H 8H")
    table.sees("Deadwood 15")
    table.tap("9H")
    table.sees("Deadwood 0")
    table.type_cards("qs, Q♦ queen of clubs 2c3c4c 10d")
    table.sees("You may knock")
    table.tap("TH")
    table.sees("Gin!")
    table.in_hand("QS").click()
    table.sees("You may not knock yet")


def test_the_verdict_follows_the_rules(table):
    table.go("Check")
    table.type_cards(KNOCKER)
    table.sees("You may knock")
    table.page.get_by_label("Rules").select_option("straight")
    table.sees("You may not knock yet")


def test_a_mistyped_card_is_explained_and_kept(table):
    table.go("Check")
    table.field("Or type cards").fill("7h 1x")
    table.press("Add")
    table.is_warned("1x")
    expect(table.field("Or type cards")).to_have_value("7h 1x")


def test_the_deck_works_by_keyboard(table):
    table.go("Check")
    table.in_deck("AS").focus()
    for key in ("Space", "ArrowDown", "Enter", "ArrowDown", "Space", "ArrowRight", "Space"):
        table.page.keyboard.press(key)
    table.sees("Deadwood 2")
    expect(table.in_deck("2C")).to_be_focused()
    table.page.keyboard.press("Tab")
    expect(table.field("Or type cards")).to_be_focused()


def test_a_slow_reply_never_overwrites_a_newer_one(table):
    # Hold back the first reply in a way that cancelling the request cannot stop.
    table.go("Check")
    table.page.evaluate("""() => {
        const fetchNow = window.fetch;
        window.fetch = async (url, { signal, ...options }) => {
            window.fetch = fetchNow;
            const reply = await (await fetchNow(url, options)).json();
            await new Promise((resolve) => (window.release = resolve));
            return { ok: true, json: () => reply };
        };
    }""")
    table.tap("KS 5H")
    table.sees("8 cards to go")
    table.page.evaluate("""async () => {
        const tick = () => new Promise((resolve) => setTimeout(resolve));
        while (!window.release) await tick();
        window.release();
        await tick();
    }""")
    assert "8 cards to go" in table.page.get_by_role("main").inner_text()

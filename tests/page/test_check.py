"""Checking a hand."""

import pytest

from tests.page.table import KNOCKER, expect, won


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


@pytest.mark.browser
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


@pytest.mark.browser
def test_the_deck_works_by_keyboard(table):
    table.go("Check")
    table.in_deck("AS").focus()
    for key in ("Space", "ArrowDown", "Enter", "ArrowDown", "Space", "ArrowRight", "Space"):
        table.page.keyboard.press(key)
    table.sees("Deadwood 2")
    expect(table.in_deck("2C")).to_be_focused()
    table.page.keyboard.press("Tab")
    expect(table.field("Photograph your hand")).to_be_focused()
    table.page.keyboard.press("Tab")
    table.page.keyboard.press("Tab")
    expect(table.field("Or type cards")).to_be_focused()


@pytest.mark.browser
def test_a_slow_reply_never_overwrites_a_newer_one(table):
    # Hold back the first reply in a way that cancelling the request cannot stop.
    table.sees("House rules")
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


def test_the_last_hands_verdict_is_not_shown_while_the_next_is_checked(table):
    table.go("Check")
    table.type_cards(KNOCKER)
    table.sees("You may knock")
    with table.server_hangs("analyze"):
        table.tap("KS 9D")
        table.sees("Checking…")
        table.does_not_see("You may knock")
    table.page.reload()
    table.sees("You may not knock yet")


def test_the_upcard_is_shown_for_what_it_does_and_lasts_one_deal(table):
    table.given(won("North", 5), preset="oklahoma")
    table.go("Check")
    table.type_cards(KNOCKER)
    table.select("First upcard", "5 of spades")
    table.sees("Knock limit 5 · the spade doubles it")
    table.go("Score")
    table.score("South", 9)
    table.go("Check")
    table.sees("What was the upcard?")
    table.select("First upcard", "ace of hearts")
    table.sees("Gin only")
    table.press("Clear")
    table.sees("What was the upcard?")


def test_a_nine_card_hand_is_told_why_it_may_not_knock(table):
    table.go("Check")
    table.select("Rules", "Nine-card")
    table.type_cards(KNOCKER)
    table.sees("3 cards unmelded, and a knock may leave only 1")


@pytest.mark.browser
def test_a_gin_is_laid_out_as_it_would_go_down(table):
    table.go("Check")
    # All eleven meld, so the least deadwood of the hand as it stands shows no discard.
    table.type_cards("2S 3S 4S 5S 9C 9D 9H KC KD KH KS")
    table.sees("Gin!")
    fans = table.page.locator(".fan")
    expect(fans.filter(has_text="Discard").locator(".card")).to_have_count(1)
    expect(fans.filter(has_not_text="Discard").locator(".card")).to_have_count(10)
    expect(fans.filter(has_text="Deadwood")).to_have_count(0)


def test_a_twelfth_tap_is_answered(table):
    table.go("Check")
    table.type_cards(f"{KNOCKER} 9D")
    table.tap("9H")
    table.is_warned("at most 11 cards")

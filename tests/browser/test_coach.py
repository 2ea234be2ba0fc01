"""Coaching a hand."""

import re

from playwright.sync_api import expect

from tests.browser.table import DEFENDER

DEAL = "2S 3S 4S 3H KC KD KH AC QD JH"


def deal(table, upcard, first="North"):
    table.go("Coach")
    table.choose("First to play", first)
    table.type_cards(DEAL)
    table.tap(upcard)


def is_advised(table, move):
    expect(table.page.locator(".advice .headline")).to_contain_text(move)


def test_a_hand_is_coached_through_to_the_sheet(table):
    table.start()
    deal(table, upcard="KS")
    is_advised(table, "Take")
    table.press("Play it")
    is_advised(table, "Discard")
    table.sees("Every option")
    expect(table.in_deck("9D")).to_have_accessible_name(re.compile(r"\d+% likely held"))
    table.in_hand("QD").click()

    table.tap("7C")  # South draws from the stock and discards.
    table.page.reload()
    table.tap("3D")  # I draw it from the stock.
    table.sees("undercut risk")
    table.press("Knock")
    expect(table.in_hand("3S")).to_have_role("img")  # No knock is legal without it.
    table.in_hand("JH").click()

    table.sees("North · 10")
    expect(table.in_deck("7C")).to_be_disabled()
    table.tap(DEFENDER)
    table.save()
    table.has_line("Points", 14, 0)
    table.go("Coach")
    table.sees("10 cards to go")


def test_the_opponents_knock_brings_the_cards_they_took(table):
    table.start()
    deal(table, upcard="9D", first="South")
    table.press("Took 9 of diamonds")
    table.tap("7C")
    table.tap("8C")
    table.in_hand("8C").click()
    table.press("Knocked")
    expect(table.page.get_by_role("radio", name="South · 1")).to_be_checked()
    table.sees("North · 10")


def test_undo_takes_back_one_tap_at_a_time(table):
    table.start()
    deal(table, upcard="9D")
    moves = [
        lambda: table.press("Pass"),
        lambda: table.press("Took 9 of diamonds"),
        lambda: table.tap("7C"),
        lambda: table.tap("5S"),
        lambda: table.in_hand("QD").click(),
        lambda: table.tap("8H"),
    ]
    states = []
    for move in moves:
        states.append(table.stored())
        move()
    assert table.stored() not in states
    table.page.reload()
    for state in reversed(states):
        table.press("Undo")
        assert table.stored() == state


def test_a_table_of_three_is_coached_in_turn(table):
    table.start(players="3")
    deal(table, upcard="9D", first="South")
    table.press("Passed")
    table.sees("East’s turn")
    table.press("Took 9 of diamonds")
    table.tap("KS")
    is_advised(table, "Take")


def test_play_goes_on_without_advice_and_advice_can_be_retried(table):
    table.start()
    table.page.route("**/v1/advice", lambda route: route.fulfill(status=503))
    deal(table, upcard="KS")
    table.is_warned("The server failed (503).")
    table.press("Take king of spades")
    table.is_warned("The server failed (503).")
    table.page.unroute("**/v1/advice")
    table.press("Try again")
    is_advised(table, "Discard")

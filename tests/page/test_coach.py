"""Coaching a hand. Nothing here depends on what the advisor prefers, unless the move is gin."""

import re

import pytest
from playwright.sync_api import expect

from gin_api.game import PRESETS
from tests.page.table import DEAL, DEFENDER, LONG_NAMES, PHONE, coached, turns, won

# I then hold KNOCKER and the jack of hearts.
TO_MY_KNOCK = "me pile QD, opponent stock 7C, me stock 3D"


def is_advised(table):
    expect(table.page.locator(".advice .good")).to_be_visible()


def throw(table, card):
    table.page.locator(f".mine button[data-card='{card}']").click()


def history(table):
    return table.saved()["coach"]["history"]


def test_a_hand_is_coached_through_to_the_sheet(table):
    table.start()
    table.go("Coach")
    table.choose("First to play", "North")
    table.type_cards(DEAL)
    table.tap("KS")
    table.press("Take king of spades")
    table.sees("Every option")
    expect(table.in_deck("9D")).to_have_accessible_name(re.compile(r"\d+% likely held"))
    expect(table.in_hand("KS")).to_have_accessible_name("king of spades, must be kept")
    throw(table, "QD")
    table.tap("7C")  # South draws from the stock and discards.
    table.page.reload()
    table.tap("3D")  # I draw it from the stock.
    throw(table, "JH")
    table.press("Knock with jack of hearts")

    table.sees("North · 10")
    expect(table.in_deck("7C")).to_have_accessible_name("7 of clubs, in the pile")
    table.tap(DEFENDER)
    table.save()
    table.has_line("Points", 14, 0)
    played = turns(f"{TO_MY_KNOCK} JH")
    played[-1]["knock"] = True
    assert table.saved()["hands"][0]["coached"]["history"] == played
    table.go("Coach")
    table.sees("10 cards to go")


def test_a_card_that_may_knock_can_just_be_discarded(table):
    table.coaching(TO_MY_KNOCK, upcard="KS")
    throw(table, "JH")
    table.press("Just discard jack of hearts")
    table.sees("South’s turn")


@pytest.mark.parametrize("by", ["the card", "Play it"])
def test_the_advised_gin_is_recorded_as_gin(table, by):
    table.coaching("me pile", deal="2S 3S 4S 9C 9D 9H KC KD KH JH", upcard="KS")
    expect(table.page.locator(".advice .headline")).to_contain_text("Gin")
    throw(table, "JH") if by == "the card" else table.press(by)
    table.field("Or just South’s count, after layoffs").fill("30")
    table.save()
    table.has_line("Points", 50, 0)


def test_the_opponents_knock_brings_the_cards_they_took(table):
    table.coaching(first="South")
    table.press("Took 9 of diamonds")
    table.tap("7C 8C")
    throw(table, "8C")
    table.press("Knocked")
    expect(table.radio("Tap the cards of", "South · 1")).to_be_checked()
    table.sees("North · 10")

    table.tap("TD JD")
    table.page.go_back()
    table.sees("South knocked")
    table.press("Score it")
    table.sees("South · 3")


def test_undo_and_redo_go_a_tap_at_a_time_even_after_a_reload(table):
    table.coaching()
    moves = [
        lambda: table.press("Pass"),
        lambda: table.press("Took 9 of diamonds"),
        lambda: table.tap("7C"),
        lambda: table.tap("5S"),
        lambda: throw(table, "QD"),
    ]
    states = [history(table)]
    for move in moves:
        move()
        states.append(history(table))
    assert states[-1] == turns("me pass, opponent pile 7C, me stock 5S QD")
    table.page.reload()
    for state in reversed(states[:-1]):
        table.press(re.compile("^Undo"))
        assert history(table) == state
    table.press(re.compile("^Redo"))
    assert history(table) == states[1]


def test_a_double_tap_plays_one_move(table):
    table.coaching()
    table.double_tap(table.button("Pass"))
    table.double_tap(table.button("Took 9 of diamonds"))
    table.double_tap(table.in_deck("7C"))
    assert history(table) == turns("me pass, opponent pile 7C")
    table.does_not_see("is in the pile")


@pytest.mark.parametrize("height", [PHONE["height"], 640])
def test_the_whole_deck_is_in_sight_and_never_moves(table, height):
    table.page.set_viewport_size(PHONE | {"height": height})
    table.given(players=LONG_NAMES[:2], preset="oklahoma")
    table.go("Coach")
    corner, places = table.in_deck("KD"), set()

    def look(text):
        table.sees(text)
        table.page.evaluate("scrollTo(0, 0)")  # Playwright scrolls to what it is about to tap.
        table.is_in_sight(corner)
        places.add(round(corner.bounding_box()["y"]))

    look("10 cards to go")
    table.tap("2S 3S 4S 3H KC 7D KH AC QD JH")
    look("Now tap the upcard")
    table.tap("9S")
    look("Tap the card they discard")
    table.tap("7C")
    look("Every option")
    table.tap("7C")
    look("is in the pile")
    table.tap("5C")
    look("Tap the card you put down")
    assert len(places) == 1


def test_who_is_coached_outlasts_a_reload_and_the_first_player_follows_the_sheet(table):
    table.given()
    table.go("Coach")
    table.choose("I am", "South")
    table.tap("AS")
    expect(table.radio("First to play", "South")).to_be_checked()
    table.go("Score")
    table.score("South", 9)
    table.has_line("Points", 0, 9)
    table.go("Coach")
    expect(table.radio("First to play", "North")).to_be_checked()
    table.type_cards("2S 3S 4S 3H KC KD KH AC QD")
    table.tap("9D")
    table.sees("Coaching South")
    table.press("Deal again")
    table.page.reload()
    expect(table.radio("I am", "South")).to_be_checked()


def test_take_is_not_offered_once_everyone_has_passed(table):
    table.coaching("me pass")
    table.press("Passed")
    table.sees("Drew from the stock?")
    expect(table.page.locator(".board .actions button")).to_have_count(0)


def to_the_last_discard():
    """29 draws from the stock, each thrown at once, leave two cards."""
    deck = [rank + suit for suit in "CDHS" for rank in "A23456789TJQK"]
    cards = [card for card in deck if card not in f"{DEAL} 9D"][:29]
    return ",".join(
        f"opponent stock {c}" if n % 2 else f"me stock {c} {c}" for n, c in enumerate(cards)
    )


def test_a_dead_hand_offers_no_turn(table):
    table.coaching(to_the_last_discard())
    table.sees("The hand is dead")
    expect(table.page.locator(".board .actions button")).to_have_count(0)
    expect(table.in_deck("QS")).to_be_disabled()
    table.press("Score it")
    table.save()
    assert table.saved()["hands"][0]["dead"]


def test_the_fiftieth_card_is_taken_only_to_knock(table):
    table.coaching(to_the_last_discard(), rules={"fiftieth_card": True})
    table.sees("The last discard")
    expect(table.in_deck("QS")).to_be_disabled()
    table.press("Knocked")
    table.sees("South · 1")


def test_a_knock_at_a_table_of_three_needs_the_third_hand_and_knows_my_count(table):
    table.coaching(seats=("North", "South", "East"), first="South", upcard="9D")
    table.press("Passed")
    table.sees("East’s turn")
    table.press("Took 9 of diamonds")
    table.press("Knocked")
    table.choose("Enter it as", "Counts")
    expect(table.field("North’s count")).to_have_value("24")
    table.field("East’s count").fill("4")
    table.press("Save hand")
    table.is_warned("Enter South’s count.")
    table.field("South’s count").fill("10")
    table.save()
    table.has_line("Points", 0, 0, 26)


def test_a_hand_scored_on_the_sheet_leaves_the_coach_which_says_when_the_game_is_over(table):
    hand = coached("me pile QD")
    table.given(won("South", 90), coach=hand)
    table.score("South", 12)
    assert table.saved()["hands"][1]["coached"] == hand
    table.go("Coach")
    table.sees("South wins")
    table.go("Score")
    table.press("Undo adding hand 2")
    assert table.saved()["coach"] == hand
    table.press("Redo adding hand 2")
    assert table.saved()["coach"] is None


def test_oklahomas_limit_and_doubling_are_shown(table):
    table.coaching(upcard="6S", preset="oklahoma")
    table.sees("Knock limit 6 · the spade doubles it")


def test_an_eleven_card_deal_starts_with_a_discard_that_may_be_thrown_back(table):
    rules = {"opening": "eleven_cards", "throw_back": True}
    table.given(rules=rules, first_dealer="South")
    table.go("Coach")
    table.sees("11 cards to go")
    table.type_cards(DEAL)
    table.tap("9D")
    is_advised(table)
    throw(table, "9D")
    table.tap("7C")
    table.press("Take 7 of clubs")
    throw(table, "7C")
    table.sees("South’s turn")
    assert history(table) == [
        {"player": "me", "discard": "9D"},
        *turns("opponent stock 7C, me pile 7C"),
    ]
    assert table.saved()["rules"] == vars(PRESETS["classic"]) | rules


def test_play_goes_on_without_advice_and_advice_can_be_retried(table):
    table.page.route("**/v1/advice", lambda route: route.fulfill(status=500))
    table.coaching(upcard="KS")
    table.is_warned("The server failed (500).")
    table.press("Take king of spades")
    table.sees("Tap the card you put down")
    table.is_warned("The server failed (500).")
    table.page.unroute("**/v1/advice")
    table.press("Try again")
    is_advised(table)


def test_advice_can_be_hidden(table):
    table.coaching()
    is_advised(table)
    table.field("Hide advice until the review").check()
    table.page.reload()
    table.sees("Advice is hidden")
    expect(table.page.locator(".chance, .advised, .options")).to_have_count(0)

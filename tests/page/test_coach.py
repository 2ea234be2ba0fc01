"""Coaching a hand. Nothing here depends on what the advisor prefers, unless the move is gin."""

import re
from contextlib import nullcontext

import pytest

from gin_api import PRESETS
from tests.page.table import DEAL, DEFENDER, LONG_NAMES, PHONE, coached, expect, turns, won

# I then hold KNOCKER and the jack of hearts.
TO_MY_KNOCK = "me pile QD, opponent stock 7C, me stock 3D"


def is_advised(table):
    expect(table.page.locator(".advice .good")).to_be_visible()


def history(table):
    return table.saved()["coach"]["history"]


@pytest.mark.browser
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
    table.throw("QD")
    table.tap("7C")  # South draws from the stock and discards.
    table.page.reload()
    table.tap("3D")  # I draw it from the stock.
    table.throw("JH")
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
    table.throw("JH")
    table.press("Just discard jack of hearts")
    table.sees("South’s turn")


@pytest.mark.parametrize("by", ["the card", "Play it"])
def test_the_advised_gin_is_recorded_as_gin(table, by):
    table.coaching("me pile", deal="2S 3S 4S 9C 9D 9H KC KD KH JH", upcard="KS")
    expect(table.page.locator(".advice .headline")).to_contain_text("Gin")
    table.throw("JH") if by == "the card" else table.press(by)
    table.field("Or just South’s count, after layoffs").fill("30")
    table.save()
    table.has_line("Points", 50, 0)


def test_the_opponents_knock_brings_the_cards_they_took(table):
    table.coaching(first="South")
    table.press("Took 9 of diamonds")
    table.tap("7C 8C")
    table.throw("8C")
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
        lambda: table.throw("QD"),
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


@pytest.mark.browser
def test_a_double_tap_plays_one_move(table):
    table.coaching()
    table.double_tap(table.button("Pass"))
    table.double_tap(table.button("Took 9 of diamonds"))
    table.double_tap(table.in_deck("7C"))
    assert history(table) == turns("me pass, opponent pile 7C")
    table.does_not_see("is in the pile")


@pytest.mark.parametrize("height", [PHONE["height"], 560])
@pytest.mark.browser
def test_the_whole_deck_is_in_sight_and_never_moves(table, height):
    table.page.set_viewport_size(PHONE | {"height": height})
    table.given(players=LONG_NAMES[:2], preset="oklahoma")
    table.go("Coach")
    corner, places = table.in_deck("KD"), set()

    def look(text):
        table.sees(text)
        table.page.evaluate("scrollTo(0, 0)")  # Playwright scrolls to what it is about to tap.
        table.is_in_sight(corner)
        expect(table.page.locator(".advice :is(.headline, legend)").first).to_be_in_viewport(
            ratio=1
        )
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


@pytest.mark.browser
def test_a_dead_hand_offers_no_turn(table):
    table.coaching(to_the_last_discard())
    table.sees("The hand is dead")
    expect(table.page.locator(".board .actions button")).to_have_count(0)
    expect(table.in_deck("QS")).to_be_disabled()
    table.press("Score it")
    table.save()
    assert table.saved()["hands"][0]["dead"]


@pytest.mark.browser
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
    table.throw("9D")
    table.tap("7C")
    table.press("Take 7 of clubs")
    table.throw("7C")
    table.sees("South’s turn")
    assert history(table) == [
        {"player": "me", "discard": "9D"},
        *turns("opponent stock 7C, me pile 7C"),
    ]
    assert table.saved()["rules"] == PRESETS["classic"].to_dict() | rules


@pytest.mark.browser
def test_play_goes_on_without_advice_and_advice_can_be_retried(table):
    table.holds_pauses()
    table.page.route("**/v1/advice", lambda route: route.fulfill(status=500))
    table.coaching(upcard="KS")
    table.is_warned("The server failed (500).")
    table.press("Take king of spades")
    table.sees("Tap the card you put down")
    table.is_warned("The server failed (500).")
    table.page.unroute("**/v1/advice")
    table.press("Try again")
    is_advised(table)


@pytest.mark.browser
def test_advice_can_be_hidden(table):
    table.coaching()
    is_advised(table)
    table.field("Hide advice until the review").check()
    table.page.reload()
    table.sees("Advice is hidden")
    expect(table.page.locator(".chance, .advised, .options")).to_have_count(0)


@pytest.mark.browser
def test_the_advice_has_its_notes_and_costs_and_may_play_for_the_settlement(table):
    table.coaching("me stock 5S QD, opponent stock JD, me stock TH TH, opponent stock JC, me stock JS JS, opponent stock QH, me stock 8D")  # fmt: skip
    is_advised(table)
    with table.page.expect_response("**/v1/advice") as asked:
        table.choose("Play for the", "Settlement")
    advice = asked.value.json()
    assert advice["play_for"] == table.saved()["play_for"] == "settlement"
    assert "dead_cards" in [note["code"] for note in advice["notes"]]
    expect(table.page.locator(".notes li")).to_have_count(min(len(advice["notes"]), 3))
    shown = table.page.locator(".worth b").all_text_contents()
    costs = [-float(cost.replace("−", "-")) for cost in shown]
    assert costs == pytest.approx([option["cost"] for option in advice["options"]], abs=0.06)


def test_who_plays_first_moves_the_sheets_dealer(table):
    table.given(won("North", 5), rules={"next_dealer": "alternate"})
    table.go("Coach")
    table.type_cards(f"{DEAL} 9D")
    table.page.locator(".turns").get_by_role("button", name=re.compile("^Deal")).click()
    table.choose("First to play", "South")
    table.press("Done")
    table.press("Passed")
    table.go("Score")
    expect(table.page.locator(".standing", has_text="North")).to_contain_text("deals")
    table.score("North", 5)
    table.has_line("Points", 10, 0)
    expect(table.page.locator(".standing", has_text="South")).to_contain_text("deals")


@pytest.mark.parametrize(
    ("first", "passed", "expected"),
    [
        ("North", "Pass", "me pass, me stock 7C"),
        ("South", "Passed", "opponent pass, opponent stock 7C"),
    ],
)
def test_after_one_opening_pass_a_card_is_still_the_first_players(table, first, passed, expected):
    table.coaching(first=first)
    table.press(passed)
    table.sees("If all pass")
    table.tap("7C")
    table.sees("Tap the card you put down" if first == "North" else "Drew from the stock?")
    assert history(table) == turns(expected)


def test_a_knock_card_may_also_be_in_my_hand(table):
    table.given(preset="oklahoma", rules={"opening": "eleven_cards"}, first_dealer="South")
    table.go("Coach")
    table.tap(f"{DEAL} 9D 4S")
    table.sees("Knock limit 4 · the spade doubles it")
    table.throw("4S")
    table.sees("South’s turn")
    table.press("Deal again")
    table.type_cards(f"4H {DEAL} 4H")
    table.sees("Knock limit 4")
    assert len(table.saved()["coach"]["deal"]) == 11


def test_taps_that_come_before_the_servers_answer_are_played_in_order(table):
    table.given(first_dealer="South")
    table.go("Coach")
    with table.server_hangs("play"):
        table.tap(f"{DEAL} 9D 5S")
        table.throw("QD")
        table.tap("7C 7C")
        table.sees("Waiting: 5♠ Q♦ 7♣")
    is_advised(table)
    assert history(table) == turns("me stock 5S QD, opponent stock 7C")


@pytest.mark.parametrize("server_is", ["quick", "slow", "away"])
@pytest.mark.browser
def test_the_same_taps_make_the_same_turns_whatever_the_server_does(table, server_is):
    table.coaching("me stock 3D QD, opponent stock 6C", upcard="KS")
    table.sees("Drew from the stock?")
    table.holds_pauses()
    trouble = {"quick": nullcontext(), "slow": table.server_hangs("play"), "away": table.server_away()}  # fmt: skip
    with trouble[server_is]:
        table.tap("5H 5H 7C 8C 8C 9C 4D")
        # Found and tapped at one instant, since a reply may lay the hand out anew at any other.
        table.page.evaluate("document.querySelector('.mine button[data-card=JH]').click()")
        table.tap("TC 9H 4D 6D")
    table.end_pauses()
    expect(table.page.locator(".turns li")).to_have_count(11)
    assert history(table)[2:] == turns(
        "me stock 5H 5H, opponent stock 7C, me stock 8C 8C, opponent stock 9C, "
        "me stock 4D JH, opponent stock TC, me stock 9H 4D, opponent stock 6D"
    )


def test_waiting_taps_go_on_past_a_card_that_could_have_knocked_and_a_tap_made_twice(table):
    table.coaching("me pile QD", upcard="KS")
    table.sees("South’s turn")
    with table.server_hangs("play"):
        table.tap("7C 3D 3D")
        table.throw("JH")
        table.tap("8C")
    expect(table.page.locator(".turns li")).to_have_count(5)
    assert history(table) == turns(f"{TO_MY_KNOCK} JH, opponent stock 8C")


def test_taps_wait_behind_one_that_is_in_question_and_undo_takes_back_the_last(table):
    table.coaching("me stock 5S QD")
    table.sees("South’s turn")
    with table.server_hangs("play"):
        table.tap("7C")
        table.throw("JH")  # Having taken the 7, which has no tap.
        table.tap("8C 4H")
        table.press("Undo tapping 4♥")
    table.sees("is in your hand")
    table.tap("6H")
    table.sees("Waiting: J♥ 8♣ 6♥")
    table.press("Take 7 of clubs")
    expect(table.page.locator(".turns li")).to_have_count(6)
    assert history(table)[1:] == turns(
        "opponent stock 7C, me pile JH, opponent stock 8C, me stock 6H"
    )


def knocks_and_goes_back(table, **game):
    """With 7 against a count of 29."""
    table.coaching(TO_MY_KNOCK, upcard="KS", **game)
    table.throw("JH")
    table.press("Knock with jack of hearts")
    table.field("Or just South’s count, after layoffs").fill("29")
    table.sees("North scores")
    table.page.go_back()
    table.sees("You knocked")


def mends_the_deal(table, wrong, right):
    table.page.locator(".turns").get_by_role("button", name=re.compile("^Deal")).click()
    table.tap(f"{wrong} {right}")
    table.press("Done")
    table.sees("You knocked")


@pytest.mark.parametrize("then", ["nothing", "a reload", "Deal again"])
def test_a_form_that_waits_follows_a_mended_deal(table, then):
    knocks_and_goes_back(table)
    mends_the_deal(table, "AC", "4D")
    if then == "Deal again":
        table.press(then)
    table.go("Score")
    with table.server_hangs("play"):
        if then == "a reload":
            table.page.reload()
        table.press("Continue")
        if then == "a reload":
            table.press("Save hand")
            table.sees("Checking the turns")
    table.save()
    table.has_line("Points", 29 - 10, 0)
    [hand] = table.saved()["hands"]
    assert "4D" in {*hand["knocker"]["hand"]} & {*hand["coached"]["deal"]}


@pytest.mark.parametrize("knocks_again", [False, True])
def test_a_form_that_waits_keeps_nothing_of_a_knock_that_was_taken_back(table, knocks_again):
    knocks_and_goes_back(table)
    table.press(re.compile("^Undo"))
    table.sees("Tap the card you put down")
    table.throw("JH")
    table.press("Just discard jack of hearts")
    table.tap("8C")
    if knocks_again:
        table.tap("9H 9H")
        table.press("Knock with 9 of hearts")
    else:
        table.go("Score")
        table.press("Continue")
    table.press("Save hand")
    table.is_warned("Enter South’s ten cards" if knocks_again else "Enter the points")
    assert table.saved()["hands"] == []


def test_big_gin_under_counts_outlasts_a_mend(table):
    table.coaching("me pile", deal="2S 3S 4S 9C 9D 9H KC KD KH AS", upcard="KS", preset="modern")
    table.sees("tap Big gin")
    table.press("Big gin")
    table.choose("Enter it as", "Counts")
    table.field("South’s count").fill("10")
    table.sees("North scores 41")
    table.go("Coach")
    table.page.locator(".turns").get_by_role("button", name=re.compile("^Deal")).click()
    table.tap("AS 5S")
    table.go("Score")
    table.press("Continue")
    table.save()
    table.has_line("Points", 31 + 10, 0)


def test_points_that_were_typed_outlast_a_change_in_the_coach_and_take_its_upcard(table):
    table.coaching("me stock 5S QD", preset="oklahoma")
    table.go("Score")
    table.press("South won")
    table.page.keyboard.type("12")
    table.go("Coach")
    table.page.locator(".turns").get_by_role("button", name=re.compile("^Deal")).click()
    table.tap("9D 9S")
    table.go("Score")
    table.press("Continue")
    table.press("Make it 24")


def test_the_card_just_taken_is_not_accepted_as_the_discard(table):
    table.coaching(first="South")
    table.press("Took 9 of diamonds")
    table.tap("9D")
    table.sees("cannot be thrown straight back")
    assert history(table) == turns("opponent pile")


@pytest.mark.parametrize("upcard", ["9d", "nine of diamonds", "9♦️,"])
def test_the_last_card_of_a_typed_line_is_the_upcard(table, upcard):
    table.given()
    table.go("Coach")
    table.type_cards(f"{DEAL}, {upcard}")
    hand = table.saved()["coach"]
    assert (sorted(hand["deal"]), hand["first_upcard"]) == (sorted(DEAL.split()), "9D")


def test_a_dead_hand_whose_last_discard_was_missed_has_a_review(table):
    *before, _ = to_the_last_discard().split(",")
    swapped = [
        f"opponent stock {t[-2:]}" if "me" in t else f"me stock {t[-2:]} {t[-2:]}" for t in before
    ]
    table.coaching(",".join(swapped), first="South")
    table.press("Missed it")
    table.press("Score it")
    table.save()
    table.go_to_review(1)
    table.sees("Skill")


def test_took_take_and_knocked_can_be_tapped_while_taps_wait(table):
    table.coaching("me stock 5S", upcard="KS")
    table.sees("Tap the card you put down")
    with table.server_hangs("play"):
        table.throw("QD")
        table.tap("7C")
        table.press("Take")
        table.throw("JH")
        table.press("Take")
        table.press("Knocked")
    table.sees("North · 10")
    assert history(table)[:3] == turns("me stock 5S QD, opponent stock 7C, me pile JH")
    assert history(table)[3] == {"player": "opponent", "draw": "pile", "knock": True}


def test_a_card_that_turns_up_again_offers_the_pick_up_that_was_missed(table):
    table.coaching("me stock 5S QD, opponent stock 7C, me stock 8H JH", upcard="KS")
    table.tap("QD")
    table.press("Did South take it?")
    table.sees("Drew from the stock?")
    assert history(table)[1:] == turns("opponent pile 7C, me stock 8H JH, opponent stock QD")


def test_the_first_player_follows_a_hand_that_is_not_yet_saved(table):
    table.given(rules={"next_dealer": "alternate"})
    table.go("Coach")
    expect(table.radio("First to play", "South")).to_be_checked()
    table.type_cards(f"{DEAL} KS")
    table.press("Knocked")
    table.go("Coach")
    table.press("Deal again")
    table.type_cards(f"{DEAL} KS")
    table.sees("First to play")  # It is asked, while the last hand has no result.
    table.go("Score")
    table.press("Continue")
    table.choose("Enter it as", "Counts")
    table.field("South’s count").fill("3")
    table.go("Coach")
    table.sees("Drew from the stock?")


def test_undo_does_not_bring_back_a_hand_that_is_on_the_sheet(table):
    table.coaching(TO_MY_KNOCK, upcard="KS")
    table.throw("JH")
    table.press("Knock with jack of hearts")
    table.field("Or just South’s count, after layoffs").fill("30")
    table.save()
    table.go("Coach")
    expect(table.button(re.compile("^Undo"))).to_be_disabled()

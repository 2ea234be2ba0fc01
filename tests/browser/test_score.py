"""Keeping score."""

import re

from playwright.sync_api import expect

from tests.browser.table import DEFENDER, KNOCKER


def test_a_whole_game_with_a_correction_and_a_reload(table):
    table.start()
    table.score("North", 25)

    table.press("Counts")
    table.choose("Who knocked?", "South")
    table.field("South’s count").fill("4")
    table.field("North’s count").fill("20")
    table.sees("South scores 16")
    table.save()

    table.press("Cards")
    table.tap(KNOCKER)
    table.tap(DEFENDER)
    table.sees("North scores 14")
    table.save()

    table.press("Dead")
    table.save()
    table.has_line("Points", 39, 16)

    table.edit(1)
    table.field("Points, with any bonus").fill("35")
    table.save()
    table.page.reload()
    table.has_line("Points", 49, 16)
    table.has_line("Boxes", 2, 1)
    expect(table.page.locator(".standing", has_text="North")).to_contain_text("deals")
    expect(table.page.locator(".standing", has_text="South")).to_contain_text("Safe count 30")

    table.score("North", 60)
    table.has_line("Total", 109 + 60 + 100, 16 + 20)
    table.sees("South pays North 233 points")


def test_the_knockers_layout_decides_the_layoffs(table):
    table.start()
    table.enter_showdown()
    table.sees("North scores 14")

    table.unfold("Change North’s layout")
    table.press("Use this layout")
    table.sees("North scores 3")
    run = table.page.locator(".showdown .fan", has_text="2 laid off")
    expect(run.get_by_role("img").first).to_have_accessible_name("2 of spades")
    expect(run.get_by_role("img").last).to_have_accessible_name("6 of spades, laid off by South")
    table.save()
    table.has_line("Points", 3, 0)


def test_a_layout_can_be_made_by_hand(table):
    table.start()
    table.enter_showdown()
    table.unfold("Change North’s layout")
    for card in ("3 of spades", "3 of hearts", "3 of diamonds"):
        table.press(f"{card}, take out of its meld")
    expect(table.page.get_by_role("alert")).to_be_visible()

    for card in ("2S", "3S", "4S"):
        table.page.locator(f".by-hand [data-card='{card}']").click()
    table.press("Lay down as a meld")
    table.sees("North scores 3")


def test_a_card_cannot_be_in_two_hands(table):
    table.start()
    table.press("Cards")
    table.type_cards(KNOCKER)
    table.in_deck("KS").click(force=True)
    table.field("Or type cards").fill("ks")
    table.press("Add")
    table.is_warned("The king of spades is already in North’s hand.")
    table.sees("South · 0")


def test_an_illegal_knock_is_not_saved(table):
    table.start()
    before = table.stored()
    table.press("Counts")
    table.field("North’s count").fill("15")
    table.field("South’s count").fill("20")
    table.is_warned("15")
    with table.page.expect_response("**/score/game"):
        table.press("Save hand")
    expect(table.button("Save hand")).to_be_enabled()
    assert table.stored() == before


def test_removing_a_hand_can_be_undone(table):
    table.start()
    table.score("North", 25)
    table.score("South", 7)
    table.edit(1)
    table.press("Remove")
    table.has_line("Points", 0, 7)
    table.press("Undo removing hand 1")
    table.has_line("Points", 25, 7)
    table.press("Undo adding hand 2")
    table.has_line("Points", 25, 0)


def test_names_and_rules_can_change_during_a_game(table):
    table.start()
    table.enter_showdown()
    table.save()
    table.press("Players and rules")
    table.field("Player 1").fill("West")
    table.unfold("House rules")
    table.field("Knock limit").fill("5")
    table.press("Save changes")
    table.is_warned("Hand 1:")
    table.sees("West knocked")

    table.press(re.compile("^Undo"))
    table.has_line("Points", 14, 0)


def test_hollywood_has_columns_for_three_games(table):
    table.start(house_rules=["Hollywood"])
    table.score("North", 10)
    table.score("North", 20)
    table.score("South", 5)
    table.has_line("Points", 30, 5, 20, 0, 0, 0)


def test_teams_enter_two_tables(table):
    table.start(players="Teams")
    table.press("North won")
    table.page.keyboard.type("30")
    table.press("Next table")
    table.choose("Who won?", "West")
    table.field("Points, with any bonus").fill("12")
    table.save()
    table.sees("North & South")
    table.has_line("Points", 18, 0)


def test_a_third_player_may_sit_out(table):
    table.start(players="3")
    table.press("Counts")
    table.field("North’s count").fill("3")
    table.field("East’s count").fill("12")
    table.save()
    table.has_line("Points", 9, 0, 0)


def test_oklahoma_asks_for_the_upcard(table):
    table.start(rules="Oklahoma")
    table.press("Counts")
    table.field("North’s count").fill("3")
    table.field("South’s count").fill("12")
    table.press("Save hand")
    table.is_warned("Choose the first upcard.")
    table.page.get_by_label("First upcard").select_option(label="5 of spades")
    table.save()
    table.has_line("Points", 18, 0)

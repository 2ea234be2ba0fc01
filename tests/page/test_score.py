"""Keeping score."""

import re

import pytest

from tests.page.table import DEFENDER, KNOCKER, LONG_NAMES, counted, expect, won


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


@pytest.mark.browser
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
    table.is_warned("over the limit")

    for card in ("2S", "3S", "4S"):
        table.page.locator(f".by-hand [data-card='{card}']").first.click()
    table.press("Lay down as a meld")
    table.sees("North scores 3")


def test_a_card_cannot_be_in_two_hands(table):
    table.start()
    table.press("Cards")
    table.type_cards(KNOCKER)
    table.field("Or type cards").fill("ks")
    table.press("Add")
    table.is_warned("The king of spades is already in North’s hand.")
    table.sees("South · 0")
    table.field("Or type cards").fill("")
    table.tap("KS")
    table.is_warned("The king of spades is in North’s hand.")
    table.press("Move it here")
    table.sees("North · 9")
    table.sees("South · 1")


def test_an_illegal_knock_is_not_saved(table):
    table.start()
    table.press("Counts")
    table.field("North’s count").fill("15")
    table.field("South’s count").fill("20")
    table.is_warned("15")
    table.press("Save hand")
    table.is_warned("15 deadwood is over the limit of 10.")
    assert table.saved()["hands"] == []


def test_a_count_that_no_hand_can_have_is_refused_in_the_pages_words(table):
    table.given(counted("North", 3, "South", 150))
    table.is_warned("Hand 1: No hand can have that count.")


def test_removing_a_hand_is_asked_about_and_can_be_undone_and_redone_after_a_reload(table):
    table.start()
    table.score("North", 25)
    table.score("South", 7)
    table.edit(1)
    table.agrees = False
    table.press("Remove")
    assert (table.questions, len(table.saved()["hands"])) == (["Remove hand 1 from the sheet?"], 2)
    table.agrees = True
    table.press("Remove")
    table.has_line("Points", 0, 7)
    table.page.reload()
    table.press("Undo removing hand 1")
    table.has_line("Points", 25, 7)
    table.press("Undo adding hand 2")
    table.has_line("Points", 25, 0)
    table.page.reload()
    table.press("Redo adding hand 2")
    table.has_line("Points", 25, 7)


def test_a_forgotten_hand_is_inserted_in_its_place(table):
    table.given(won("North", 25), won("North", 30))
    table.edit(2)
    table.press("Insert before")
    table.field("Points, with any bonus").fill("7")
    table.press("Save hand")
    table.is_warned("Choose who won.")
    table.choose("Who won?", "South")
    table.save()
    assert table.saved()["hands"] == [won("North", 25), won("South", 7), won("North", 30)]


def test_names_and_rules_can_change_during_a_game(table):
    table.start()
    table.enter_showdown()
    table.save()
    table.press("Players and rules")
    table.field("Player 1").fill("West")
    table.unfold("House rules")
    table.field("Knock limit").fill("5")
    table.press("Save changes")
    table.is_warned("Hand 1 would score nothing until mended.")
    table.press("Change anyway")
    table.sees("Needs mending")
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


@pytest.mark.browser
def test_teams_go_by_the_names_that_the_server_gives_them(table, server):
    def rename(route):
        reply = route.fetch(url=f"{server}/v1/score/game")
        route.fulfill(response=reply, body=reply.text().replace(" & ", " with "))

    table.page.route("**/v1/score/game", rename)
    hand = {"tables": [won("East", 105), {"dead": True}]}
    table.given(hand, players=["North", "East", "South", "West"], teams=[["North", "South"], ["East", "West"]])  # fmt: skip
    table.has_line("Points", 0, 105)
    table.go("Games")
    table.sees("East with West is ahead")


def test_teams_may_play_for_extra_boxes(table):
    gin = {"tables": [won("North", 45, "gin"), {"dead": True}]}
    table.given(gin, players=["North", "East", "South", "West"], teams=[["North", "South"], ["East", "West"]])  # fmt: skip
    table.press("Players and rules")
    table.unfold("House rules")
    table.field("Extra boxes, gin").fill("2")
    table.press("Save changes")
    table.has_line("Boxes", 3, 0)


def test_a_third_player_may_sit_out(table):
    table.start(players="3")
    table.press("Counts")
    table.field("North’s count").fill("3")
    table.field("East’s count").fill("12")
    table.sees("South sat out")
    table.save()
    table.has_line("Points", 9, 0, 0)


def test_oklahoma_asks_for_the_upcard(table):
    table.start(rules="Oklahoma")
    table.press("Counts")
    table.field("North’s count").fill("3")
    table.field("South’s count").fill("12")
    table.press("Save hand")
    table.is_warned("Choose the first upcard.")
    table.select("First upcard", "5 of spades")
    table.sees("Knock limit 5 · the spade doubles it")
    table.save()
    table.has_line("Points", 18, 0)
    table.sees("Knock ♠ × 2")
    table.sees("Safe count 106, or 40 if doubled")  # 18 + 2 × (25 + 40) is short of 150.


def test_a_defender_is_scored_by_what_they_laid_down(table):
    table.given()
    table.enter_showdown()
    table.unfold("Change North’s layout")
    table.press("Use this layout")
    table.sees("North scores 3")
    table.unfold("Change South’s melds and layoffs")
    table.press("5 of spades, take back")
    table.is_warned("6♠ cannot be laid off")
    table.press("6 of spades, take back")
    table.sees("The best layout would have left 10.")
    table.page.locator(".by-hand [data-card='5S']").click()
    table.press("Lay off")
    table.save()
    table.has_line("Points", 16 - 7, 0)
    table.edit(1)
    table.unfold("Change South’s melds and layoffs")
    table.press("Use the best")
    table.sees("North scores 3")


def test_a_hand_can_be_multiplied_by_agreement(table):
    table.given(counted("North", 3, "South", 12))
    table.edit(1)
    table.select("Agreed multiplier", "× 3")
    table.save()
    table.has_line("Points", 27, 0)
    table.sees("Knock × 3")


def test_points_under_a_spade_say_that_they_are_not_doubled_for_you(table):
    table.given(preset="oklahoma")
    table.press("North won")
    table.page.keyboard.type("17")
    table.select("First upcard", "5 of spades")
    table.sees("This hand counts × 2. The points are saved as typed")
    table.press("Save hand")
    table.is_warned("cannot make 17")
    table.press("Make it 34")
    table.does_not_see("Make it")
    table.save()
    table.has_line("Points", 34, 0)
    table.sees("Knock ♠ × 2")
    table.edit(1)
    table.sees("34 includes × 2")
    table.does_not_see("Make it")
    table.select("Agreed multiplier", "× 3")
    table.press("Make it 102")


def test_a_spade_is_pointed_out_while_the_server_is_away(table):
    table.given(preset="oklahoma")
    table.is_loaded()
    with table.server_away():
        table.press("North won")
        table.page.keyboard.type("17")
        table.select("First upcard", "5 of spades")
        table.press("Make it 34")
        table.save()
        table.sees("North won 34")


def test_points_that_are_typed_again_are_not_said_to_be_multiplied(table):
    table.given()
    table.press("North won")
    table.page.keyboard.type("12")
    table.select("Agreed multiplier", "× 2")
    table.press("Make it 24")
    table.field("Points, with any bonus").fill("16")
    table.sees("The points are saved as typed")
    table.press("Make it 32")


def test_counts_and_points_follow_the_cards_and_a_typed_count_stays_until_those_change(table):
    def counts_are(*counts):
        table.choose("Enter it as", "Counts")
        for name, count in zip(["North", "South"], counts, strict=True):
            expect(table.field(f"{name}’s count")).to_have_value(str(count))

    table.given()
    table.enter_showdown()
    counts_are(7, 21)
    table.field("South’s count").fill("30")
    table.choose("Enter it as", "Cards")
    counts_are(7, 30)
    table.choose("Enter it as", "Points")
    expect(table.field("Points, with any bonus")).to_have_value("23")
    table.choose("Enter it as", "Cards")
    table.unfold("Change North’s layout")
    table.press("Use this layout")
    table.choose("Enter it as", "Dead")
    table.choose("Enter it as", "Points")
    expect(table.field("Points, with any bonus")).to_have_value("3")
    counts_are(7, 10)
    table.save()
    table.has_line("Points", 3, 0)


def test_points_that_the_sheet_would_refuse_cannot_be_saved_anyway(table):
    table.given()
    table.press("North won")
    table.page.keyboard.type("25")
    table.select("Agreed multiplier", "× 2")
    for _ in range(2):
        table.press("Save hand")
        table.is_warned("cannot make 25")
    assert table.saved()["hands"] == []


@pytest.mark.browser
def test_unlikely_points_are_queried_and_a_fraction_is_refused(table):
    table.given()
    table.press("North won")
    table.page.keyboard.type("2.5")
    table.press("Save hand")
    table.is_warned("whole number, not “2.5”")
    table.field("Points, with any bonus").fill("2500")
    table.press("Save hand")
    table.is_warned("2500 is a lot for one hand.")
    table.field("Points, with any bonus").fill("5")
    table.choose("Won by", "Gin")
    table.double_tap(table.button("Save hand"))
    table.is_warned("Gin has a bonus of 20, and this is only 5.")
    assert table.saved()["hands"] == []
    table.press("Save anyway")
    table.has_line("Points", 5, 0)


def test_an_undercut_keeps_its_winner_from_one_way_to_another(table):
    table.given(counted("North", 8, "South", 3), won("South", 15, "undercut"))
    table.edit(1)
    table.choose("Enter it as", "Points")
    expect(table.field("Points, with any bonus")).to_have_value("15")
    table.save()
    assert table.saved()["hands"][0] == won("South", 15, "undercut")
    table.edit(2)
    table.choose("Enter it as", "Counts")
    expect(table.radio("Who knocked?", "North")).to_be_checked()


def test_cards_never_score_a_count_that_is_out_of_sight(table):
    table.given(counted("North", 8, "South", 30))
    table.edit(1)
    table.choose("Enter it as", "Cards")
    table.press("Save hand")
    table.is_warned("Enter North’s ten cards.")
    table.type_cards(KNOCKER)
    table.press("Save hand")
    table.is_warned("Enter South’s ten cards, or their count.")
    table.field("Or just South’s count, after layoffs").fill("20")
    table.choose("Tap the cards of", "North · 10")
    expect(table.field("Or just South’s count, after layoffs")).to_have_value("20")
    table.save()
    table.has_line("Points", 13, 0)


@pytest.mark.browser
def test_declared_layoffs_outlast_the_correction_of_another_card_and_their_editor_stays_put(table):
    table.given()
    table.enter_showdown()
    table.unfold("Change North’s layout")
    table.press("Use this layout")
    table.unfold("Change North’s layout")
    table.unfold("Change South’s melds and layoffs")
    editor, places = table.page.locator(".by-hand").last, set()
    for card, outcome in (("5", "cannot be laid off"), ("6", "North scores 14")):
        table.button(f"{card} of spades, take back").click(trial=True)
        places.add(editor.bounding_box()["y"])
        table.press(f"{card} of spades, take back")
        table.sees(outcome)
        places.add(editor.bounding_box()["y"])
    assert len(places) == 1
    table.choose("Tap the cards of", "South · 10")
    table.tap("8D 7D")
    table.sees("North scores 13")
    table.choose("Tap the cards of", "North · 10")
    table.tap("AC 2C")
    table.sees("North scores 12")
    table.tap("KS AH")
    table.sees("Without K♠, North’s melds are the best ones again.")


def test_the_second_table_is_offered_only_the_players_whom_the_first_leaves(table):
    table.start(players="Teams")
    table.press("Counts")
    table.choose("Who knocked?", "South")
    for name, count in (("South", "3"), ("East", "9"), ("West", "9")):
        table.field(f"{name}’s count").fill(count)
    table.press("Next table")
    table.is_warned("Only one of")
    table.field("East’s count").fill("")
    table.press("Next table")
    expect(table.page.get_by_role("group", name="Who won?")).to_have_text("Who won?NorthEast")
    table.choose("Enter it as", "Counts")
    table.field("North’s count").fill("1")
    table.field("East’s count").fill("5")
    table.save()
    table.has_line("Points", 6 + 4, 0)


@pytest.mark.browser
def test_mend_it_says_what_is_wrong(table):
    table.given(won("North", 25) | {"multiplier": 2})
    table.press("Mend it")
    table.is_warned("25 is not 2 times any score")


@pytest.mark.browser
def test_two_quick_taps_on_neighbouring_cards_both_count(table):
    table.given()
    table.press("Cards")
    table.is_loaded()
    table.in_deck("5H").click(trial=True)
    box = table.in_deck("5H").bounding_box()
    edge, y = box["x"] + box["width"], box["y"] + 20
    table.page.mouse.click(edge - 4, y)
    table.page.evaluate("window.pace = 120")
    table.page.mouse.click(edge + 6, y)
    table.sees("North · 2")


@pytest.mark.browser
def test_the_deck_stays_under_the_finger_whatever_the_names(table):
    table.is_loaded()
    for letters in (12, 14, 15, 16, 17):
        table.given(players=[LONG_NAMES[0][:letters], LONG_NAMES[1]])
        table.press("Cards")
        table.type_cards(KNOCKER.rsplit(maxsplit=1)[0])
        place = "deck => deck.getBoundingClientRect().top + scrollY"
        before = table.page.locator(".deck").evaluate(place)
        table.tap(KNOCKER[-2:])
        assert table.page.locator(".deck").evaluate(place) == before
        table.press("Cancel")


@pytest.mark.parametrize("asked", [True, False])
def test_big_gins_eleventh_card_goes_to_the_knocker(table, asked):
    table.given(preset="modern")
    table.press("Cards")
    table.tap("AS 2S 3S 4S 3H 4H 5H KC KD KH KS")
    table.sees("North’s eleventh card?")
    if asked:
        table.press("Yes, big gin")
    table.tap(DEFENDER)
    table.sees(f"North scores {31 + 21}")


@pytest.mark.browser
@pytest.mark.parametrize("players", [("North", "South"), ("North", "South", "East")])
def test_after_a_save_the_new_line_and_the_totals_are_in_sight(table, players):
    table.page.set_viewport_size({"width": 360, "height": 640})
    table.given(*[won("South", 2)] * 15, players=players, rules={"hollywood": len(players) == 3})
    table.score("North", 25)
    expect(table.page.locator(".pad tfoot").first).to_contain_text("25")
    table.is_in_sight(table.page.locator("tr.saved").first)
    table.is_in_sight(table.page.locator(".pad tfoot tr").first)

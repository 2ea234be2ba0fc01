"""Large teams, stakes, games with no target, three who take turns, and other aces."""

import json
import re

import pytest

from gin_api import PRESETS
from tests.page.table import counted, expect, game, won

HIGH_ACE = "QS KS AS 4H 5H 6H 9C 9D 9S 2D"
UNTAUGHT = "The advisor was not taught to play with aces high or low and a loose ace counting 15."
DEAR_ACES = {"ace_runs": "high_or_low", "ace_value": 15}


@pytest.mark.browser
def test_a_club_plays_three_a_side_for_a_stake(table):
    table.choose("Players", "Teams")
    table.select("Team size", "3 a side")
    table.choose("Rules", "Club Hollywood")
    table.unfold("House rules")
    table.field("Stake: money a point").fill("0,05 €")
    table.field("Boxes each, if all win").fill("1")
    table.field("The games count ×").fill("2 1 1")
    table.press("Start game")

    table.press("Points")
    table.choose("Who won?", "North")
    table.field("Points, with any bonus").fill("30")
    table.press("Next table")
    expect(table.radio("Who won?", "North")).to_have_count(0)
    table.choose("Who won?", "South")
    table.field("Points, with any bonus").fill("12")
    table.press("Next table")
    expect(table.radio("Who won?", "South")).to_have_count(0)
    table.choose("Who won?", "East")
    table.field("Points, with any bonus").fill("8")
    table.save()
    table.press("End the game and settle up")
    # 50 points and 1 + 3 boxes, in a game that counts double.
    table.sees("West & Seat 5 & Seat 6 pays North & South & East 300 points, which is 15.00")
    assert table.export("CSV").splitlines()[-1].startswith('"Money","West & Seat 5')
    table.sees("North & South & East is ahead by 300 points")


@pytest.mark.parametrize("typed", ["5c", "1,000", "-1"])
def test_a_stake_that_is_unclear_is_asked_again(table, typed):
    table.unfold("House rules")
    table.field("Stake: money a point").fill(typed)
    table.press("Start game")
    table.is_warned("Give the stake as money for a point")


def test_a_couple_plays_with_no_target_until_they_end_it(table):
    table.unfold("House rules")
    table.field("Play to").fill("")
    table.press("Start game")
    table.score("North", 90)
    table.score("North", 60)
    table.has_line("Points", 150, 0)
    table.does_not_see("Any gin ends it")
    table.press("End the game and settle up")
    table.sees("South pays North 190 points")
    table.press("Play on")
    table.score("South", 5)
    table.has_line("Points", 150, 5)


def test_a_sheet_of_years_shows_its_end_and_can_be_undone_after_a_reload(table):
    table.given(*[won("North", 30), won("South", 29)] * 1500, rules={"target": None})
    for points in (1, 2, 3):
        table.score("South", points)
    table.has_line("Points", 45_000, 43_506)
    table.page.reload()
    for hand in (3003, 3002):
        table.press(f"Undo adding hand {hand}")
    table.press("Redo adding hand 3002")
    table.has_line("Points", 45_000, 43_503)
    expect(table.page.locator(".pad tbody tr")).to_have_count(100)
    table.press("Show earlier hands")
    expect(table.page.locator(".pad tbody tr")).to_have_count(200)


def test_whoever_sat_out_deals(table):
    three, badge = ["North", "South", "East"], table.page.locator(".who", has_text="deals")
    table.given(counted("North", 2, "South", 9), players=three, rules={"next_dealer": "sat_out"})
    expect(badge).to_contain_text("East")
    table.press("North won")
    table.page.keyboard.type("7")
    table.choose("Who sat out?", "South")
    table.save()
    expect(badge).to_contain_text("South")
    table.press("Players and rules")
    table.field("Player 2").fill("West")
    table.press("Save changes")
    expect(badge).to_contain_text("West")


@pytest.mark.browser
def test_the_line_under_the_pad_changes_with_every_rule_that_changes_a_score(table):
    table.given(rules={"hollywood": True, "big_gin_bonus": 31, "max_deadwood_cards": 1}, stake=0.1)
    for named in ("Hollywood", "big gin 31", "nine-card knock", "box 20", "0.10 a point"):
        table.sees(named)
    club = PRESETS["club_hollywood"].to_dict()
    others = {"oklahoma_ace": "one", "tie": "knocker", "opening": "eleven_cards"}
    others |= {"ace_runs": "high_or_low", "shutout": "none", "hollywood_weights": [1, 1, 2]}
    changed = [
        club | {rule: others.get(rule) or (not x if isinstance(x, bool) else 7)}
        for rule, x in club.items()
        if rule != "next_dealer"
    ]
    lines = table.page.evaluate(
        """async (all) => {
            const { ruleLine } = await import("./static/score/rule-line.js");
            return all.map((rules) => ruleLine({ rules, teams: true }));
        }""",
        [club, *changed],
    )
    assert len(set(lines)) == len(lines)


@pytest.mark.browser
def test_the_presets_take_two_rows_on_a_phone(table):
    table.sees("House rules")
    tops = [x.bounding_box()["y"] for x in table.page.locator(".presets label").all()]
    assert (len(tops), len(set(tops))) == (len(PRESETS), 2)


@pytest.mark.browser
def test_presets_that_an_earlier_release_kept_do_not_start_a_game(table, server):
    table.is_loaded()
    kept = json.loads(table.stored()["gin-api/presets"])
    for rules in kept["presets"].values():
        del rules["ace_runs"]
    table.visit(server, "health")
    table.page.evaluate("sessionStorage.clear()")
    table.store({"gin-api/presets": json.dumps(kept)})
    table.visit(server)
    table.start()


@pytest.mark.browser
def test_other_aces_hold_in_cards_counts_and_check(table):
    table.given(rules=DEAR_ACES)
    table.press("Cards")
    table.type_cards(HIGH_ACE)
    table.choose("Enter it as", "Counts")
    expect(table.field("North’s count")).to_have_value("2")
    table.choose("Enter it as", "Cards")
    table.type_cards("JS AC AD KC KD KH QC QD TH 8C")
    table.sees("North scores 26")
    table.go("Check")
    table.type_cards("AD KD QD AC")
    table.sees("Deadwood 15")
    run = table.page.locator(".spread .fan").first.locator("[data-card]")
    assert [card.get_attribute("data-card") for card in run.all()] == ["QD", "KD", "AD"]


@pytest.mark.browser
def test_coach_and_its_review_say_why_there_is_no_advice_and_still_score(table):
    table.given(rules=DEAR_ACES)
    table.go("Coach")
    table.sees(UNTAUGHT)
    table.tap(f"{HIGH_ACE} 7H")
    table.sees("Deadwood 2")
    table.coaching("me pile", deal=HIGH_ACE, upcard="7H", rules=DEAR_ACES)
    table.sees(f"Your turn, with no advice\n\n{UNTAUGHT}")
    hand = table.saved()["coach"]
    table.given(won("North", 40, "gin") | {"coached": hand}, rules=DEAR_ACES)
    table.go_to_review(1)
    table.sees(UNTAUGHT)
    expect(table.page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize(
    ("rules", "why"), [(DEAR_ACES, UNTAUGHT), ({"target": 10_000}, "It plays to 2500 at most.")]
)
@pytest.mark.browser
def test_practice_says_why_it_cannot_be_played(table, rules, why):
    table.import_game(json.dumps(game(rules=rules)))
    table.sees("No hands yet")
    table.go("Practice")
    table.page.get_by_label(re.compile("^Rules")).select_option(index=len(PRESETS))
    table.sees(why)
    expect(table.button("Deal")).to_be_disabled()


def test_with_no_target_the_coach_plays_for_points(table):
    table.coaching(rules={"target": None})
    table.sees("Every option")
    table.does_not_see("to win")
    table.does_not_see("Play for the")

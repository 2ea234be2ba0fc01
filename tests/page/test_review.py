"""Reviewing a coached hand, and what the sheet tells the advisor."""

import json
import re

import pytest

from tests.page.table import coached, counted, expect, game, won
from tests.pictures import DEFENDER

# Gin is there at the first discard, and the 3 of spades is thrown instead.
GIN_MISSED = coached(
    "me pile 3S, opponent stock 7C, me stock 5D JH",
    deal="2S 3S 4S 9C 9D 9H KC KD KH JH",
    upcard="KS",
)


@pytest.mark.browser
def test_one_tap_shows_each_decision_with_its_grade_and_the_better_move(table):
    table.given(won("North", 9), won("South", 30) | {"coached": GIN_MISSED})
    with table.page.expect_response("**/v1/review") as asked:
        table.go_to_review(2)
    request, reply = asked.value.request.post_data_json, asked.value.json()
    assert request["score"] == {"me": 9, "opponent": 0}
    assert request["earlier_hands"] == [{"knocker": "me"}]

    decisions = table.page.locator(".decision")
    expect(decisions).to_have_count(len(reply["decisions"]))
    grades = [decision["grade"].title() for decision in reply["decisions"]]
    assert sorted(x.split()[0] for x in decisions.locator(".badge").all_text_contents()) == sorted(
        grades
    )
    expect(decisions.filter(visible=True)).to_have_count(len(grades) - grades.count("Good"))
    assert not any("Better" in x for x in table.page.locator(".grade-good").all_text_contents())
    table.is_in_sight(table.page.locator(".chart svg"))
    table.sees("A level takes 5 hands")
    expect(table.page.locator(".chart circle")).to_have_count(len(grades))
    missed = decisions.filter(has_text="Turn 1: Discard")
    missed.locator("details").evaluate("details => (details.open = true)")
    expect(missed).to_contain_text("Blunder")
    expect(missed).to_contain_text("Better: Gin, discard")
    expect(missed.locator(".fan .card")).to_have_count(11)
    expect(missed.get_by_role("img", name="3 of spades, played")).to_be_visible()
    for figure, shown in zip(
        (-reply["summary"]["loss"], reply["summary"]["luck"]),
        table.page.locator(".overview .figure").all_inner_texts(),
        strict=True,
    ):
        assert abs(float(shown.replace("−", "-")) - figure) < 0.06


def test_a_hand_on_the_sheet_keeps_its_turns_when_edited_and_they_can_still_be_mended(table):
    table.given(won("South", 30) | {"coached": coached("me pile QD, opponent stock KC")})
    table.edit(1)
    table.field("Points, with any bonus").fill("31")
    table.save()
    table.go_to_review(1)
    table.is_warned("Turn 2 (South): The opponent cannot discard K♣: it is in your hand.")
    table.press("Mend it")
    table.tap("KS")
    table.press("Done")
    table.sees("Skill")
    assert table.saved()["hands"] == [
        won("South", 31) | {"coached": coached("me pile QD, opponent stock KS")}
    ]


@pytest.mark.parametrize(
    ("hand", "rules", "words"),
    [
        (coached(upcard=None), {}, "The deal: These rules need its first upcard."),
        (coached(), {"opening": "eleven_cards"}, "The deal: It has the wrong number of cards"),
        (coached("opponent2 stock 7C"), {}, "Say whose turn it was."),
        (
            coached() | {"history": [{"player": "me", "discard": "QD"}]},
            {},
            "Turn 1 (North): Say where the card was drawn from.",
        ),
    ],
)
def test_a_fault_that_would_name_an_api_field_is_in_the_pages_words(table, hand, rules, words):
    table.given(won("South", 30) | {"coached": hand}, rules=rules)
    table.go_to_review(1)
    table.is_warned(words)


@pytest.mark.browser
def test_the_coach_tells_the_advisor_how_earlier_hands_ended(table):
    followed = coached("me pass, opponent pile 7C, me stock 5S JH, opponent stock")
    followed["history"][-1]["knock"] = True
    hands = [
        counted("South", 4, "North", 20) | {"coached": followed},
        counted("North", 3, "South", 12),
        {"dead": True},
        won("South", 25, "gin"),
        won("North", 12, "undercut"),
        counted("South", 40, "North", 20),  # Refused, so it says nothing.
    ]
    table.given(*hands, coach=coached())
    with table.page.expect_response("**/v1/advice") as asked:
        table.go("Coach")
    assert asked.value.request.post_data_json["earlier_hands"] == [
        {"knocker": "opponent", "deadwood": 4, "turns": 2},
        {"knocker": "me", "deadwood": 12},
        {"knocker": None},
        {"knocker": "opponent", "deadwood": 0},
        {"knocker": "opponent"},
    ]
    table.sees(asked.value.json()["opponent"]["summary"])


@pytest.mark.browser
def test_with_teams_the_advisor_is_told_the_score_of_each_players_team(table):
    hand = {"tables": [won("West", 30), {"dead": True}]}
    seating = {"players": ["North", "East", "South", "West"], "teams": [["West", "East"], ["North", "South"]]}  # fmt: skip
    table.given(hand, coach=coached(seats=("North", "East")), **seating)
    with table.page.expect_response("**/v1/advice") as asked:
        table.go("Coach")
    assert asked.value.request.post_data_json["score"] == {"me": 0, "opponent": 30}


@pytest.mark.browser
def test_the_advisor_is_told_of_earlier_games_against_the_same_player(table):
    def on(day, *hands, **fields):
        return json.dumps(game(*hands, started=f"2026-02-0{day}T03:00:00Z", **fields))

    games = [
        on(2, counted("south", 2, "NORTH", 20), players=["south", "NORTH"]),
        on(1, counted("South", 1, "North", 20)),
        on(1, counted("South", 1, "North", 20)),  # A copy.
        on(3, counted("South", 3, "East", 20), players=["South", "East"]),
        on(4, won("South", 30, "gin"), preset="straight"),
    ]
    table.store({f"gin-api/game/{n}": text for n, text in enumerate(games)})
    table.given(counted("South", 5, "North", 20), coach=coached())

    def has_them(request):
        hands = request.post_data_json["earlier_hands"] if "advice" in request.url else []
        return len(hands) > 2

    with table.page.expect_request(has_them) as asked:
        table.go("Coach")
    assert [x["deadwood"] for x in asked.value.post_data_json["earlier_hands"]] == [1, 2, 5]


def test_mending_a_hand_from_its_review_leads_to_its_new_score(table):
    table.coaching("me pile QD, opponent stock 7C, me stock 3D", upcard="KS")
    table.throw("JH")
    table.press("Knock with jack of hearts")
    table.type_cards(DEFENDER)
    table.save()
    table.has_line("Points", 14, 0)
    table.go_to_review(1)
    table.unfold("Turns")
    table.page.locator(".turns").get_by_role("button", name=re.compile("^Deal")).click()
    table.tap("AC 2C")
    table.press("Score it again")
    table.save()
    table.has_line("Points", 13, 0)
    table.go_to_review(1)
    table.sees("Skill")
    table.does_not_see("Score it again")


def test_a_correction_that_waits_follows_a_further_mend(table):
    hand = coached("me pile QD, opponent stock 7C, me stock 3D JH", upcard="KS")
    hand["history"][-1]["knock"] = True
    table.given(counted("North", 9, "South", 29) | {"coached": hand})
    table.go_to_review(1)
    table.press("Score it again")
    table.sees("North scores 22")
    table.go("Score")
    table.go_to_review(1)
    table.unfold("Turns")
    table.page.locator(".turns").get_by_role("button", name=re.compile("^Deal")).click()
    table.tap("AC 2C")
    table.go("Score")
    table.press("Continue")
    table.save()
    table.has_line("Points", 29 - 8, 0)


def test_a_level_is_named_over_several_hands(table):
    table.given(*[won("South", 1) | {"coached": GIN_MISSED}] * 5)
    for hand in range(1, 6):
        table.does_not_see("about beginner level")
        table.go("Score")
        table.go_to_review(hand)
        table.sees(f"Over {hand} reviewed hand")
    table.sees("about beginner level")

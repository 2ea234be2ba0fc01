"""Reviewing a coached hand, and what the sheet tells the advisor."""

from playwright.sync_api import expect

from tests.page.table import coached, counted, won

# Gin is there at the first discard, and the 3 of spades is thrown instead.
GIN_MISSED = coached(
    "me pile 3S, opponent stock 7C, me stock 5D JH",
    deal="2S 3S 4S 9C 9D 9H KC KD KH JH",
    upcard="KS",
)


def test_one_tap_shows_each_decision_with_its_grade_and_the_better_move(table):
    table.given(won("North", 9), won("South", 30) | {"coached": GIN_MISSED})
    with table.page.expect_response("**/v1/review") as asked:
        table.go_to_review(2)
    request, reply = asked.value.request.post_data_json, asked.value.json()
    assert request["score"] == {"me": 9, "opponent": 0}
    assert request["earlier_hands"] == [{"knocker": "me"}]

    decisions = table.page.locator(".decision")
    grades = [decision["grade"].title() for decision in reply["decisions"]]
    expect(decisions.locator(".badge")).to_contain_text(grades)
    expect(table.page.locator(".chart circle")).to_have_count(len(grades))
    missed = decisions.filter(has_text="Turn 1: discard")
    expect(missed).to_contain_text("Blunder")
    expect(missed).to_contain_text("Better: Gin, discard")
    expect(missed.locator(".fan .card")).to_have_count(11)
    expect(missed.get_by_role("img", name="3 of spades, played")).to_be_visible()
    for figure, shown in zip(
        (-reply["summary"]["loss"], reply["summary"]["luck"]),
        table.page.locator(".figure").all_inner_texts(),
        strict=True,
    ):
        assert abs(float(shown.replace("−", "-")) - figure) < 0.06


def test_a_hand_on_the_sheet_keeps_its_turns_when_edited_and_they_can_still_be_mended(table):
    table.given(won("South", 30) | {"coached": coached("me pile QD, opponent stock KC")})
    table.edit(1)
    table.field("Points, with any bonus").fill("31")
    table.save()
    table.go_to_review(1)
    table.is_warned("Turn 2: South cannot discard K♣: it is in your hand.")
    table.press("Mend it")
    table.tap("KS")
    table.press("Done")
    table.sees("Turn 1: discard")
    assert table.saved()["hands"] == [
        won("South", 31) | {"coached": coached("me pile QD, opponent stock KS")}
    ]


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

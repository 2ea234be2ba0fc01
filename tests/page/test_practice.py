"""Playing the computer. Nothing here depends on its choices."""

import json
import re

import pytest

import gin_api as gin
from tests.page.table import PHONE, expect

pytestmark = pytest.mark.browser


def sit_down(table, seed, *moves, rules="classic"):
    """At a game in which I play first, and have made these moves."""
    game = {"players": ["You", "Computer"], "computer": {"Computer": "casual"}, "rules": rules}
    asking = game | {"seed": seed, "first_dealer": "Computer", "moves": moves}
    table.store({"gin-api/practice/game": json.dumps({"asking": asking})})
    table.go("Practice")
    return table.practice()


def before_a_knock(knocks):
    """A seed, and moves that leave me to play with so many cards to knock on, and no gin."""
    for seed in range(200):
        game = gin.Game(["You", "Computer"], seed=seed, first_dealer="Computer")
        while len(game.deals) == 1:
            actions = [move.action for move in game.legal_moves]
            if game.to_play == "You" and actions.count("knock") == knocks and "gin" not in actions:
                return seed, *(move.to_dict() for move in game.moves)
            game.push(gin.advise(game.view(), effort="quick").best)
    raise AssertionError


def test_a_game_is_played_by_the_rules_of_a_saved_game_and_outlasts_a_reload(table):
    table.given(rules={"target": 7, "gin_bonus": 35})
    table.go("Practice")
    table.choose("The computer plays as", "Club")
    table.select("Rules", "North v South, Feb 28, 2026")
    table.press("Deal")
    first = table.practice()
    assert (first["game"]["computer"], first["rules"]["gin_bonus"]) == ({"Computer": "club"}, 35)
    table.page.reload()
    table.sees(f"Deadwood {first['hand']['deadwood']}")
    while not table.play_badly()["sheet"]["finished"]:
        table.press("Next hand")
    table.page.reload()
    table.sees("Computer wins")
    table.sees("You pay Computer")
    table.press("Play again")
    expect(table.radio("The computer plays as", "Club")).to_be_checked()


def test_a_turn_is_two_taps_and_the_computers_is_shown_a_move_at_a_time(table):
    table.page.set_viewport_size(PHONE | {"height": 560})
    sit_down(table, 7)
    table.in_hand("8S").click()
    expect(table.in_hand("8S").last).to_have_accessible_name("8 of spades, just drawn")
    expect(table.in_hand("8S").last).to_be_disabled()
    table.is_in_sight(table.button("Hint"))
    table.page.emulate_media(reduced_motion="no-preference")
    table.page.evaluate("""() => {
        window.said = new Set();
        const line = document.querySelector(".their-turn");
        new MutationObserver(() => window.said.add(line.textContent.trim())).observe(line, { childList: true });
    }""")
    table.throw("QH")
    table.sees("and threw")
    table.page.emulate_media(reduced_motion="reduce")
    drew, threw = table.page.evaluate("[...window.said].filter(Boolean)")
    assert (drew.startswith("Computer"), threw.startswith(drew)) == (True, True)
    top = table.practice()["pile"][-1]
    expect(table.page.locator(f".middle [data-card='{top}']")).to_be_enabled()


def test_a_hint_has_its_reason_and_can_be_played(table):
    sit_down(table, 7, {"action": "take"})
    with table.page.expect_response("**/v1/game") as asked:
        table.press("Hint")
    hint = asked.value.json()["hint"]
    expect(table.in_hand(hint["best"]["card"])).to_have_class(re.compile("advised"))
    expect(table.page.locator(".notes li")).to_have_count(min(len(hint["notes"]), 3))
    table.press("Play it")
    assert table.practice()["played"][0]["card"] == hint["best"]["card"]


def test_a_knock_asks_for_its_card_and_ends_in_the_showdown_and_the_score(table):
    standing = sit_down(table, *before_a_knock(2))
    knocks = [move["card"] for move in standing["legal"] if move["action"] == "knock"]
    table.press("Knock")
    expect(table.page.locator(".mine .card[aria-disabled=false]")).to_have_count(2)
    table.throw(knocks[1])
    showdown = table.practice()["ended"]["showdown"]
    table.sees("You knock")
    expect(table.page.locator(".shown .card:not(.laid-off)")).to_have_count(
        20 - len(showdown["defenders"][0]["layoffs"])
    )
    expect(table.page.locator(".score-line")).to_contain_text(
        f"{showdown['winner']} {showdown['points']}"
    )


def test_the_card_that_a_hint_lifts_plays_the_hint(table, server):
    sit_down(table, *before_a_knock(2))

    def advises_a_knock(route):
        reply = table.page.request.post(
            f"{server}/v1/game", data=route.request.post_data_json
        ).json()
        reply["hint"]["best"] = next(x for x in reply["hint"]["options"] if x["action"] == "knock")
        route.fulfill(json=reply)

    table.page.route("**/v1/game", advises_a_knock, times=1)
    table.press("Hint")
    table.sees("Knock, discard")
    table.page.locator(".mine .advised").click()
    assert table.practice()["ended"]["knocker"] == "You"


def before_big_gin():
    """Both players draw from the stock, keep their least deadwood and never knock."""
    for seed in range(50):
        game = gin.Game(["You", "Computer"], "modern", seed=seed, first_dealer="Computer")
        while len(game.deals) == 1:
            view, legal = game.view(), game.legal_moves
            if game.to_play == "You" and legal[-1].action == "big_gin":
                return seed, *(move.to_dict() for move in game.moves)
            game.push(legal[-1] if len(view.hand) == 10 else view.analysis().discards[0].card)
    raise AssertionError


def test_big_gin_is_not_given_up_by_a_tap_on_a_card(table):
    sit_down(table, *before_big_gin(), rules="modern")
    table.sees("tap Big gin")
    expect(table.page.locator(".mine .card[aria-disabled=true]")).to_have_count(11)
    table.press("Big gin")
    assert table.practice()["ended"]["ending"] == "big_gin"


def test_a_mistake_is_tried_again_before_its_answer_and_counts_toward_my_form(table):
    sit_down(table, 7)
    with table.page.expect_response("**/v1/review") as asked:
        table.play_badly()
    review = asked.value.json()
    form = float(table.page.locator(".form .figure").inner_text())
    assert abs(form - review["summary"]["loss_per_decision"]) < 0.011

    worst = max(
        (x for x in review["decisions"] if x["decision"] == "discard"), key=lambda x: x["loss"]
    )
    slip = table.page.locator(".decision", has_text=f"Turn {worst['turn'] + 1}: Discard")
    slip.locator("details").evaluate("details => (details.open = true)")
    slip.get_by_role("button", name="Try it again").click()
    slip.locator(f"button[data-card='{worst['played']['card']}']").click()
    expect(slip).to_contain_text("costs −")
    for fact in ("You played: Discard", "in the stock", "Pile", "They took", "You 0, they 0"):
        expect(slip).to_contain_text(fact)
    slip.locator(f"button[data-card='{worst['best']['card']}']").click()
    expect(slip).to_contain_text("well found")

    table.press("Next hand")
    table.sees("Stock")
    table.page.reload()
    table.sees("Over 1 reviewed hand")


def test_a_missed_mistake_comes_back_and_a_mended_one_does_not(table):
    sit_down(table, 7)
    table.play_badly()
    table.press(re.compile("^Mistakes"))

    def queue():
        return json.loads(table.stored()["gin-api/practice/mistakes"])

    before = queue()
    assert [x["loss"] for x in before] == sorted((x["loss"] for x in before), reverse=True)
    table.press("Show the answer")
    table.sees("This one will come back")
    table.press("Next")
    assert queue() == [*before[1:], before[0] | {"misses": 1}]

    mistake = next(x for x in before if x["played"]["action"] == "discard")
    table.store({"gin-api/practice/mistakes": json.dumps([mistake])})
    best = gin.advise(**mistake["request"]).best
    table.page.locator(f".retry button[data-card='{best.card}']").click()
    table.press("Next")
    table.sees("Nothing to drill")


def test_a_past_hand_and_the_game_have_reviews(table):
    sit_down(table, 7)
    table.play_badly()
    table.press("Next hand")
    table.sees("Stock")
    table.page.evaluate("location.hash = 'practice/hand/1'")
    expect(table.button("Try it again").first).to_be_visible()
    table.page.evaluate("location.hash = 'practice/game'")
    table.sees("You gave up")


def test_a_move_made_while_the_server_is_away_is_made_once_when_it_returns(table):
    sit_down(table, 7, {"action": "take"})
    table.holds_pauses()
    with table.server_away():
        table.throw("QH")
        table.is_warned("The server did not answer. Nothing is lost.")
    table.page.reload()
    assert [move["card"] for move in table.practice()["game"]["moves"][:2]] == ["8S", "QH"]

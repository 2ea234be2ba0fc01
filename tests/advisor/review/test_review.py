"""Reviews of played hands."""

from dataclasses import replace

import pytest

from arena.opponents import Baseline
from gin_api import PRESETS, InvalidInputError, advise, play_hand, review
from gin_api.advisor.review.reviewing import MOST_MOVES
from gin_api.game.records.history import advice_request
from gin_api.game.records.replay import replay
from gin_api.game.referee.legal import legal_moves
from gin_api.game.referee.seats import SEATS
from gin_api.library.matches import play_deal
from tests import positions
from tests.long_records import long_record, real_records

DEAL = {"deal": "4H 5H 6H 9C 9D 9S JS QS KS 3C", "first_upcard": "7H"}


def record_of(number):
    return positions.play(number).record()


def test_a_missed_gin_is_a_blunder(ask):
    reply = ask("review", **DEAL, history=[{"player": "me", "draw": "pile", "discard": "4H"}])
    draw, discard = reply["decisions"]
    assert (draw["grade"], discard["grade"], discard["best"]["action"]) == (
        "good",
        "blunder",
        "gin",
    )
    assert "go gin" in discard["reason"]
    assert reply["summary"]["grades"] == {"good": 1, "doubtful": 0, "mistake": 0, "blunder": 1}
    assert reply["summary"]["loss"] == discard["loss"] == discard["played"]["loss"]


@pytest.mark.parametrize("number", range(12))
def test_a_review_has_the_numbers_of_advice_for_every_unforced_move(number):
    record = record_of(number)
    seat = number % record.player_count
    reviewed = [
        d for d in review(record, SEATS[seat], effort="quick").decisions if d.decision != "layout"
    ]
    moments = [m for m in replay(record) if m.seat == seat and len(legal_moves(m.view)) > 1]
    assert [d.turn for d in reviewed] == [m.turn for m in moments]
    for decision, moment in zip(reviewed, moments, strict=True):
        advice = advise(
            **advice_request(moment.view, record.rules, record.first_upcard), effort="quick"
        )
        assert decision.best == advice.best
        assert str(decision.played.move) == str(moment.move)
        assert decision.played in advice.options
        assert decision.loss == pytest.approx(decision.played.loss)
        plain = round(decision.loss, 2) / play_hand(record).multiplier
        assert decision.grade == (
            "good"
            if plain < 1
            else "doubtful"
            if plain < 2.5
            else "mistake"
            if plain < 6
            else "blunder"
        )


@pytest.mark.parametrize("number", [0, 1, 2, 5])
def test_neither_the_other_hands_nor_what_came_later_changes_a_grade(number):
    whole = record_of(number)
    mine = play_hand(replace(whole, history=())).hands["me"]
    turns = [
        turn if turn.player == "me" else replace(turn, card=None) for turn in whole.history[:-1]
    ]
    blind = review(replace(whole, deck=None, deal=mine, history=turns), effort="quick").decisions
    assert blind
    assert review(whole, effort="quick").decisions[: len(blind)] == blind


def test_with_a_score_the_move_that_wins_the_game_is_not_marked_down(ask):
    late = {
        "deal": "2C 3C 4C 7D 7H 7S TS JS QS KC",
        "first_upcard": "3D",
        "rules": {"gin_bonus": 200},
    }
    late["history"] = [{"player": "me", "draw": "pile", "discard": "KC", "knock": True}]
    assert ask("review", **late)["decisions"][1]["grade"] == "blunder"
    knock = ask("review", **late, score={"me": 99, "opponent": 90})["decisions"][1]
    assert (knock["grade"], knock["loss"], knock["played"]["loss"] > 6) == ("good", 0, True)


def test_the_melds_that_were_shown_are_graded(ask):
    turn = {"player": "me", "draw": "pile", "discard": "3C", "knock": True}
    shown = ask("review", **DEAL, history=[turn | {"melds": ["4H 5H 6H", "9C 9D 9S", "JS QS KS"]}])
    assert [(d["decision"], d["grade"]) for d in shown["decisions"]][1:] == [
        ("discard", "good"),
        ("layout", "blunder"),
    ]
    assert "4H 5H 6H 7H" in shown["decisions"][2]["reason"]
    assert len(ask("review", **DEAL, history=[turn])["decisions"]) == 2


def test_luck_is_the_draw_and_not_what_was_done_with_it(ask):
    def luck(card, discard):
        turn = {"player": "me", "draw": "stock", "card": card, "discard": discard}
        return ask("review", **DEAL | {"first_upcard": "KH"}, history=[turn])["summary"]["luck"]

    assert luck("9H", "3C") == luck("9H", "4H") > 10 > 0 > luck("QD", "QD")


def test_a_doubled_hand_doubles_the_losses_and_keeps_the_grades():
    plain, doubled = (review(replace(record_of(0), multiplier=m), effort="quick") for m in (1, 2))
    assert doubled.summary.loss == pytest.approx(2 * plain.summary.loss)
    assert (doubled.summary.grades, doubled.summary.level) == (
        plain.summary.grades,
        plain.summary.level,
    )


def test_a_hand_with_no_decision_yet_has_an_empty_review(ask):
    reply = ask("review", **DEAL)
    assert (reply["decisions"], reply["summary"]["level"]) == ([], None)


def test_a_bad_record_is_refused_as_play_refuses_it(refused):
    for turn in (
        {"draw": "pile", "discard": "KC"},
        {"draw": "stock", "card": "QD", "discard": "4H", "knock": True},
    ):
        record = DEAL | {"history": [{"player": "me", **turn}]}
        assert refused("review", **record) == refused("play", **record)


def test_a_review_of_an_unknown_hand_says_what_is_missing(refused):
    [(pointer, code, detail)] = refused("review", **DEAL, player="opponent")
    assert (pointer, code, "the opponent's cards" in detail) == ("#/deal", "missing_field", True)
    with pytest.raises(InvalidInputError, match="no opponent2"):
        review(record_of(0), "opponent2")


def test_a_knock_on_the_wrong_card_names_the_right_one(ask):
    turn = {"player": "me", "draw": "pile", "discard": "AS", "knock": True}
    reply = ask("review", deal="4H 5H 6H 7H 9C 9D 9S AS 2D 3C", first_upcard="AC", history=[turn])
    assert "throw 3C and knock with 4" in reply["decisions"][1]["reason"]


def test_throwing_away_a_gin_that_wins_the_game_is_marked_down(ask):
    turn = {"player": "me", "draw": "pile", "discard": "QS"}
    reply = ask("review", **DEAL, history=[turn], score={"me": 90, "opponent": 60})
    assert reply["decisions"][1]["grade"] in ("mistake", "blunder")


def test_a_draw_that_ends_the_record_has_its_luck(ask):
    draw = {"player": "me", "draw": "stock", "card": "9H"}
    deal = DEAL | {"first_upcard": "KH"}
    halfway, whole = (ask("review", **deal, history=[t]) for t in (draw, draw | {"discard": "3C"}))
    assert halfway["summary"]["luck"] == whole["summary"]["luck"] > 0


def test_a_fault_in_the_score_names_the_records_seat(refused):
    record = DEAL | {"deal": {"opponent": DEAL["deal"]}, "player": "opponent"}
    assert refused("review", **record, score={"me": 100, "opponent": 0})[0][0] == "#/score/me"


def test_a_review_past_the_limit_on_work_is_refused_before_any_decision(refused):
    record = long_record(real_records()[0], 200)
    [(pointer, _, detail)] = refused("review", **record, effort="deep")
    assert (pointer, detail.endswith('Ask for "normal".')) == ("#/effort", True)
    with pytest.raises(InvalidInputError, match="more than the 122"):
        review(record, effort="deep", between_decisions=pytest.fail)


def test_no_real_hand_comes_near_the_limit_on_work():
    def work(number):
        moments = replay(play_deal([Baseline(), Baseline()], PRESETS["straight"], f"long/{number}").record())  # fmt: skip
        return sum(x.seat == 0 for x in moments)

    assert 10 < max(map(work, range(100))) < MOST_MOVES["deep"] / 2.5

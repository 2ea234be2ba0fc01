"""Waiting for big gin, and not waiting for ever."""

import pytest

import gin_api as gin

# Six unseen cards would make it big gin.
GIN = "4H 5H 6H 7C 8C 9C 9S TS JS QS 2D"


@pytest.mark.parametrize(("bonus", "action"), [(None, "gin"), (26, "gin"), (200, "discard")])
def test_big_gin_is_waited_for_where_it_pays(bonus, action):
    rules = {"gin_bonus": 25, "big_gin_bonus": bonus}
    best = gin.advise(GIN, rules, discards="KD KC AS 2S", effort="deep").best
    assert (best.action, str(best.card)) == (action, "2D")
    assert (best.why["code"] == "waits_for_big_gin") == (action == "discard")


@pytest.mark.parametrize("level", ["expert", "beginner"])
def test_no_computer_takes_back_its_own_discard_before_the_stock_is_drawn_from(level):
    # The 7H melds, and would otherwise always be taken.
    history = [
        {"player": "me", "draw": "pile", "discard": "7H"},
        {"player": "opponent", "draw": "pile", "discard": "7H"},
    ]
    hand = "4H 5H 6H 9C 9D 9S JS QS KD 3C"
    advice = gin.advise(hand, {"throw_back": True}, first_upcard="7H", history=history, level=level)
    assert (advice.best.action, advice.choice.action) == ("draw_stock", "draw_stock")
    assert advice.options[1].why["code"] == "goes_round"


@pytest.mark.parametrize("players", [2, 3])
def test_hands_between_computers_end_under_throw_back(players):
    for seed in range(4):
        rules = {"preset": "straight", "throw_back": True}
        deal = gin.Deal.shuffled(seed, rules, players=[*"ABC"[:players]])
        for _ in range(200):
            if deal.outcome() is None:
                deal.push(gin.Advisor(effort="quick")(deal.view()))
        assert deal.outcome() is not None

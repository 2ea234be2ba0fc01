"""The library, as a Python program meets it."""

import copy
import json
import os
import pickle
import subprocess
import sys

import pytest

import gin_api as gin
from gin_api import advisor, game, photo
from gin_api.web.examples import EXAMPLES

HAND = "4H 5H 6H 9C 9D 9S JS QS KS 3C"
FUNCTIONS = {
    "/v1/analyze": gin.analyze,
    "/v1/score/hand": gin.score_hand,
    "/v1/score/game": gin.score_game,
    "/v1/advice": gin.advise,
    "/v1/play": lambda **record: gin.play_hand(record),
    "/v1/review": lambda player="me", score=None, effort="normal", **record: gin.review(
        record, player, score=score, effort=effort
    ),
    "/v1/game": gin.advance_game,
}


def python(code, **settings):
    command = [sys.executable, "-c", code]
    return subprocess.run(
        command, env=os.environ | settings, capture_output=True, text=True, check=True
    )


def test_the_package_has_every_public_name():
    assert set(gin.__all__) == {*game.__all__, *advisor.__all__, *photo.__all__} <= set(dir(gin))
    for part in (game, advisor, photo):
        assert all(getattr(gin, name) is getattr(part, name) for name in part.__all__)
    assert not hasattr(gin, "solver")


def test_importing_it_loads_nothing_heavy_and_scoring_loads_no_advisor():
    loaded = "print(*(name in sys.modules for name in ('numpy', 'gin_api.advisor', 'flask')))"
    code = f"import sys, gin_api; {loaded}; gin_api.analyze('AS'); {loaded}"
    assert python(code).stdout == "False False False\nTrue False False\n"


def test_only_a_call_that_compiles_says_so(tmp_path):
    code = "import gin_api; gin_api.analyze('AS 2S'); gin_api.analyze('3S')"
    first, second = (python(code, NUMBA_CACHE_DIR=str(tmp_path)) for _ in range(2))
    assert (first.stdout, first.stderr.count("compiling"), second.stderr) == ("", 1, "")


@pytest.mark.parametrize("route", FUNCTIONS)
def test_a_function_takes_its_routes_body_and_gives_its_reply(client, route):
    for body in (x for x in EXAMPLES[route].values() if "numbering" not in x):
        result = FUNCTIONS[route](**copy.deepcopy(body))
        assert json.loads(json.dumps(result.to_dict())) == client.post(route, json=body).json
        assert repr(result) == str(result)
        assert pickle.loads(pickle.dumps(result)).to_dict() == result.to_dict()


def test_cards_print_count_and_loop_as_cards():
    hand = gin.Cards("10♥ as, 2C")
    assert (str(hand), repr(hand), f"{hand:>9}") == ("AS 2C TH", "Cards('AS 2C TH')", " AS 2C TH")
    assert (len(hand), [*map(repr, hand)]) == (3, ["Card('AS')", "Card('2C')", "Card('TH')"])
    assert ["TH" in hand, gin.Card("AS") in hand, "AS 2C" in hand, "AS KD" in hand] == [1, 1, 1, 0]
    card = gin.Card("queen of hearts")
    assert (card.rank, card.suit, card.points, hand.points) == ("Q", "H", 10, 13)


def test_cards_are_still_their_integers():
    ace, deuce = gin.parse_card("AC"), gin.parse_card("2C")
    assert (ace, deuce, ace | deuce, sum([ace, deuce])) == (1, 2, 3, 3)
    assert ({3: "found"}[gin.Cards("AC 2C")], json.dumps(deuce), f"{deuce:b}") == (
        "found",
        "2",
        "10",
    )
    assert gin.analyze(7).layout.deadwood == 0


def test_adding_a_held_card_or_taking_away_another_is_refused():
    hand, held = gin.Cards(HAND), gin.Card("4H")
    assert (hand + "7H") - held == hand - "4H" + gin.Card("7H") == gin.Cards(f"7H {HAND[3:]}")
    for slip in (lambda: hand + held, lambda: held + hand, lambda: int(held) + hand):
        with pytest.raises(gin.InvalidInputError, match="4H cannot be held twice"):
            slip()
    with pytest.raises(gin.InvalidInputError, match="KD is not there"):
        hand - gin.Card("KD")


def test_results_hold_cards_that_print():
    deal = gin.Deal.shuffled(seed=7)
    found, best = gin.analyze(f"{HAND} 7H"), gin.advise(deal.view()).best
    shown = [found.hand, found.layout.melds[0].cards, found.layout.deadwood_cards, best.outs]
    assert {type(cards) for cards in [*shown, deal.view().hand]} == {gin.Cards}
    singles = [found.discards[0].card, best.card, best.then.card, deal.legal_moves[0].card]
    assert {type(card) for card in [*singles, *deal.view().pile]} == {gin.Card}


@pytest.mark.parametrize("rules", ["oklahoma", " Oklahoma", {"preset": "oklahoma"}])
def test_rules_may_be_a_name_or_a_dict(rules):
    found = gin.analyze(HAND.split(), rules, first_upcard="2D")
    assert found == gin.analyze(HAND, gin.PRESETS["oklahoma"], first_upcard=gin.Card("2D"))
    assert (found.knock_limit, found.can_knock) == (2, False)


@pytest.mark.parametrize("rule", gin.Rules().to_dict())
def test_a_rule_may_be_none_only_where_the_route_takes_null(client, rule):
    reply = client.post("/v1/analyze", json={"hand": HAND, "rules": {rule: None}})
    if rule in ("max_deadwood_cards", "big_gin_bonus"):
        assert gin.analyze(HAND, {rule: None}).to_dict() == reply.json
        return
    with pytest.raises(gin.InvalidInputError) as refusal:
        gin.analyze(HAND, {rule: None})
    assert [(x.path, x.code) for x in refusal.value.faults] == [(("rules", rule), "invalid_value")]
    assert [(x["pointer"], x["code"]) for x in reply.json["errors"]] == [
        (f"#/rules/{rule}", "invalid_value")
    ]

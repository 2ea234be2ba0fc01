"""The library, as a Python program meets it."""

import ast
import copy
import json
import operator
import os
import pickle
import random
import subprocess
import sys
from pathlib import Path

import pytest

import gin_api as gin
from gin_api.web.examples import EXAMPLES
from tests import naive
from tests.requests.test_one_way_in import FUNCTIONS

HAND = "4H 5H 6H 9C 9D 9S JS QS KS 3C"


def python(code, **settings):
    command = [sys.executable, "-c", code]
    return subprocess.run(
        command, env=os.environ | settings, capture_output=True, text=True, check=True
    )


def test_a_type_checker_finds_the_names_that_python_does():
    nodes = ast.walk(ast.parse(Path(gin.__file__).read_text("utf-8")))
    typed = {x.asname for x in nodes if isinstance(x, ast.alias) and x.asname}
    assert typed == set(gin.__all__) <= set(dir(gin))
    assert all(getattr(gin, name) for name in gin.__all__)
    assert not hasattr(gin, "solver")


def test_analyzing_scoring_and_refereeing_load_nothing_heavy():
    code = f"""
import sys, gin_api as gin
gin.analyze("4♥ 5♥ six of hearts")
gin.score_hand({{"hand": "{HAND}"}}, [{{"hand": "7H 8H 3H AC AD AS KD QC 2D 5S"}}])
gin.score_game(["North", "South"], [{{"winner": "North", "points": 9}}])
gin.Game(["North", "South"]).push("take")
print(*(name in sys.modules for name in ("numpy", "numba", "flask")))
"""
    assert python(code).stdout == "False False False\n"


def test_only_a_call_that_compiles_says_so(tmp_path):
    code = "from gin_api.advisor.table.chance import fraction; fraction(1, 2); fraction(3, 4)"
    first, second = (python(code, NUMBA_CACHE_DIR=str(tmp_path)) for _ in range(2))
    assert (first.stdout, first.stderr.count("compiling"), second.stderr) == ("", 1, "")


@pytest.mark.parametrize("route", FUNCTIONS)
def test_a_result_prints_and_pickles(route):
    for body in EXAMPLES[route].values():
        result = FUNCTIONS[route](**copy.deepcopy(body))
        assert repr(result) == str(result)
        again = pickle.loads(pickle.dumps(result))
        assert json.loads(json.dumps(again.to_dict())) == result.to_dict()


def test_cards_print_count_and_loop_as_cards():
    hand = gin.Cards("10♥ as, 2C")
    assert (str(hand), repr(hand), f"{hand:>9}") == ("AS 2C TH", "Cards('AS 2C TH')", " AS 2C TH")
    assert (len(hand), [*map(repr, hand)]) == (3, ["Card('AS')", "Card('2C')", "Card('TH')"])
    assert ["TH" in hand, gin.Card("AS") in hand, "AS 2C" in hand, "AS KD" in hand] == [1, 1, 1, 0]
    card = gin.Card("queen of hearts")
    assert (card.rank, card.suit, card.points, hand.points) == ("Q", "H", 10, 13)


def test_cards_are_not_integers():
    ace, cards = gin.Card("AC"), gin.Cards("AC 2C 3C")
    assert (ace != 1, cards != 7, cards != ace) == (True, True, True)
    for slip in (int, operator.index, lambda x: x & 1, lambda x: x + 1, lambda x: x <= 7):
        for value in (ace, cards):
            with pytest.raises(TypeError):
                slip(value)
    for slip in (gin.analyze, gin.Cards, gin.Card, lambda x: gin.Cards([x])):
        with pytest.raises(gin.InvalidInputError):
            slip(7)
    assert gin.Deal.shuffled(seed=7).legal_moves[-1].card is None


@pytest.mark.parametrize("name", ["le", "lt", "ge", "gt", "eq", "ne", "or_", "and_", "xor"])
def test_cards_behave_as_pythons_own_sets(name):
    luck, operate = random.Random(name), getattr(operator, name)
    for _ in range(300):
        one, other = (set(luck.sample(naive.DECK[::13], luck.randrange(5))) for _ in range(2))
        found = operate(gin.Cards(one), gin.Cards(other))
        assert (found if type(found) is bool else {*map(str, found)}) == operate(one, other)


def test_a_card_is_among_cards_and_sorts_by_rank():
    hand, card = gin.Cards(HAND), gin.Card("4H")
    assert (card <= hand, gin.Card("4S") <= hand, hand >= "4H 5H") == (True, False, True)
    assert sorted([gin.Card("KC"), card, gin.Card("4D")]) == [*gin.Cards("4D 4H KC")]
    assert {hand: "found"}[frozenset(hand)] == {copy.deepcopy(card): "found"}[card] == "found"
    with pytest.raises(AttributeError):
        hand.bits = 0


@pytest.mark.parametrize("numbering", ["openspiel", "rlcard", "eaai", "DHSC"])
def test_a_card_finds_its_way_back_to_a_numbering(numbering):
    cards = [gin.parse_card(number, numbering=numbering) for number in range(52)]
    assert [card.number(numbering) for card in cards] == [*range(52)]


def test_adding_a_held_card_or_taking_away_another_is_refused():
    hand, held = gin.Cards(HAND), gin.Card("4H")
    assert (hand + "7H") - held == hand - "4H" + gin.Card("7H") == gin.Cards(f"7H {HAND[3:]}")
    for slip in (lambda: hand + held, lambda: held + hand, lambda: "4H" + hand):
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

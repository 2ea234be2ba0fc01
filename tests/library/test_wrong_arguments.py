"""Whatever a public function is given, it answers or raises `InvalidInputError`."""

import contextlib
import inspect
from decimal import Decimal

import numpy as np
import pytest

import gin_api as gin
from tests.pictures import TINY_PICTURE

HAND, OTHER = "4H 5H 6H 9C 9D 9S JS QS KS 3C", "7H 8H 3H AC AD AS KC QC 2D 5S"
TURN = {"player": "me", "draw": "pile", "discard": "3C", "knock": True}
RECORD = {"deal": HAND, "first_upcard": "7D", "history": [TURN], "shown": {"opponent": OTHER}}
KNOCK = {"knocker": {"name": "A", "hand": HAND}, "defenders": [{"name": "B", "hand": OTHER}]}
PLAYERS, SHORT = ["A", "B"], {"target": 1}
WRONG = [
    *(None, True, 0, -1, 3, 2**70, 10**5000, 1.5, float("nan"), float("inf"), Decimal("NaN"), 1j),
    *("", "x", "AS", "me", "\ud800", b"AS", object(), int, np.int64(-1), np.zeros(2), np.array(1)),
    *([], [None], [[]], ["x"], [-1], [{}], [{"x": 1}], (1, 2), {1}, [object()], ["A", "a"]),
    *({}, {1: 2}, {"x": None}, {"me": "x"}, {"me": []}, {"A": 1, "B": 2}, {"preset": []}),
    *(gin.Card("AS"), gin.Cards(HAND), gin.Move([], [], 1), gin.Move("take", "x"), gin.Rules()),
]


def knocker(view):
    moves = view.legal_moves
    knocks = len(view.hand) == 10 or moves[-1].action != "discard"
    return moves[-1] if knocks else view.analysis().discards[0].card


def started():
    deal = gin.Deal.shuffled(seed=7)
    deal.push("take")
    return deal


def finished():
    game = gin.Game(PLAYERS, SHORT, seed=1)
    while game.to_play:
        game.push(knocker(game.view()))
    return game


# By name: the function, and good arguments for it. A value that is only built is then also used.
CALLS = {
    "analyze": (gin.analyze, {"hand": HAND}),
    "card_names": (gin.card_names, {"cards": HAND}),
    "parse_card": (gin.parse_card, {"given": "AS"}),
    "parse_cards": (gin.parse_cards, {"given": HAND}),
    "score_hand": (gin.score_hand, KNOCK),
    "score_game": (gin.score_game, {"players": PLAYERS, "hands": [KNOCK, {"dead": True}]}),
    "play_hand": (gin.play_hand, {"record": RECORD}),
    "play_game": (gin.play_game, {"players": dict.fromkeys(PLAYERS, knocker), "rules": SHORT, "seed": 1}),
    "advise": (gin.advise, {"hand": f"{HAND} 7H", "effort": "quick", "score": {"me": 0, "opponent": 1}}),
    "advise a view": (gin.advise, {"hand": started().view(), "effort": "quick"}),
    "review": (gin.review, {"record": RECORD, "effort": "quick"}),
    "advance_game": (gin.advance_game, {"players": PLAYERS, "seed": 7, "moves": ["take"], "move": "QH"}),
    "review_game": (gin.review_game, {"game": {"players": PLAYERS, "seed": 16, "first_dealer": "B", "moves": ["take", "knock 5H"]}, "player": "A", "effort": "quick"}),
    "hand_picture": (gin.hand_picture, {"hand": "AS", "width": 240}),
    "match": (lambda seed=1, rules=None: gin.match(knocker, knocker, hands=4, seed=seed, rules=rules), {}),
    "Game.view": (gin.Game(PLAYERS).view, {"player": "A"}),
    "read_photo": (gin.read_photo, {"photo": TINY_PICTURE}),
    "Card": (gin.Card, {"card": "AS"}),
    "Cards": (gin.Cards, {"cards": HAND}),
    "Cards.__contains__": (gin.Cards(HAND).__contains__, {"cards": "AS"}),
    "Deal": (gin.Deal, {"record": RECORD}),
    "Deal.shuffled": (gin.Deal.shuffled, {}),
    "Deal.push": (lambda move: started().push(move), {"move": "QH"}),
    "Deal.record": (started().record, {}),
    "Deal.earlier_hand": (finished().deal.earlier_hand, {}),
    "Game": (gin.Game, {"players": PLAYERS}),
    "Game.push": (lambda move: gin.Game(PLAYERS).push(move), {"move": "pass"}),
    "Game.review_request": (finished().review_request, {"player": "A"}),
    "Card.number": (gin.Card("AS").number, {"numbering": "eaai"}),
    "Advisor.__call__": (gin.Advisor(effort="quick"), {"view": started().view()}),
}  # fmt: skip
BUILT = {
    "Rules": ({}, lambda x: gin.analyze(HAND, x, first_upcard="AS")),
    "Advisor": ({"effort": "quick"}, lambda x: x(started().view())),
    "Move": ({"action": "discard", "card": "QH"}, lambda x: started().push(x)),
    "Side": ({"hand": OTHER}, lambda x: gin.score_hand({"hand": HAND}, [x])),
    "Layoff": ({"card": "7H", "meld": 0}, lambda x: gin.score_hand({"hand": HAND}, [{"hand": OTHER, "layoffs": [x]}])),
    "Meld": ({"type": "run", "cards": "AH 2H 3H"}, lambda x: gin.score_hand({"hand": "AH 2H 3H 9C 9D 9S JS QS KS 3C", "melds": [x, "9C 9D 9S", "JS QS KS"]}, [{"deadwood": 9}])),
    "Record": (RECORD, gin.play_hand),
    "Turn": (TURN, lambda x: gin.play_hand(RECORD | {"history": [x]})),
    "EarlierHand": ({"knocker": "me"}, lambda x: gin.advise(f"{HAND} 7H", earlier_hands=[x], effort="quick")),
    "PointsEntry": ({"winner": "A", "points": 9}, lambda x: gin.score_game(PLAYERS, [x])),
    "ShowdownEntry": (KNOCK, lambda x: gin.score_game(PLAYERS, [x])),
    "DeadEntry": ({}, lambda x: gin.score_game(PLAYERS, [x])),
    "TeamEntry": ({"tables": [{"winner": "A", "points": 9}, {"dead": True}]}, lambda x: gin.score_game([*"ABCD"], [x], teams=[["A", "C"], ["B", "D"]])),
}  # fmt: skip
RESULTS = {"Advice", "Analysis", "GameStanding", "HandEnd", "Layout", "Option", "PlayerView"}
RESULTS |= {"Review", "Sheet", "Showdown", "Standing", "InvalidInputError", "PRESETS"}
RESULTS |= {"Photo", "SeenCard", "GameReview", "MatchResult"}


def test_every_public_name_is_tried_or_is_only_given_back():
    assert set(gin.__all__) <= {*CALLS, *BUILT, *RESULTS}


@pytest.mark.parametrize("name", [*CALLS, *BUILT])
def test_only_invalid_input_error_is_raised(name):
    if name in CALLS:
        (function, good), use = CALLS[name], lambda result: result
    else:
        function, (good, use) = getattr(gin, name), BUILT[name]
    assert use(function(**good)) is not None
    escaped = []
    for parameter in inspect.signature(function).parameters:
        for place, wrong in enumerate(WRONG):
            try:
                with contextlib.suppress(gin.InvalidInputError):
                    result = use(function(**good | {parameter: wrong}))
                    str(result), getattr(result, "to_dict", dict)()
            except Exception as error:
                escaped.append(f"{parameter}=WRONG[{place}]: {error!r:.100}")
    assert not escaped, "\n".join(escaped)

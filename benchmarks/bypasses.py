"""What the short cuts past a schema save, in the CPU time of a whole request.

A short cut is kept only while it saves over a tenth.
"""

import json
import logging
from collections.abc import Callable
from functools import partial
from unittest.mock import patch

from arena.advised import NetworkAlone
from arena.games import play_game
from arena.intervals import interval
from benchmarks.workload import random_hands, seconds
from gin_api import Rules
from gin_api.game.analysis import analyze
from gin_api.game.cards.card import cards_of
from gin_api.game.scoring.rules import CLASSIC
from gin_api.requests.batch import MOST_HANDS, Hands
from gin_api.web.app import create_app
from gin_api.web.batch import BatchAnalysis, BatchResult
from tests.long_records import TURNS, real_records

_ROUNDS = 20


def _hand_by_hand(hands: Hands) -> BatchAnalysis:
    found = (analyze(cards_of(hand)) for hand in hands.cards)
    rows = (
        BatchResult(x.layout.melds, x.layout.deadwood_cards, x.layout.deadwood, x.can_knock, x.gin)
        for x in found
    )
    return BatchAnalysis([*rows], CLASSIC)


def _report(what: str, call: Callable[[], object], short_cut: str, long_way: object) -> None:
    saved = []
    for _ in range(_ROUNDS):
        with patch(short_cut, long_way):
            without = seconds(call)
        saved.append(100 * (1 - seconds(call) / without))
    print(f"{what} saves {interval(saved, 0)}% of the request")


def main() -> None:
    logging.disable()
    client = create_app().test_client()

    def post(path: str, body: str) -> None:
        if client.post(path, data=body).status_code != 200:
            raise RuntimeError(f"{path} refused a request")

    game = play_game([NetworkAlone(), NetworkAlone()], Rules(), "bypasses")
    stored = {"players": game.players, "seed": game.seed, "first_dealer": game.first_dealer}
    moves = [move.to_dict() for move in game.moves[: len(game.moves) // 2]]
    call = partial(post, "/v1/game", json.dumps(stored | {"moves": moves}))
    what = f"Halfway through a game, at {len(moves)} moves, the table of plain moves"
    _report(what, call, "gin_api.requests.moves.plain_move", lambda _move: None)

    call = partial(post, "/v1/play", json.dumps(real_records()[0]))
    what = f"At {TURNS} turns, reading plain turns directly"
    _report(what, call, "gin_api.requests.records.plain_turn", lambda _turn: None)

    call = partial(post, "/v1/analyze/batch", json.dumps({"hands": random_hands(MOST_HANDS)}))
    what = "Solving a batch in one loop, and joining its JSON from pieces,"
    _report(what, call, "gin_api.web.routes.scoring.analyze_many", _hand_by_hand)


if __name__ == "__main__":
    main()

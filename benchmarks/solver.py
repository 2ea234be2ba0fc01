"""The solver against OpenSpiel's `min_deadwood`, on the same random hands."""

from collections.abc import Callable

import numpy as np
import pyspiel

from arena.intervals import interval
from arena.opponents import compiled
from benchmarks.workload import random_hands, seconds
from gin_api.game import parse_cards
from gin_api.game.cards.bits import Ints
from gin_api.game.cards.solver import least_deadwood

_HANDS, _ROUNDS = 100_000, 7


@compiled
def _total_deadwood(hands: Ints) -> int:
    total = 0
    for hand in hands:
        total += least_deadwood(hand)
    return total


def main() -> None:
    utils, names = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10), random_hands(_HANDS)
    numbers = [utils.card_strings_to_card_ints(hand) for hand in names]
    hands = [parse_cards(hand) for hand in names]
    array, integers = np.array(hands), list(map(int, hands))
    ways: dict[str, Callable[[], int]] = {
        "OpenSpiel, called from Python": lambda: sum(map(utils.min_deadwood, numbers)),
        "ours, called from Python": lambda: sum(map(least_deadwood, integers)),
        "ours, given Cards": lambda: sum(map(least_deadwood, hands)),
        "ours, in a compiled loop": lambda: _total_deadwood(array),
    }
    if len({way() for way in ways.values()}) != 1:
        raise RuntimeError("the solvers disagree")
    times = np.array([[seconds(way) for way in ways.values()] for _ in range(_ROUNDS)]).T
    for name, taken in zip(ways, times, strict=True):
        each, ratio = (taken / _HANDS * 1e9).tolist(), (times[0] / taken).tolist()
        print(f"{name}: {interval(each)} ns a hand, {interval(ratio)} times OpenSpiel's speed")


if __name__ == "__main__":
    main()

"""The solver against OpenSpiel's `min_deadwood`, on the same random hands."""

from collections.abc import Callable
from itertools import repeat

import numpy as np
import pyspiel

from arena.intervals import interval
from arena.opponents import compiled
from benchmarks.workload import random_hands, seconds
from gin_api import parse_cards
from gin_api.advisor.kernel import COMPILED, Ints
from gin_api.game.cards.aces import LOW_ACES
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
    hands = [parse_cards(hand).bits for hand in names]
    array, kernel = np.array(hands), COMPILED[least_deadwood]
    ways: dict[str, Callable[[], int]] = {
        "OpenSpiel, called from Python": lambda: sum(map(utils.min_deadwood, numbers)),
        "ours, as plain Python": lambda: sum(map(least_deadwood, hands)),
        "ours, compiled and called from Python": lambda: sum(map(kernel, hands, repeat(LOW_ACES))),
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

"""The game's functions give the same as plain Python and compiled."""

import inspect
import random
from dataclasses import replace

import numba
import pytest

from gin_api import Cards
from gin_api.advisor.kernel import COMPILED
from gin_api.game.cards import bits, solver
from tests import naive, positions


def arguments(luck):
    """By the name of a parameter, a value for it. They fit each other, as in real use."""
    deck = naive.crowded_deck(luck, luck.choice([6, 7, 13]))
    deck = luck.choice([deck, naive.corner_deck(luck)])
    hand, other = Cards(deck[: luck.choice([10, 11])]).bits, Cards(deck[11:21]).bits
    card, (rules, _) = luck.choice(bits.each(hand)), positions.table_for(luck.randrange(60))
    rules = replace(rules, ace_runs=luck.choice([*naive.ROWS]), ace_value=luck.choice([1, 15]))
    hand_rules = rules.for_hand(luck.choice([*Cards(deck)]))
    sets = solver.best_sets(hand, False, 11)
    held = bits.ACES << bits.rank_of(card) & ~luck.choice([0, card])
    counts = {name: luck.randrange(12) for name in ("count", "knocker_count", "knocker", "lowest")}
    return counts | {
        **dict.fromkeys(("hand", "cards"), hand),
        **dict.fromkeys(("card", "taken"), card),
        **dict.fromkeys(("before_discard", "big_gin"), luck.random() < 0.3),
        "sets": sets,
        "runs": solver.run_cards(other, hand_rules.aces),
        "loose": solver.least_loose(hand),
        "held": held,
        "chosen": luck.choice([0, held]),
        "hand_rules": hand_rules,
        "aces": hand_rules.aces,
        "most_loose": hand_rules.most_loose,
        "loose_cards": luck.randrange(4),
        "total": counts["lowest"] + luck.randrange(30),
        "defenders": luck.randint(1, 3),
    }


@pytest.fixture(scope="module")
def samples():
    luck = random.Random(1)
    return [arguments(luck) for _ in range(1000)]


@pytest.mark.parametrize("plain", COMPILED, ids=lambda plain: plain.__name__)
def test_a_function_gives_the_same_both_ways(plain, samples):
    names = inspect.signature(plain).parameters
    calls = [[sample[name] for name in names] for sample in samples]
    found = [plain(*call) for call in calls]
    assert [COMPILED[plain](*call) for call in calls] == found
    assert len(set(found)) > 1


def test_the_processors_instructions_count_as_python_does():
    def counts(x):
        return bits.count_bits(x), bits.trailing_zeros(x), bits.leading_zeros(x)

    luck, compiled = random.Random(2), numba.njit(counts)
    for number in (luck.getrandbits(40) + 1 << luck.randrange(22) for _ in range(500)):
        digits = f"{number:064b}"
        by_text = digits.count("1"), 63 - digits.rindex("1"), digits.index("1")
        assert counts(number) == compiled(number) == by_text

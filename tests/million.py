"""The long form of the solver's property tests: python -m tests.million [hands] [showdowns] [aces]"""

import random
from itertools import islice
from multiprocessing import Pool

import pyspiel

from gin_api import PRESETS, Side, analyze, parse_cards, score_hand
from tests import naive
from tests.game import test_aces
from tests.game.scoring.test_showdown import tables
from tests.parts import chosen

CHUNKS, HANDS, SHOWDOWNS = 100, 10_000, 300


def wrong_hands(chunk):
    luck, utils = random.Random(f"million/{chunk}"), pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)
    found = []
    for _ in range(HANDS):
        hand = naive.crowded_deck(luck, luck.randint(3, 7))[:10]
        numbers = utils.card_strings_to_card_ints([card.capitalize() for card in hand])
        ours = analyze(parse_cards(hand)).layout.deadwood
        if not ours == naive.deadwood(hand) == utils.min_deadwood(numbers):
            found.append(hand)
    return found


def wrong_showdowns(chunk):
    """Those whose defender's count, outcome, winner or points differ from brute force."""
    rules, found = PRESETS[("classic", "modern")[chunk % 2]], []
    for hand, melds, [other] in islice(tables(chunk, 1, 10), SHOWDOWNS):
        knocker = Side(name="0", hand=parse_cards(hand), melds=tuple(map(parse_cards, melds)))
        scored = score_hand(knocker, [Side(name="1", hand=parse_cards(other))], rules)
        ours = scored.defenders[0].layout.deadwood, scored.outcome, scored.winner, scored.points
        count = naive.points(naive.loose(hand, melds))
        defenders = naive.defenders_count(other, melds if count else [])
        outcome, seat, points = naive.result(count, [defenders], vars(rules))
        if ours != (defenders, outcome, None if seat is None else str(seat), points):
            found.append((hand, melds, other))
    return found


def wrong_under_other_aces(chunk):
    kind, found = test_aces.EVERY_ACE[chunk % len(test_aces.EVERY_ACE)], []
    rules = test_aces.rules_for(kind)
    for hand in test_aces.hands(f"million/{chunk}", HANDS // 10, 10):
        ours = test_aces.melds_of(analyze(hand, rules).to_dict())
        found += [] if ours == naive.chosen_layout(hand, aces=kind) else [(kind, hand)]
    for hand, melds, other in islice(test_aces.tables(f"million/{chunk}", kind), SHOWDOWNS):
        [ours] = score_hand({"hand": hand, "melds": melds}, [{"hand": other}], rules).defenders
        count = naive.defenders_count(other, melds if naive.loose(hand, melds) else [], kind)
        found += [] if ours.layout.deadwood == count else [(kind, hand, melds, other)]
    return found


def compare(wrong_in, what):
    with Pool() as pool:
        wrong = [case for found in pool.map(wrong_in, range(CHUNKS)) for case in found]
    print(f"{what}: {len(wrong)} disagree")
    assert not wrong, wrong[:5]


def hands():
    compare(wrong_hands, f"{CHUNKS * HANDS:,} hands")


def showdowns():
    compare(wrong_showdowns, f"{CHUNKS * SHOWDOWNS:,} showdowns")


def aces():
    sizes = f"{CHUNKS * HANDS // 10:,} hands and {CHUNKS * SHOWDOWNS:,} showdowns"
    compare(wrong_under_other_aces, f"{sizes}, over every kind of ace")


if __name__ == "__main__":
    for part in chosen([hands, showdowns, aces], __doc__):
        part()

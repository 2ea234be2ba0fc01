"""The long form of the solver's property tests: python -m tests.million"""

import random
from multiprocessing import Pool

import pyspiel

from gin_api.game import Side, analyze, parse_cards, score_hand
from tests import naive
from tests.test_showdown import tables

CHUNKS, HANDS, SHOWDOWNS = 100, 10_000, 300


def disagreements(chunk):
    luck, utils = random.Random(f"million/{chunk}"), pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)
    found = []
    for _ in range(HANDS):
        hand = naive.crowded_deck(luck, luck.randint(3, 7))[:10]
        numbers = utils.card_strings_to_card_ints([card.capitalize() for card in hand])
        ours = analyze(parse_cards(hand)).layout.deadwood
        if not ours == naive.deadwood(hand) == utils.min_deadwood(numbers):
            found.append(hand)
    for _, (hand, melds, [other]) in zip(range(SHOWDOWNS), tables(chunk, 1, 10), strict=False):
        knocker = Side(hand=parse_cards(hand), melds=tuple(map(parse_cards, melds)))
        ours = score_hand(knocker, [Side(hand=parse_cards(other))]).defenders[0].layout.deadwood
        if ours != naive.defenders_count(other, melds if naive.loose(hand, melds) else []):
            found.append((hand, melds, other))
    return found


if __name__ == "__main__":
    with Pool() as pool:
        wrong = [case for found in pool.map(disagreements, range(CHUNKS)) for case in found]
    print(f"{CHUNKS * HANDS:,} hands, {CHUNKS * SHOWDOWNS:,} showdowns: {len(wrong)} disagree")
    assert not wrong, wrong[:5]

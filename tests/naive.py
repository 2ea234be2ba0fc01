"""Gin by brute force, on card names. It shares no code with the product."""

from functools import cache, lru_cache
from itertools import combinations

RANKS, SUITS = "A23456789TJQK", "CDHS"
DECK = [rank + suit for rank in RANKS for suit in SUITS]


def points(cards):
    return sum(min(RANKS.index(card[0]) + 1, 10) for card in cards)


def is_meld(cards):
    ranks = sorted(RANKS.index(card[0]) for card in cards)
    in_a_row = ranks == list(range(ranks[0], ranks[0] + len(cards)))
    one_suit = len({card[1] for card in cards}) == 1
    return len(cards) >= 3 and (len(set(ranks)) == 1 or (one_suit and in_a_row))


def layouts(hand):
    """Every way to choose melds that share no card."""
    alike = [[c for c in hand if c[i] == sign] for i, s in enumerate((RANKS, SUITS)) for sign in s]
    groups = (
        g for cards in alike for n in range(3, len(cards) + 1) for g in combinations(cards, n)
    )
    found = [[]]
    for meld in filter(is_meld, groups):
        found += [[*melds, meld] for melds in found if not set(meld) & set().union(*melds)]
    return found


def loose(hand, melds):
    return set(hand).difference(*melds)


@lru_cache(maxsize=10_000)
def _deadwood(hand):
    return min(points(loose(hand, melds)) for melds in layouts(hand))


def deadwood(hand):
    return _deadwood(frozenset(hand))


def whole_layouts(hand):
    """The layouts in which no run is cut in two, each sorted as the product lists it."""
    return [
        sorted((sorted(meld, key=DECK.index) for meld in melds), key=_places)
        for melds in layouts(hand)
        if not any(is_meld(a + b) for a, b in combinations(melds, 2))
    ]


def _places(meld):
    return [DECK.index(card) for card in meld]


def may_knock(hand, melds, limit=10, most_loose=10):
    left = loose(hand, melds)
    return len(hand) == 10 and points(left) <= limit and len(left) <= most_loose


def chosen_layout(hand, limit=10, most_loose=10):
    def first_keys(melds):
        return not may_knock(hand, melds, limit, most_loose), points(loose(hand, melds))

    def last_keys(melds):
        open_ends = [c for c in DECK if c not in hand and any(is_meld([*m, c]) for m in melds)]
        return len(open_ends), [_places(meld) for meld in melds]

    every = whole_layouts(hand)
    best = min(map(first_keys, every))
    return min((melds for melds in every if first_keys(melds) == best), key=last_keys)


def defenders_count(hand, melds):
    """The least deadwood after laying off, one card at a time in every order."""

    @cache
    def least(cards, table):
        after = (
            least(cards - {card}, table - {meld} | {meld | {card}})
            for card in cards
            for meld in table
            if is_meld(meld | {card})
        )
        return min([deadwood(cards), *after])

    return least(frozenset(hand), frozenset(map(frozenset, melds)))


def can_lay_off(layoffs, melds):
    """Whether some order plays every (card, meld index or None)."""
    return not layoffs or any(
        can_lay_off(layoffs - {(card, meant)}, [*melds[:i], [*meld, card], *melds[i + 1 :]])
        for card, meant in layoffs
        for i, meld in enumerate(melds)
        if meant in (None, i) and is_meld([*meld, card])
    )


def result(knocker, counts, rules):
    """The outcome, the winner's seat and the points, from the counts."""
    everyone = [knocker, *counts]
    if knocker == 0:
        outcome, seat = "gin", 0
    elif all(knocker < count for count in counts) or (
        knocker == min(counts) and rules["tie"] == "knocker"
    ):
        outcome, seat = "knock", 0
    elif knocker == min(counts) and rules["tie"] == "no_score":
        return "tie", None, 0
    else:
        outcome, seat = "undercut", 1 + counts.index(min(counts))
    differences = sum(count - everyone[seat] for count in everyone)
    return outcome, seat, differences + rules[f"{outcome}_bonus"]


def crowded_deck(luck, ranks):
    """A few neighbouring ranks, shuffled, so that melds collide."""
    low = luck.randrange(len(RANKS) - ranks + 1)
    return luck.sample(DECK[4 * low : 4 * (low + ranks)], 4 * ranks)

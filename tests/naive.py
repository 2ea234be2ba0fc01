"""Gin by brute force, on card names. It shares no code with the product."""

from functools import cache, lru_cache
from itertools import combinations

RANKS, SUITS = "A23456789TJQK", "CDHS"
DECK = [rank + suit for rank in RANKS for suit in SUITS]
# The ranks along which a run may lie, and what a loose ace counts.
ROWS = {"low": RANKS, "high_or_low": RANKS + "A", "round_the_corner": RANKS + RANKS}
USUAL = ("low", 1)


def points(cards, aces=USUAL):
    return sum(aces[1] if card[0] == "A" else min(RANKS.index(card[0]) + 1, 10) for card in cards)


def in_a_row(cards, aces=USUAL):
    """The cards in the order of their run, or None if they are not one."""
    row, by_rank = ROWS[aces[0]], {card[0]: card for card in cards}
    stretches = (row[start : start + len(cards)] for start in range(len(row) - len(cards) + 1))
    found = next((ranks for ranks in stretches if set(ranks) == by_rank.keys()), None)
    return found and len({card[1] for card in cards}) == 1 and [by_rank[rank] for rank in found]


@lru_cache(maxsize=100_000)
def _is_meld(cards, aces):
    return len({card[0] for card in cards}) == 1 or bool(in_a_row(cards, aces))


def is_meld(cards, aces=USUAL):
    return len(cards) >= 3 and _is_meld(frozenset(cards), aces)


def listed(meld, aces=USUAL):
    return in_a_row(meld, aces) or sorted(meld, key=DECK.index)


def layouts(hand, aces=USUAL):
    """Every way to choose melds that share no card."""
    alike = [[c for c in hand if c[i] == sign] for i, s in enumerate((RANKS, SUITS)) for sign in s]
    groups = (
        g for cards in alike for n in range(3, len(cards) + 1) for g in combinations(cards, n)
    )
    found = [[]]
    for meld in (group for group in groups if is_meld(group, aces)):
        found += [[*melds, meld] for melds in found if not set(meld) & set().union(*melds)]
    return found


def loose(hand, melds):
    return set(hand).difference(*melds)


@lru_cache(maxsize=10_000)
def _deadwood(hand, aces):
    return min(points(loose(hand, melds), aces) for melds in layouts(hand, aces))


def deadwood(hand, aces=USUAL):
    return _deadwood(frozenset(hand), aces)


def whole_layouts(hand, aces=USUAL):
    """The layouts in which no run is cut in two, each sorted as the product lists it."""
    return [
        sorted((listed(meld, aces) for meld in melds), key=_places)
        for melds in layouts(hand, aces)
        if not any(is_meld(a + b, aces) for a, b in combinations(melds, 2))
    ]


def _places(meld):
    return [DECK.index(card) for card in meld]


def may_knock(hand, melds, limit=10, most_loose=10, aces=USUAL):
    left = loose(hand, melds)
    return len(hand) == 10 and points(left, aces) <= limit and len(left) <= most_loose


def chosen_layout(hand, limit=10, most_loose=10, aces=USUAL):
    def first_keys(melds):
        return not may_knock(hand, melds, limit, most_loose, aces), points(loose(hand, melds), aces)

    def last_keys(melds):
        open_ends = [
            c for c in DECK if c not in hand and any(is_meld([*m, c], aces) for m in melds)
        ]
        return len(open_ends), [_places(meld) for meld in melds]

    every = whole_layouts(hand, aces)
    best = min(map(first_keys, every))
    return min((melds for melds in every if first_keys(melds) == best), key=last_keys)


def defenders_count(hand, melds, aces=USUAL):
    """The least deadwood after laying off, one card at a time in every order."""

    @cache
    def least(cards, table):
        after = (
            least(cards - {card}, table - {meld} | {meld | {card}})
            for card in cards
            for meld in table
            if is_meld(meld | {card}, aces)
        )
        return min([deadwood(cards, aces), *after])

    return least(frozenset(hand), frozenset(map(frozenset, melds)))


def can_lay_off(layoffs, melds, aces=USUAL):
    """Whether some order plays every (card, meld index or None)."""
    return not layoffs or any(
        can_lay_off(layoffs - {(card, meant)}, [*melds[:i], [*meld, card], *melds[i + 1 :]], aces)
        for card, meant in layoffs
        for i, meld in enumerate(melds)
        if meant in (None, i) and is_meld([*meld, card], aces)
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


def corner_deck(luck):
    """The ranks around the ace, shuffled, with one or two suits mostly first so that runs form."""
    ranks = (RANKS * 2)[luck.randint(7, 11) : luck.randint(16, 19)]
    delays = dict(zip(luck.sample(SUITS, 4), (0, luck.random(), luck.random(), 1), strict=True))
    spread = luck.choice([0.3, 1, 3])
    cards = [card for card in DECK if card[0] in ranks]
    return sorted(cards, key=lambda card: delays[card[1]] + spread * luck.random())

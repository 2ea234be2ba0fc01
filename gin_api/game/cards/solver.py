"""The meld solver.

Once a hand's sets are chosen, its best runs follow without search. So a layout is named by the
cards that it puts into sets, and there is a choice only where sets and runs want the same card.
"""

from gin_api.game.cards.aces import LOW_ACES, Aces, deadwood_of, rolled_up, run_neighbours, unrolled
from gin_api.game.cards.bits import (
    ACES,
    DECK,
    HAND_SIZE,
    LANE,
    NO_CARD,
    ONE_SUIT,
    SPADES,
    CardBit,
    CardBits,
    count_bits,
    first_card,
    highest_card,
    rank_of,
    same_rank,
)
from gin_api.game.compilable import compilable
from gin_api.game.hand_rules import HandRules

SHORTEST_MELD = 3
_DIGIT = 256  # More than any count of points or of cards.
_WORST = _DIGIT**3


@compilable
def run_cards(cards: CardBits, aces: Aces = LOW_ACES) -> CardBits:
    """The cards that lie in a run of three or more."""
    if aces:
        cards = unrolled(cards, aces)
    # A bit survives where it and the two above it are held; then spread it over all three.
    starts = cards & cards >> 1 & cards >> 2
    runs = starts | starts << 1 | starts << 2
    return rolled_up(runs) if aces else runs


@compilable
def suit_lanes(cards: CardBits) -> tuple[int, int, int, int]:
    return (
        cards & ONE_SUIT,
        cards >> LANE & ONE_SUIT,
        cards >> 2 * LANE & ONE_SUIT,
        cards >> 3 * LANE,
    )


@compilable
def set_cards(cards: CardBits) -> CardBits:
    """The cards of each rank that is held three or four times."""
    c, d, h, s = suit_lanes(cards)
    # Three of four suits: both of one pair of lanes, and either of the other.
    return cards & (c & d & (h | s) | h & s & (c | d)) * ACES


@compilable
def _next_set(chosen: CardBits, held: CardBits) -> CardBits:
    """Step through one rank's choices: none, all, then four of a kind less each suit in turn."""
    if not chosen:
        return held
    left_out = held ^ chosen
    if count_bits(held) == SHORTEST_MELD or left_out & SPADES:
        return 0
    return held ^ (left_out << LANE if left_out else first_card(held))


@compilable
def next_sets(sets: CardBits, hand: CardBits) -> CardBits:
    """The choice of sets after `sets`. From 0 it visits every choice, then returns to 0."""
    ranks = set_cards(hand)
    while ranks:  # An odometer, with a wheel for each rank.
        held = ranks & ACES << rank_of(ranks)
        chosen = _next_set(sets & held, held)
        sets = sets & ~held | chosen
        if chosen:
            break
        ranks ^= held
    return sets


@compilable
def loose_cards(hand: CardBits, sets: CardBits, aces: Aces = LOW_ACES) -> CardBits:
    """What stays unmelded when `sets` are laid down, and then every run."""
    rest = hand ^ sets
    return rest ^ run_cards(rest, aces)


@compilable
def _search(hand: CardBits, before_discard: bool, most_loose: int, aces: Aces) -> CardBits:
    """The sets that leave least deadwood, in `most_loose` cards or fewer if that can be done."""
    best, least, sets = 0, _WORST, 0
    while True:
        loose = loose_cards(hand, sets, aces)
        if before_discard and loose:
            loose ^= highest_card(loose)
        cost = deadwood_of(loose, aces) + _DIGIT * (count_bits(loose) > most_loose)
        if cost < least:
            best, least = sets, cost
        sets = next_sets(sets, hand)
        if not sets:
            return best


@compilable
def best_sets(
    hand: CardBits, before_discard: bool, most_loose: int, aces: Aces = LOW_ACES
) -> CardBits:
    """The sets of a least-deadwood layout; `before_discard`, not counting its highest card."""
    sets = set_cards(hand)
    return _search(hand, before_discard, most_loose, aces) if sets & run_cards(hand, aces) else sets


@compilable
def least_loose(hand: CardBits, aces: Aces = LOW_ACES) -> CardBits:
    """The unmelded cards of a least-deadwood layout."""
    return loose_cards(hand, best_sets(hand, False, HAND_SIZE + 1, aces), aces)


@compilable
def least_deadwood(hand: CardBits, aces: Aces = LOW_ACES) -> int:
    return deadwood_of(least_loose(hand, aces), aces)


@compilable
def extensions(runs: CardBits, sets: CardBits, aces: Aces = LOW_ACES) -> CardBits:
    """The cards that go directly onto these melds."""
    return (run_neighbours(runs, aces) | same_rank(sets)) & ~(runs | sets)


@compilable
def may_knock_with(count: int, loose_cards: int, hand_rules: HandRules) -> bool:
    return count <= hand_rules.knock_limit and loose_cards <= hand_rules.most_loose


@compilable
def may_knock(loose: CardBits, hand_rules: HandRules) -> bool:
    """Whether ten cards, of which these are unmelded, may be knocked with."""
    return may_knock_with(deadwood_of(loose, hand_rules.aces), count_bits(loose), hand_rules)


@compilable
def layout_rank(hand: CardBits, sets: CardBits, hand_rules: HandRules) -> int:
    """Lower is better: a layout that may knock, then least deadwood, then fewest open ends."""
    aces = hand_rules.aces
    loose = loose_cards(hand, sets, aces)
    barred = count_bits(hand) == HAND_SIZE and not may_knock(loose, hand_rules)
    open_ends = count_bits(extensions(hand ^ sets ^ loose, sets, aces) & ~hand)
    return (barred * _DIGIT + deadwood_of(loose, aces)) * _DIGIT + open_ends


@compilable
def first_ranked(hand: CardBits, hand_rules: HandRules) -> tuple[CardBits, bool]:
    """The sets of the layout with the best `layout_rank`, and whether another ties with it."""
    best, least, tied, sets = 0, _WORST, False, 0
    while True:
        rank = layout_rank(hand, sets, hand_rules)
        if rank < least:
            best, least, tied = sets, rank, False
        elif rank == least:
            tied = True
        sets = next_sets(sets, hand)
        if not sets:
            return best, tied


@compilable
def legal_discards(hand: CardBits, taken: CardBit, hand_rules: HandRules) -> CardBits:
    return hand if hand_rules.throw_back else hand & ~taken


@compilable
def knock_prospects(hand: CardBits, taken: CardBit, hand_rules: HandRules) -> tuple[bool, bool]:
    """Whether the hand may knock and whether it has gin; with eleven cards, after a discard."""
    can_knock = gin = False
    discards = legal_discards(hand, taken, hand_rules) if count_bits(hand) > HAND_SIZE else NO_CARD
    while count_bits(hand) >= HAND_SIZE:
        kept, aces = hand ^ first_card(discards), hand_rules.aces
        loose = loose_cards(kept, best_sets(kept, False, hand_rules.most_loose, aces), aces)
        can_knock |= may_knock(loose, hand_rules)
        gin |= loose == 0
        discards ^= first_card(discards)
        if not discards:
            break
    return can_knock, gin


@compilable
def completions(cards: CardBits) -> CardBits:
    """The cards that would make a meld with two of `cards`, with aces low."""
    above, below = cards << 1, cards >> 1
    # Two in a row on one side, or one on each side.
    runs = above & cards << 2 | below & cards >> 2 | above & below
    c, d, h, s = suit_lanes(cards)
    pairs = c & d | h & s | (c | d) & (h | s)
    return (runs | pairs * ACES) & DECK & ~cards

"""One hand's shape and prospects. The actor reads its own hand so, and the critic two."""

from typing import NamedTuple

from gin_api.advisor.kernel import kernel, long_kernel
from gin_api.advisor.network.inputs import (
    BANDS,
    HEIGHTS,
    STAGES,
    SURROUNDINGS,
    Features,
    band,
    height,
    note,
    stage,
    surroundings,
)
from gin_api.advisor.network.layers import Reading
from gin_api.advisor.network.rule_features import SHARED, USUAL_LIMIT, big_gin_extra
from gin_api.game.cards.bits import (
    ACES,
    RANKS,
    CardBit,
    CardBits,
    count_bits,
    first_card,
    highest_card,
    rank_of,
    value,
)
from gin_api.game.cards.solver import best_sets, completions, loose_cards, may_knock
from gin_api.game.hand_rules import NO_BIG_GIN, HandRules

MINE, THEIRS = 0, 1
LOOSE_COUNTS = 8
_SOURCES = 4

HAND = Features(SHARED)
_DEADWOOD = HAND.declare(2, 72)
_SHAPE = HAND.declare(2, LOOSE_COUNTS, BANDS, 2)
_TIMING = HAND.declare(2, BANDS, STAGES)
_LOOSE_RUN = HAND.declare(2, HEIGHTS, SURROUNDINGS)
_LOOSE_SET = HAND.declare(2, len(RANKS), 4, 12)
_OUT_RESULT = HAND.declare(2, _SOURCES, LOOSE_COUNTS - 2, BANDS)
_OUT_GAIN = HAND.declare(2, _SOURCES * 3, HEIGHTS, 9)
_OUTS = HAND.declare(2, 14, LOOSE_COUNTS)
_GIN_OUTS = HAND.declare(2, 7, 2, STAGES)
_KNOCK_OUTS = HAND.declare(2, 14, 2)
_OVER_LOW_LIMIT = HAND.declare(2, 2, 24)
_LOW_LIMIT_SHAPE = HAND.declare(2, 2, LOOSE_COUNTS, STAGES)
_BIG_GIN_OUTS = HAND.declare(2, 8, 5)


class Supply(NamedTuple):
    """The cards that a hand may yet get, from the easiest to come by to the hardest."""

    easy: CardBits
    plain: CardBits
    doubtful: CardBits
    held: CardBits
    flagged: CardBits  # What the opponent has seen a need for,
    baited: CardBits  # and what they would think safe to throw.


@kernel
def loose_after_drawing(hand: CardBits, card: CardBit, hand_rules: HandRules) -> CardBits:
    """The unmelded cards once `card` has come, and the highest has gone."""
    loose = loose_cards(hand | card, best_sets(hand | card, True, hand_rules.most_loose))
    return loose ^ highest_card(loose) if loose else loose


@kernel
def _note_loose_card(
    reading: Reading, side: int, card: CardBit, hand: CardBits, loose: CardBits, supply: Supply
) -> None:
    live = supply.easy | supply.plain
    around = surroundings(card, loose, hand ^ loose, live, supply.doubtful)
    note(reading, _LOOSE_RUN, side, height(card), around)
    mates = ACES << rank_of(card) ^ card
    held = 2 * (mates & loose != 0) + (mates & (hand ^ loose) != 0)
    to_come = 3 * count_bits(mates & live) + min(count_bits(mates & supply.doubtful), 2)
    note(reading, _LOOSE_SET, side, rank_of(card), held, to_come)


@kernel
def _note_out(
    reading: Reading, side: int, card: CardBit, loose: CardBits, after: CardBits, supply: Supply
) -> None:
    source = (card & supply.plain != 0) + 2 * (card & supply.doubtful != 0)
    source += 3 * (card & supply.held != 0)
    note(reading, _OUT_RESULT, side, source, count_bits(after), band(after))
    signal = 1 if card & supply.flagged else 2 if card & supply.baited else 0
    gain = (value(loose) - value(after) + 3) // 4
    note(reading, _OUT_GAIN, side, 3 * source + signal, height(card), gain)


@kernel
def _low_enough(loose: CardBits, hand_rules: HandRules) -> CardBits:
    """The cards that allow a knock by taking the place of the highest loose one."""
    if not loose or count_bits(loose) > hand_rules.most_loose:
        return 0
    room = hand_rules.knock_limit - value(loose ^ highest_card(loose))
    # A mask of the lowest `room` ranks, copied into every suit.
    return ((1 << max(0, min(room, rank_of(highest_card(loose))))) - 1) * ACES


@long_kernel
def note_hand(
    reading: Reading,
    side: int,
    hand: CardBits,
    loose: CardBits,
    supply: Supply,
    stock: int,
    hand_rules: HandRules,
) -> int:
    """Note ten cards, of which `loose` are unmelded. Returns how many live cards give gin."""
    can_knock = may_knock(loose, hand_rules)
    note(reading, _DEADWOOD, side, value(loose))
    note(reading, _SHAPE, side, count_bits(loose), band(loose), can_knock)
    note(reading, _TIMING, side, band(loose), stage(stock))
    if hand_rules.knock_limit < USUAL_LIMIT:
        must_go_gin, over = hand_rules.knock_limit == 0, value(loose) - hand_rules.knock_limit
        note(reading, _OVER_LOW_LIMIT, side, must_go_gin, over)
        note(reading, _LOW_LIMIT_SHAPE, side, must_go_gin, count_bits(loose), stage(stock))
    cards = loose
    while cards:
        _note_loose_card(reading, side, first_card(cards), hand, loose, supply)
        cards ^= first_card(cards)

    live = supply.easy | supply.plain
    outs = cards = completions(hand) & (live | supply.doubtful | supply.held)
    gins, knocks = 0, _low_enough(loose, hand_rules)
    while cards:
        card = first_card(cards)
        cards ^= card
        after = loose_after_drawing(hand, card, hand_rules)
        if count_bits(after) < count_bits(loose) or value(after) < value(loose):
            _note_out(reading, side, card, loose, after, supply)
        else:
            outs ^= card
        gins |= card * (after == 0)
        knocks |= card * may_knock(after, hand_rules)
    note(reading, _OUTS, side, count_bits(outs & live), count_bits(loose))
    note(reading, _KNOCK_OUTS, side, count_bits(knocks & live), can_knock)
    gin_outs = count_bits(gins & live)
    note(reading, _GIN_OUTS, side, gin_outs, count_bits(gins & supply.doubtful), stage(stock))
    if not loose and hand_rules.big_gin_bonus != NO_BIG_GIN:
        note(reading, _BIG_GIN_OUTS, side, gin_outs, big_gin_extra(hand_rules) // 10)
    return gin_outs

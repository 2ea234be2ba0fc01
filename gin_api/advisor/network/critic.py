"""The critic: what a move is worth with every hand face up, if all play on as if they were not."""

from gin_api.advisor.kernel import kernel, long_kernel
from gin_api.advisor.network.hand_features import (
    HAND,
    LOOSE_COUNTS,
    MINE,
    THEIRS,
    Supply,
    loose_after_drawing,
    note_hand,
)
from gin_api.advisor.network.inputs import (
    BANDS,
    STAGES,
    Features,
    band,
    close_to,
    note,
    related_to,
    stage,
)
from gin_api.advisor.network.layers import Network, Reading, clear, finish
from gin_api.advisor.network.rule_features import STYLE, note_rules
from gin_api.advisor.network.styles import SOUND, STYLE_COUNT
from gin_api.advisor.table.observation import Observation
from gin_api.advisor.table.state import DRAW_STOCK, Table, TableMove, kept_after, melded, seat_after
from gin_api.game.cards.bits import (
    ACES,
    RANKS,
    CardBit,
    CardBits,
    count_bits,
    first_card,
    highest_card,
    neighbours,
    rank_of,
    value,
)
from gin_api.game.cards.layoffs import layable
from gin_api.game.cards.solver import completions, may_knock
from gin_api.game.hand_rules import MOST_PLAYERS, HandRules

_MARGINS = 12  # Differences between the counts are told exactly up to this.
_NEXT_DISCARDS = 2

CRITIC = Features(HAND)
_ACTION = CRITIC.declare(3, STAGES)
_STYLE_STAGE = CRITIC.declare(STYLE_COUNT, STAGES)
_STYLE_BAND = CRITIC.declare(STYLE_COUNT, 2, BANDS)
_BOTH_BANDS = CRITIC.declare(BANDS, BANDS)
_BOTH_COUNTS = CRITIC.declare(LOOSE_COUNTS, LOOSE_COUNTS, 2)
_BOTH_GIN_OUTS = CRITIC.declare(6, 6, 2)
_AFTER_LAYOFFS = CRITIC.declare(2, BANDS)
_KNOCK_MARGIN = CRITIC.declare(2, 2 * _MARGINS + 1, 2)
_SHOWN = CRITIC.declare(2, 5, 3)
_NEXT_DISCARD = CRITIC.declare(2, _NEXT_DISCARDS * 2, LOOSE_COUNTS - 2, BANDS)
_TOP_RESULT = CRITIC.declare(LOOSE_COUNTS, BANDS, 2)
_TOP_GAIN = CRITIC.declare(2, 16, 4)
_TOP_PARTNERS = CRITIC.declare(len(RANKS), 4)
_LATER_SEAT = CRITIC.declare(MOST_PLAYERS - 2, LOOSE_COUNTS, BANDS)
_HELD_UP = CRITIC.declare(2, 4, BANDS, 3)
_THROWS_BACK = CRITIC.declare(STAGES)


@kernel
def _supply(
    stock: CardBits, other: CardBits, other_loose: CardBits, shown: CardBits, thrown: CardBits
) -> Supply:
    contested = stock & completions(other)
    held = other ^ other_loose
    return Supply(
        stock ^ contested, contested, other_loose, held, close_to(shown), close_to(thrown)
    )


@kernel
def _note_knock(
    reading: Reading, side: int, hand: CardBits, other_loose: CardBits, hand_rules: HandRules
) -> None:
    """How a knock by this side would go as the cards lie."""
    runs, sets, loose = melded(hand, hand_rules)
    if hand_rules.layoffs:
        other_loose ^= layable(other_loose, runs, sets)
    note(reading, _AFTER_LAYOFFS, side, band(other_loose))
    margin = value(other_loose) - value(loose) + _MARGINS
    note(reading, _KNOCK_MARGIN, side, margin, may_knock(loose, hand_rules))


@kernel
def _unpaired(loose: CardBits) -> CardBits:
    lone, cards = 0, loose
    while cards:
        card = first_card(cards)
        cards ^= card
        if not (ACES << rank_of(card) | neighbours(card)) & (loose ^ card):
            lone |= card
    return lone


@kernel
def _note_next_discards(
    reading: Reading,
    side: int,
    hand: CardBits,
    other_loose: CardBits,
    shown: CardBits,
    rules: HandRules,
) -> None:
    """What the cards that the other player is likeliest to throw would do for this hand."""
    held_up = other_loose & completions(hand)
    note(
        reading,
        _HELD_UP,
        side,
        count_bits(held_up),
        band(held_up),
        count_bits(held_up & close_to(shown)),
    )
    cards = _unpaired(other_loose) or other_loose
    for order in range(min(count_bits(cards), _NEXT_DISCARDS)):
        card = highest_card(cards)
        cards ^= card
        if card & completions(hand):
            after = loose_after_drawing(hand, card, rules)
            warned = card & close_to(shown) != 0
            note(reading, _NEXT_DISCARD, side, 2 * order + warned, count_bits(after), band(after))


@kernel
def _note_top_card(
    reading: Reading, card: CardBit, theirs: CardBits, loose: CardBits, hand_rules: HandRules
) -> None:
    """What the card that is left on the pile does for the next player."""
    after = loose_after_drawing(theirs, card, hand_rules)
    melds = card & completions(theirs) != 0
    gain = value(loose) - value(after)
    if melds or (gain > 0 and may_knock(after, hand_rules)):
        note(reading, _TOP_RESULT, count_bits(after), band(after), melds)
    note(reading, _TOP_GAIN, melds, (gain + 1) // 2, count_bits(loose) - count_bits(after))
    note(reading, _TOP_PARTNERS, rank_of(card), count_bits(related_to(card) & loose))


@kernel
def _note_later_seats(reading: Reading, table: Table, seat: int, hand_rules: HandRules) -> CardBits:
    """Note the hands after the one in `seat`, and return their cards."""
    cards = 0
    for order in range(table.players - 2):
        seat = seat_after(table, seat)
        loose = melded(table.hands[seat], hand_rules)[2]
        note(reading, _LATER_SEAT, order, count_bits(loose), band(loose))
        cards |= table.hands[seat]
    return cards


@long_kernel
def assess(
    critic: Network,
    table: Table,
    observation: Observation,
    move: TableMove,
    hand_rules: HandRules,
    reading: Reading,
) -> None:
    """Leave the critic's forecast for `move`, which is no knock, in `reading.outputs`."""
    seat = seat_after(table, table.to_play)
    mine, theirs = kept_after(observation.hand, move), table.hands[seat]
    my_loose, their_loose = melded(mine, hand_rules)[2], melded(theirs, hand_rules)[2]
    shown, my_turn = (observation.shown | move.taken) & mine, move.action == DRAW_STOCK
    clear(reading)
    note_rules(reading, observation, hand_rules)
    note(reading, _ACTION, move.action, stage(observation.stock))
    style = table.styles[seat]
    if style != SOUND:
        note(reading, STYLE, style)
        note(reading, _STYLE_STAGE, style, stage(observation.stock))
        note(reading, _STYLE_BAND, style, MINE, band(my_loose))
        note(reading, _STYLE_BAND, style, THEIRS, band(their_loose))

    stock = observation.unseen & ~(theirs | _note_later_seats(reading, table, seat, hand_rules))
    supply = _supply(stock, theirs, their_loose, shown, observation.my_discards | move.card)
    my_gins = note_hand(reading, MINE, mine, my_loose, supply, observation.stock, hand_rules)
    supply = _supply(stock, mine, my_loose, observation.known, observation.discards)
    their_gins = note_hand(
        reading, THEIRS, theirs, their_loose, supply, observation.stock, hand_rules
    )

    note(reading, _BOTH_BANDS, band(my_loose), band(their_loose))
    note(reading, _BOTH_COUNTS, count_bits(my_loose), count_bits(their_loose), my_turn)
    note(reading, _BOTH_GIN_OUTS, my_gins, their_gins, my_turn)
    note(reading, _SHOWN, MINE, count_bits(shown), count_bits(shown & my_loose))
    note(
        reading,
        _SHOWN,
        THEIRS,
        count_bits(observation.known),
        count_bits(observation.known & their_loose),
    )
    _note_knock(reading, MINE, mine, their_loose, hand_rules)
    _note_knock(reading, THEIRS, theirs, my_loose, hand_rules)
    _note_next_discards(reading, MINE, mine, their_loose, shown, hand_rules)
    _note_next_discards(reading, THEIRS, theirs, my_loose, observation.known, hand_rules)
    if move.taken & move.card:
        note(reading, _THROWS_BACK, stage(observation.stock))
    if not my_turn:
        _note_top_card(reading, move.card or observation.upcard, theirs, their_loose, hand_rules)
    finish(critic, reading)

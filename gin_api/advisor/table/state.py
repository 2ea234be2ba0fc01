"""A hand with every card placed: the compiled twin of `game.play`, which a test holds it to."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np

from gin_api.advisor.kernel import kernel, long_kernel
from gin_api.advisor.table.chance import any_card, random_bits
from gin_api.game.cards.bits import DECK, HAND_SIZE, NO_CARD, CardBit, CardBits, count_bits, value
from gin_api.game.cards.layoffs import best_layoffs
from gin_api.game.cards.solver import best_sets, least_deadwood, loose_cards
from gin_api.game.hand_rules import DEAD_STOCK, MOST_PLAYERS, HandRules
from gin_api.game.scoring.points import TIE, UNDERCUT, may_lay_off, settle

Table: TypeAlias = Any  # One record of TABLE.

TURNS_KEPT = 16  # Of each seat's turns, the latest so many are remembered.
NOBODY = -1

_BY_SEAT = (np.int64, (MOST_PLAYERS,))
_BY_TURN = (np.int64, (MOST_PLAYERS, TURNS_KEPT))
TABLE = np.dtype(
    [
        ("players", np.int64),
        ("to_play", np.int64),
        ("hands", *_BY_SEAT),
        ("known", *_BY_SEAT),  # The cards that everybody saw go into each hand.
        ("styles", *_BY_SEAT),
        ("stock", np.int64),
        ("undrawn", np.int64),  # The cards that a draw from the stock may bring.
        ("seed", np.int64),  # Decides those draws.
        ("pile", np.int64, (DECK.bit_count(),)),
        ("depth", np.int64),
        ("upcard", np.int64),  # The top of the pile, if it may be taken.
        ("taken", np.int64),  # From the pile, by the player whose turn it is.
        ("offers", np.int64),  # How many players may still pass the first upcard.
        ("turns", *_BY_SEAT),  # A pass counts as one.
        ("offered", *_BY_TURN),
        ("took", *_BY_TURN),
        ("threw", *_BY_TURN),
        ("just_thrown", *_BY_SEAT),  # Each seat's discards since the last draw from the stock.
        ("from_memory", *_BY_SEAT),  # Whether the seat knows the pile, but not the turns.
        ("forgotten", *_BY_SEAT),
    ]
)

DRAW_STOCK, PASS, DISCARD, KNOCK = range(4)


class TableMove(NamedTuple):
    """A draw from the stock, a pass, or the rest of a turn. A knock with no card is big gin."""

    action: int
    taken: CardBit  # From the pile this turn, whether already or as part of the move.
    card: CardBit  # The one thrown. For a draw it is the one drawn, or none to leave it to chance.


class TableEnding(NamedTuple):
    winner: int
    outcome: int
    difference: int
    bonus: int


NO_SCORE = TableEnding(NOBODY, TIE, 0, 0)


@kernel
def seat_after(table: Table, seat: int) -> int:
    return seat + 1 if seat + 1 < table.players else 0


@kernel
def kept_after(hand: CardBits, move: TableMove) -> CardBits:
    return (hand | move.taken) ^ move.card


@kernel
def kills_the_hand(move: TableMove, stock: int, hand_rules: HandRules) -> bool:
    last = move.action == PASS or (move.action == DISCARD and not hand_rules.fiftieth_card)
    return last and stock <= DEAD_STOCK


@kernel
def goes_round(move: TableMove, just_thrown: CardBits) -> bool:
    """Whether it takes back my own discard, with the stock untouched since, and plays on.

    The rules allow that for ever. No computer does it, and so each of its hands ends.
    """
    return move.action == DISCARD and move.taken & just_thrown != 0


@kernel
def note_turn(table: Table, seat: int, offered: CardBit, took: bool, threw: CardBit) -> None:
    place = table.turns[seat] % TURNS_KEPT
    table.offered[seat, place], table.took[seat, place] = offered, took
    table.threw[seat, place] = threw
    table.turns[seat] += 1


@kernel
def _draw_stock(table: Table, card: CardBit) -> None:
    card = card or any_card(table.undrawn, random_bits(table.seed, table.stock))
    table.undrawn ^= card
    table.hands[table.to_play] |= card
    table.stock -= 1
    table.offers = 0
    for seat in range(table.players):
        table.just_thrown[seat] = 0


@kernel
def _pass(table: Table) -> None:
    note_turn(table, table.to_play, table.upcard, False, NO_CARD)
    table.offers -= 1
    if not table.offers:
        table.upcard = NO_CARD
    table.to_play = seat_after(table, table.to_play)


@kernel
def _discard(table: Table, move: TableMove) -> None:
    seat = table.to_play
    if move.taken and not table.taken:
        table.depth -= 1
    note_turn(table, seat, move.taken or table.upcard, move.taken != NO_CARD, move.card)
    table.hands[seat] = kept_after(table.hands[seat], move)
    table.known[seat] = (table.known[seat] | move.taken) & ~move.card
    table.just_thrown[seat] |= move.card
    table.pile[table.depth] = table.upcard = move.card
    table.depth += 1
    table.taken, table.offers = NO_CARD, 0
    table.to_play = seat_after(table, seat)


@long_kernel
def play(table: Table, move: TableMove) -> None:
    """Make a legal move that does not end the hand."""
    if move.action == DRAW_STOCK:
        _draw_stock(table, move.card)
    elif move.action == PASS:
        _pass(table)
    else:
        _discard(table, move)


@long_kernel
def show_down(
    table: Table, runs: CardBits, sets: CardBits, loose: CardBits, hand_rules: HandRules
) -> TableEnding:
    """How the hand ends when the player to move lays these cards down."""
    count = value(loose)
    seat, best, lowest, total = table.to_play, NOBODY, value(DECK), 0
    for _ in range(table.players - 1):
        seat = seat_after(table, seat)
        if may_lay_off(count, hand_rules):
            left = best_layoffs(table.hands[seat], runs, sets)[1]
        else:
            left = least_deadwood(table.hands[seat])
        total += left
        if left < lowest:
            best, lowest = seat, left
    big_gin = count_bits(runs | sets) > HAND_SIZE
    outcome, difference, bonus = settle(
        hand_rules, count, big_gin, lowest, total, table.players - 1
    )
    winner = NOBODY if outcome == TIE else best if outcome == UNDERCUT else table.to_play
    return TableEnding(winner, outcome, difference, bonus)


@kernel
def melded(hand: CardBits, hand_rules: HandRules) -> tuple[CardBits, CardBits, CardBits]:
    """The runs, sets and loose cards of the layout to knock with."""
    sets = best_sets(hand, False, hand_rules.most_loose)
    loose = loose_cards(hand, sets)
    return hand ^ sets ^ loose, sets, loose


@long_kernel
def knock(table: Table, move: TableMove, hand_rules: HandRules) -> TableEnding:
    runs, sets, loose = melded(kept_after(table.hands[table.to_play], move), hand_rules)
    return show_down(table, runs, sets, loose, hand_rules)

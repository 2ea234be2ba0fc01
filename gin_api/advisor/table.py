"""A hand in progress with every card placed, for simulations to play on."""

from typing import Any, TypeAlias

import numpy as np

from gin_api.advisor.dice import below, roll
from gin_api.advisor.features import Holding, View
from gin_api.advisor.position import Position
from gin_api.game.cards.bits import DECK, NO_CARD, Card, Cards, Ints, first_card, value
from gin_api.game.cards.layoffs import best_layoffs
from gin_api.game.cards.solver import least_deadwood
from gin_api.game.hand_rules import MOST_PLAYERS, HandRules
from gin_api.game.kernel import kernel, trailing_zeros
from gin_api.game.scoring.points import TIE, UNDERCUT, may_lay_off, settle

Table: TypeAlias = Any  # One record of TABLE.
Tables: TypeAlias = Any  # An array of them.

_BY_SEAT = (np.int64, (MOST_PLAYERS,))
TABLE = np.dtype(
    [
        ("hands", *_BY_SEAT),
        ("known", *_BY_SEAT),  # What each is known to hold.
        ("spurned", *_BY_SEAT),
        ("kinds", *_BY_SEAT),
        ("players", np.int64),
        ("seen", np.int64),
        ("upcard", np.int64),
        ("taken", np.int64),  # By the player whose turn it is.
        ("offers", np.int64),
        ("turns", np.int64),
        ("stock", np.int64),
        ("undrawn", np.int64),  # A bit for each place in the shuffle that is still to be drawn.
        ("due", np.int64),  # The bit of the place that belongs to this turn.
        ("luck", np.int64),
    ]
)
NOBODY = -1


def table_for(position: Position) -> Tables:
    """Two tables: the position with the others' hands left empty, and one to play on."""
    tables = np.zeros(2, TABLE)
    table = tables[0]
    table["hands"][0] = position.hand
    table["known"][: position.players] = position.known
    table["spurned"][: position.players] = position.spurned
    for field in ("players", "seen", "upcard", "taken", "offers", "turns", "stock"):
        table[field] = getattr(position, field)
    return tables


def new_shuffle() -> Ints:
    return np.zeros(DECK.bit_count(), dtype=np.int64)


@kernel
def shuffle_stock(table: Table, cards: Cards, shuffle: Ints, luck: int) -> None:
    count = 0
    while cards:
        place = below(roll(luck, count), 0, count + 1)
        shuffle[count], shuffle[place] = shuffle[place], first_card(cards)
        cards ^= first_card(cards)
        count += 1
    table.undrawn, table.due, table.luck = (1 << count) - 1, 1, roll(luck, -2)


@kernel
def seat_after(table: Table, seat: int) -> int:
    return seat + 1 if seat + 1 < table.players else 0


@kernel
def view_from(table: Table, seat: int) -> View:
    after = seat_after(table, seat)
    turn = table.turns >> 1 if table.players == 2 else table.turns // table.players
    return View(table.hands[seat], table.seen, table.known[after], table.spurned[after], turn)


@kernel
def take_upcard(table: Table, seat: int) -> None:
    table.hands[seat] |= table.upcard
    table.known[seat] |= table.upcard
    table.taken, table.offers = table.upcard, 0


@kernel
def draw_stock(table: Table, seat: int, shuffle: Ints) -> None:
    # Each turn has its own place in the shuffle, so taking an upcard does not shift everybody's
    # later draws. That is as random as a real stock, and makes options far easier to compare.
    place = table.due & table.undrawn or first_card(table.undrawn)
    table.undrawn ^= place
    table.hands[seat] |= shuffle[trailing_zeros(place)]
    table.spurned[seat] |= table.upcard
    table.taken = NO_CARD
    table.stock -= 1


@kernel
def pass_upcard(table: Table, seat: int) -> None:
    table.spurned[seat] |= table.upcard
    table.offers -= 1
    if not table.offers:
        table.upcard = NO_CARD


@kernel
def throw(table: Table, seat: int, card: Card) -> None:
    table.hands[seat] ^= card
    table.known[seat] &= ~card
    table.spurned[seat] |= card
    table.seen |= card
    table.upcard = card
    table.turns += 1
    table.due = table.due << 1 & (1 << 62) - 1  # Past the end of the shuffle it becomes 0.


@kernel
def show_down(
    table: Table, knocker: int, shown: Holding, big_gin: bool, hand_rules: HandRules
) -> tuple[int, int]:
    """The winner's seat and points, when `knocker` lays down `shown`."""
    count = value(shown.loose)
    seat, best, lowest, total = knocker, NOBODY, value(DECK), 0
    for _ in range(table.players - 1):
        seat = seat_after(table, seat)
        if may_lay_off(count, hand_rules):
            left = best_layoffs(table.hands[seat], shown.runs, shown.sets)[1]
        else:
            left = least_deadwood(table.hands[seat])
        total += left
        if left < lowest:
            best, lowest = seat, left
    outcome, difference, bonus = settle(
        hand_rules, count, big_gin, lowest, total, table.players - 1
    )
    winner = NOBODY if outcome == TIE else best if outcome == UNDERCUT else knocker
    return winner, (difference + bonus) * hand_rules.multiplier

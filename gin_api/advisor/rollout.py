"""Playing a hand to its end: I follow the policy, and the others follow their kinds."""

from typing import NamedTuple

from gin_api.advisor import kinds
from gin_api.advisor.dice import fraction, roll
from gin_api.advisor.features import Floats, Holding, after_taking, holding
from gin_api.advisor.policy import (
    Policy,
    choose_discard,
    chooses_to_knock,
    chooses_to_take,
    least_harmful,
)
from gin_api.advisor.position import ME
from gin_api.advisor.table import (
    NOBODY,
    Table,
    Tables,
    draw_stock,
    pass_upcard,
    seat_after,
    show_down,
    shuffle_stock,
    take_upcard,
    throw,
    view_from,
)
from gin_api.game.cards.bits import Cards, Ints, highest_card, value
from gin_api.game.cards.solver import legal_discards, may_knock
from gin_api.game.hand_rules import DEAD_STOCK, NO_BIG_GIN, HandRules
from gin_api.game.kernel import kernel, long_kernel

# A line of play is a row of these: how I draw, then how I end the turn.
DRAW, ENDING, CARD, RUNS, SETS = range(5)
HAVE_DRAWN, TAKE, DRAW_STOCK, PASS = range(4)
BY_POLICY, THROW, KNOCK, KNOCK_BIG = range(4)

GOES_ON = -2  # In place of a winner.
_MOST_TURNS = 80  # Players could pass cards through the pile for ever.


class Game(NamedTuple):
    """What stays the same from one deal to the next."""

    hand_rules: HandRules
    policy: Policy
    plan: Floats  # How a hand-builder discards.
    shuffle: Ints


@kernel
def _luck(table: Table) -> int:
    return roll(table.luck, table.turns)


@kernel
def begin_turn(table: Table, seat: int, game: Game) -> bool:
    """Draw a card, or else pass and return False."""
    upcard, hand = table.upcard, table.hands[seat]
    if not upcard:
        takes = False
    elif table.stock <= DEAD_STOCK:
        takes = may_knock(after_taking(hand, upcard, game.hand_rules.most_loose), game.hand_rules)
    elif seat == ME:
        takes = chooses_to_take(game.policy, upcard, view_from(table, seat), game.hand_rules)
    else:
        chance = kinds.take_chance(table.kinds[seat], upcard, hand, game.hand_rules)
        takes = fraction(_luck(table), 0) < chance
    if takes:
        take_upcard(table, seat)
    elif table.offers or table.stock <= DEAD_STOCK:
        pass_upcard(table, seat)
        return False
    else:
        draw_stock(table, seat, game.shuffle)
    return True


@kernel
def best_ten(table: Table, seat: int, held: Holding, hand_rules: HandRules) -> Holding:
    """The ten cards with least deadwood that the eleven of `held` can leave."""
    cards = legal_discards(held.loose, table.taken, hand_rules)
    if cards:
        return Holding(held.runs, held.sets, held.loose ^ highest_card(cards))
    hand = table.hands[seat]
    return holding(hand ^ least_harmful(hand, table.taken), hand_rules.most_loose)


@kernel
def _knocks(table: Table, seat: int, kept: Holding, game: Game) -> bool:
    if not may_knock(kept.loose, game.hand_rules):
        return False
    view = view_from(table, seat)
    if seat == ME:
        return kept.loose == 0 or chooses_to_knock(game.policy, kept, view, table.stock)
    chance = kinds.knock_chance(table.kinds[seat], value(kept.loose), view.turn, table.stock)
    return fraction(_luck(table), 1) < chance


@kernel
def discard(table: Table, seat: int, held: Holding, game: Game) -> None:
    cards, view = legal_discards(held.loose, table.taken, game.hand_rules), view_from(table, seat)
    if not cards:
        card = least_harmful(view.hand, table.taken)
    elif seat == ME:
        card = choose_discard(game.policy, cards, held, view, game.hand_rules)
    else:
        kind, luck = table.kinds[seat], _luck(table)
        card = kinds.sample_discard(kind, game.plan, luck, cards, held, view, game.hand_rules)
    throw(table, seat, card)


@kernel
def end_turn(table: Table, seat: int, game: Game) -> tuple[int, int]:
    """Knock, and return the winner and points; or discard, and return GOES_ON."""
    hand_rules = game.hand_rules
    held = holding(table.hands[seat], hand_rules.most_loose)
    if not held.loose and hand_rules.big_gin_bonus != NO_BIG_GIN:
        return show_down(table, seat, held, True, hand_rules)
    kept = best_ten(table, seat, held, hand_rules)
    fiftieth = table.taken != 0 and table.stock <= DEAD_STOCK
    if (fiftieth and may_knock(kept.loose, hand_rules)) or _knocks(table, seat, kept, game):
        return show_down(table, seat, kept, False, hand_rules)
    discard(table, seat, held, game)
    return GOES_ON, 0


@kernel
def play_on(table: Table, seat: int, game: Game) -> tuple[int, int]:
    """The winner and points of the hand, where `seat` has just had a turn."""
    for _ in range(_MOST_TURNS):
        last = table.stock <= DEAD_STOCK
        if last and not game.hand_rules.fiftieth_card:
            break
        seat = seat_after(table, seat)
        if begin_turn(table, seat, game):
            winner, points = end_turn(table, seat, game)
            if winner != GOES_ON:
                return winner, points
        if last:
            break
    return NOBODY, 0


@kernel
def finish_turn_and_play_on(table: Table, game: Game) -> tuple[int, int]:
    winner, points = end_turn(table, ME, game)
    return play_on(table, ME, game) if winner == GOES_ON else (winner, points)


@kernel
def _play_line(table: Table, lines: Ints, line: int, game: Game) -> tuple[int, int]:
    draw, ending, card = lines[line, DRAW], lines[line, ENDING], lines[line, CARD]
    if draw == PASS:
        pass_upcard(table, ME)
        return (NOBODY, 0) if table.stock <= DEAD_STOCK else play_on(table, ME, game)
    if draw == TAKE:
        take_upcard(table, ME)
    elif draw == DRAW_STOCK:
        draw_stock(table, ME, game.shuffle)

    if ending == BY_POLICY:
        return finish_turn_and_play_on(table, game)
    if ending == THROW:
        throw(table, ME, card)
        return play_on(table, ME, game)
    runs, sets = lines[line, RUNS], lines[line, SETS]
    shown = Holding(runs, sets, table.hands[ME] ^ card ^ runs ^ sets)
    return show_down(table, ME, shown, ending == KNOCK_BIG, game.hand_rules)


@long_kernel
def play_lines(
    tables: Tables,
    game: Game,
    unseen: Cards,
    hands: Ints,
    kind_rows: Ints,
    samples: Ints,
    seed: int,
    lines: Ints,
    winners: Ints,
    points: Ints,
) -> None:
    """Play every line on one deal for each of `samples`, which index the columns of `hands`."""
    start = tables[0]
    plays_on = False
    for line in range(len(lines)):
        plays_on |= lines[line, ENDING] < KNOCK
    for deal in range(len(samples)):
        stock = unseen
        for seat in range(ME + 1, start.players):
            start.hands[seat] = hands[seat, samples[deal]]
            start.kinds[seat] = kind_rows[seat, samples[deal]]
            stock &= ~start.hands[seat]
        if plays_on:
            shuffle_stock(start, stock, game.shuffle, roll(seed, deal))
        for line in range(len(lines)):
            tables[1] = start
            winners[line, deal], points[line, deal] = _play_line(tables[1], lines, line, game)

"""The legal actions, best first, each with its line of play and the facts that tell it apart."""

from typing import NamedTuple

import numpy as np

from gin_api.advisor.belief.samples import Belief
from gin_api.advisor.kernel import Ints, long_kernel
from gin_api.advisor.network.hand_features import loose_after_drawing
from gin_api.advisor.network.position import Position
from gin_api.advisor.search.lines import Line
from gin_api.advisor.stakes.pricing import Price
from gin_api.advisor.table.moves import MoveList, move_at
from gin_api.advisor.table.observation import Observation
from gin_api.advisor.table.state import DRAW_STOCK, PASS, goes_round, kept_after
from gin_api.game.cards.bits import NO_CARD, CardBit, CardBits, first_card, value
from gin_api.game.cards.solver import completions, least_loose
from gin_api.game.hand_rules import HandRules
from gin_api.game.referee.moves import Action

CLOSE = 0.5  # In points.
_ALIKE_DANGER = 0.05


class Prospects(NamedTuple):
    """Of the ten cards that a move leaves."""

    deadwood: int
    loose: CardBits
    outs: CardBits  # The unseen cards that would make or extend a meld,
    gin_outs: CardBits  # or that would give gin.


class Candidate(NamedTuple):
    action: Action
    card: CardBit
    line: Line
    prospects: Prospects
    danger: float | None = None
    then: "Candidate | None" = None

    @property
    def price(self) -> Price:
        return self.line.price

    @property
    def deadwood(self) -> int:
        return self.line.layout.deadwood if self.line.layout else self.prospects.deadwood


@long_kernel
def _fill_prospects(
    observation: Observation, move_list: MoveList, hand_rules: HandRules, rows: Ints
) -> None:
    for place in range(move_list.count):
        hand = kept_after(observation.hand, move_at(move_list, place))
        loose, outs, gin_outs = least_loose(hand), completions(hand) & observation.unseen, 0
        cards = outs
        while cards:
            card = first_card(cards)
            cards ^= card
            gin_outs |= 0 if loose_after_drawing(hand, card, hand_rules) else card
        for column, fact in enumerate((value(loose), loose, outs, gin_outs)):
            rows[place, column] = fact


def ending_action(line: Line) -> Action:
    if not line.layout:
        return "discard"
    return "knock" if line.layout.deadwood else "gin" if line.move.card else "big_gin"


def _merit(candidate: Candidate) -> tuple[float, float, bool, int]:
    line = candidate.line
    return line.price.worth, line.price.points, not line.pointless, -candidate.deadwood


def rank(
    position: Position, belief: Belief, lines: list[Line]
) -> tuple[list[Candidate], list[Candidate]]:
    """The legal actions, and all the knocks that this turn allows."""
    view, rows = position.view, np.empty((len(lines), len(Prospects._fields)), np.int64)
    _fill_prospects(position.observation, position.move_list, view.hand_rules, rows)
    draws, endings = [], []
    for line, prospects in zip(lines, map(Prospects._make, rows.tolist()), strict=True):
        action, _, card = line.move
        if action in (DRAW_STOCK, PASS):
            draws.append(
                Candidate("pass" if action == PASS else "draw_stock", NO_CARD, line, prospects)
            )
        else:
            danger = belief.feeds[card].melds if card else None
            endings.append(Candidate(ending_action(line), card, line, prospects, danger))
    endings.sort(key=_merit, reverse=True)
    knocks = [ending for ending in endings if ending.line.layout]
    if not view.drawing:
        return endings, knocks
    for then in endings[:1]:
        goes_nowhere = goes_round(then.line.move, position.observation["just_thrown"])
        line = then.line.no_better_than(draws[0].line) if goes_nowhere else then.line
        draws.append(Candidate("take", view.upcard, line, then.prospects, None, then))
    return sorted(draws, key=_merit, reverse=True), knocks


def are_twins(one: Candidate, other: Candidate) -> bool:
    """Whether two moves are of one kind: a player could hardly tell them apart."""
    if one.action != other.action:
        return False
    if one.line.layout:
        return one.deadwood == other.deadwood
    if not (one.line.spread.any() or other.line.spread.any()):  # Both kill the hand.
        return True
    outs = one.prospects.outs.bit_count() == other.prospects.outs.bit_count()
    danger = abs((one.danger or 0) - (other.danger or 0)) < _ALIKE_DANGER
    return one.deadwood == other.deadwood and outs and danger


def chief_rival(ranked: list[Candidate]) -> Candidate | None:
    """The next best move of another kind."""
    return next((x for x in ranked[1:] if not (x.line.pointless or are_twins(ranked[0], x))), None)

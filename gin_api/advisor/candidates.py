"""The legal actions, best first, each with its line of play and the facts that tell it apart."""

from typing import NamedTuple

import numpy as np

from gin_api.advisor.belief.samples import Belief
from gin_api.advisor.network.hand_features import loose_after_drawing
from gin_api.advisor.network.inputs import related_to
from gin_api.advisor.position import Position
from gin_api.advisor.search.lines import Line
from gin_api.advisor.table.moves import MoveList, move_at
from gin_api.advisor.table.observation import Observation
from gin_api.advisor.table.state import DRAW_STOCK, PASS, kept_after
from gin_api.game.cards.bits import NO_CARD, CardBit, CardBits, Ints, first_card, value
from gin_api.game.cards.solver import completions, least_loose
from gin_api.game.hand_rules import HandRules
from gin_api.game.kernel import long_kernel
from gin_api.game.play.moves import Action

_ALIKE_DANGER = 0.05


class Prospects(NamedTuple):
    """Of the ten cards that a move leaves."""

    deadwood: int
    loose: CardBits
    outs: CardBits  # The unseen cards that would make or extend a meld,
    gin_outs: CardBits  # that would give gin,
    partners: CardBits  # or that would give a loose card a partner.


class Candidate(NamedTuple):
    action: Action
    card: CardBit
    line: Line
    prospects: Prospects
    danger: float | None = None
    then: "Candidate | None" = None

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
        partners = related_to(loose) & observation.unseen & ~outs
        for column, fact in enumerate((value(loose), loose, outs, gin_outs, partners)):
            rows[place, column] = fact


def ending_action(line: Line) -> Action:
    if not line.layout:
        return "discard"
    return "knock" if line.layout.deadwood else "gin" if line.move.card else "big_gin"


def _merit(candidate: Candidate) -> tuple[float, float, int]:
    return candidate.line.worth, candidate.line.points, -candidate.deadwood


def rank(position: Position, belief: Belief, lines: list[Line]) -> list[Candidate]:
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
            danger = belief.danger(card) if card else None
            endings.append(Candidate(ending_action(line), card, line, prospects, danger))
    endings.sort(key=_merit, reverse=True)
    if not view.drawing:
        return endings
    draws += [
        Candidate("take", view.upcard, then.line, then.prospects, None, then)
        for then in endings[:1]
    ]
    return sorted(draws, key=_merit, reverse=True)


def are_twins(one: Candidate, other: Candidate) -> bool:
    """Whether two moves are of one kind: a player could hardly tell them apart."""
    if one.action != other.action:
        return False
    if one.line.layout:
        return one.deadwood == other.deadwood
    if not (one.line.forecast - other.line.forecast).any():  # Both kill the hand.
        return True
    outs = one.prospects.outs.bit_count() == other.prospects.outs.bit_count()
    danger = abs((one.danger or 0) - (other.danger or 0)) < _ALIKE_DANGER
    return one.deadwood == other.deadwood and outs and danger


def chief_rival(ranked: list[Candidate]) -> Candidate | None:
    """The next best move of another kind."""
    return next((other for other in ranked[1:] if not are_twins(ranked[0], other)), None)

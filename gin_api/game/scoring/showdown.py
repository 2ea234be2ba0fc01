"""The end of a hand: layoffs, the winner and the points."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gin_api.game.cards.bits import NO_CARD, Card, Cards, each, neighbours, same_rank
from gin_api.game.cards.layoffs import best_layoffs
from gin_api.game.cards.layouts import Layout, Meld, best_layouts
from gin_api.game.faults import Faults
from gin_api.game.hand_rules import HandRules
from gin_api.game.scoring import sides
from gin_api.game.scoring.points import OUTCOMES, Outcome, may_lay_off, settle
from gin_api.game.scoring.rules import CLASSIC, Rules
from gin_api.game.scoring.sides import Side


@dataclass(frozen=True, slots=True)
class Layoff:
    """`card` goes onto the knocker's meld number `meld`."""

    card: Card
    meld: int


@dataclass(frozen=True, slots=True)
class ShownHand:
    """One player's hand on the table. A bare count has a layout without cards."""

    name: str
    layout: Layout
    layoffs: tuple[Layoff, ...] = ()


@dataclass(frozen=True, slots=True)
class Showdown:
    outcome: Outcome
    winner: str | None
    difference: int
    bonus: int
    multiplier: int
    knocker: ShownHand
    defenders: tuple[ShownHand, ...]
    other_layouts: tuple["Showdown", ...] = ()

    @property
    def points(self) -> int:
        return (self.difference + self.bonus) * self.multiplier


def score_hand(
    knocker: Side,
    defenders: Sequence[Side],
    rules: Rules = CLASSIC,
    *,
    first_upcard: Card = NO_CARD,
) -> Showdown:
    """Score a knock against one to three defenders, given in turn order."""
    hand_rules, layouts = _checked(knocker, defenders, rules, first_upcard)
    name, *names = sides.side_names([knocker, *defenders])
    shown, *others = [
        _settle(
            ShownHand(name, layout),
            [
                _defend(n, side, layout, hand_rules)
                for n, side in zip(names, defenders, strict=True)
            ],
            knocker.claims_big_gin,
            hand_rules,
        )
        for layout in layouts
    ]
    differing = tuple(other for other in others if _result(other) != _result(shown))
    return replace(shown, other_layouts=differing) if differing else shown


def _result(showdown: Showdown) -> tuple[Outcome, str | None, int]:
    return showdown.outcome, showdown.winner, showdown.points


def _checked(
    knocker: Side, defenders: Sequence[Side], rules: Rules, first_upcard: Card
) -> tuple[HandRules, list[Layout]]:
    faults = Faults()
    hand_rules = None
    with faults.under():
        hand_rules = rules.for_hand(first_upcard)
    with faults.under("knocker"):
        sides.check_side(knocker, knocking=True)
        if hand_rules:
            layouts = sides.knockers_layouts(knocker, hand_rules)
            sides.check_layoffs_are_known(knocker, defenders, hand_rules)
    for place, defender in enumerate(defenders):
        with faults.under("defenders", place):
            sides.check_side(defender, knocking=False)
    with faults.under():
        sides.check_table(knocker, defenders)
    faults.raise_any()
    assert hand_rules is not None
    return hand_rules, layouts


def _defend(name: str, side: Side, against: Layout, hand_rules: HandRules) -> ShownHand:
    if side.hand is None:
        return ShownHand(name, Layout((), 0, side.deadwood or 0))
    laid = 0
    if may_lay_off(against.deadwood, hand_rules):
        laid, _ = best_layoffs(side.hand, against.runs, against.sets)
    # A defender is not knocking, so no limit may favour a layout with more deadwood.
    layout = min(best_layouts(side.hand ^ laid, hand_rules), key=lambda layout: layout.deadwood)
    return ShownHand(name, layout, _in_playing_order(laid, against.melds))


def _in_playing_order(laid: Cards, melds: Sequence[Meld]) -> tuple[Layoff, ...]:
    layoffs = []
    # Runs first: a card that also fits a set may be the link to another card.
    for place, meld in sorted(enumerate(melds), key=lambda pair: pair[1].type == "set"):
        grown, fitting = meld.cards, neighbours if meld.type == "run" else same_rank
        while added := laid & fitting(grown):
            layoffs += [Layoff(card, place) for card in each(added)]
            grown |= added
            laid ^= added
    return tuple(layoffs)


def _settle(
    knocker: ShownHand, defenders: Sequence[ShownHand], big_gin: bool, hand_rules: HandRules
) -> Showdown:
    counts = [defender.layout.deadwood for defender in defenders]
    result, difference, bonus = settle(
        hand_rules, knocker.layout.deadwood, big_gin, min(counts), sum(counts), len(counts)
    )
    outcome = OUTCOMES[result]
    lowest = defenders[counts.index(min(counts))]
    winner = {"undercut": lowest.name, "tie": None}.get(outcome, knocker.name)
    return Showdown(
        outcome, winner, difference, bonus, hand_rules.multiplier, knocker, tuple(defenders)
    )

"""The end of a hand: layoffs, the winner and the points."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gin_api.game.arguments import flag
from gin_api.game.cards.bits import NO_CARD, CardBit
from gin_api.game.cards.card import CardLike, as_card
from gin_api.game.cards.layouts import Layout
from gin_api.game.faults import Faults, quote, refusal
from gin_api.game.hand_rules import HandRules
from gin_api.game.printing import Json, Printable, table
from gin_api.game.scoring import sides
from gin_api.game.scoring.defence import best_defence, declared_defence
from gin_api.game.scoring.explanation import explain
from gin_api.game.scoring.points import OUTCOMES, Outcome, settle
from gin_api.game.scoring.rules import CLASSIC, Rules, RulesLike, as_rules
from gin_api.game.scoring.sides import ShownHand, Side, SideLike

HIGHEST_MULTIPLIER = 8


@dataclass(frozen=True, slots=True, repr=False)
class Showdown(Printable):
    """A scored knock. `multiplier` is all of the doubling, `agreed_multiplier` included."""

    outcome: Outcome
    winner: str | None
    difference: int
    bonus: int
    multiplier: int
    knocker: ShownHand
    defenders: tuple[ShownHand, ...]
    rules: Rules
    other_layouts: tuple["Showdown", ...] = ()
    agreed_multiplier: int = 1

    @property
    def points(self) -> int:
        return (self.difference + self.bonus) * self.multiplier

    @property
    def explanation(self) -> str:
        return explain(self)

    def __str__(self) -> str:
        hands = [(f"{hand.name}:", hand.layout) for hand in (self.knocker, *self.defenders)]
        return f"{table(hands, '<<')}\n{self.explanation}"

    def _verdict(self) -> Json:
        return {"outcome": self.outcome, "winner": self.winner, "points": self.points}

    def to_dict(self, *, with_rules: bool = True) -> Json:
        """The reply of `/v1/score/hand`. Inside another reply it has no `rules`."""
        return {
            **self._verdict(),
            "breakdown": {
                "difference": self.difference,
                "bonus": self.bonus,
                "multiplier": self.multiplier,
            },
            "knocker": self.knocker.to_dict(),
            "defenders": [hand.to_dict() for hand in self.defenders],
            "other_layouts": [
                other.knocker.layout.to_dict() | other._verdict() for other in self.other_layouts
            ],
            "explanation": self.explanation,
            **({"rules": self.rules.to_dict()} if flag(with_rules, "with_rules") else {}),
        }


def score_hand(
    knocker: SideLike,
    defenders: Sequence[SideLike] | SideLike,
    rules: RulesLike = CLASSIC,
    *,
    first_upcard: CardLike | None = NO_CARD,
    multiplier: int = 1,
) -> Showdown:
    """Score a knock against one to three defenders, given in turn order.

    `multiplier` is what the players agreed to multiply this hand by, on top of `spade_doubles`.
    """
    read = sides.as_side(knocker, "knocker"), sides.as_defenders(defenders), as_rules(rules)
    return _scored(*read, as_card(first_upcard, "first_upcard"), multiplier)


def _scored(
    knocker: Side, defenders: Sequence[Side], rules: Rules, first_upcard: CardBit, multiplier: int
) -> Showdown:
    hand_rules, layouts = _checked(knocker, defenders, rules, first_upcard, multiplier)
    name, *names = sides.side_names([knocker, *defenders])

    def settled(layout: Layout, answers: Sequence[ShownHand]) -> Showdown:
        shown = ShownHand(name, layout)
        return _settle(shown, answers, knocker.claims_big_gin, rules, hand_rules, multiplier)

    def best_answers(layout: Layout) -> list[ShownHand]:
        named = zip(names, defenders, strict=True)
        return [best_defence(name, side, layout, hand_rules) for name, side in named]

    # A declaration answers one layout only, so layouts are compared against the best defence.
    at_best, *others = [settled(layout, best_answers(layout)) for layout in layouts]
    differing = tuple(other for other in others if _result(other) != _result(at_best))
    answers = _as_declared(at_best, defenders, hand_rules)
    shown = at_best if answers == at_best.defenders else settled(layouts[0], answers)
    return replace(shown, other_layouts=differing) if differing else shown


def check_multiplier(multiplier: int) -> None:
    if type(multiplier) is not int or not 1 <= multiplier <= HIGHEST_MULTIPLIER:
        detail = f"multiplier is 1 to {HIGHEST_MULTIPLIER}, not {quote(multiplier)}."
        raise refusal(("multiplier",), "invalid_value", detail)


def _as_declared(
    at_best: Showdown, defenders: Sequence[Side], hand_rules: HandRules
) -> tuple[ShownHand, ...]:
    faults = Faults()
    answers = []
    for place, (best, side) in enumerate(zip(at_best.defenders, defenders, strict=True)):
        with faults.under("defenders", place):
            answers.append(declared_defence(best, side, at_best.knocker.layout, hand_rules))
    faults.raise_any()
    return tuple(answers)


def _result(showdown: Showdown) -> tuple[Outcome, str | None, int]:
    return showdown.outcome, showdown.winner, showdown.points


def _checked(
    knocker: Side, defenders: Sequence[Side], rules: Rules, first_upcard: CardBit, multiplier: int
) -> tuple[HandRules, list[Layout]]:
    faults = Faults()
    hand_rules = None
    with faults.under():
        hand_rules = rules.for_hand(first_upcard)
    with faults.under():
        check_multiplier(multiplier)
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


def _settle(
    knocker: ShownHand,
    defenders: Sequence[ShownHand],
    big_gin: bool,
    rules: Rules,
    hand_rules: HandRules,
    agreed: int,
) -> Showdown:
    counts = [defender.layout.deadwood for defender in defenders]
    result, difference, bonus = settle(
        hand_rules, knocker.layout.deadwood, big_gin, min(counts), sum(counts), len(counts)
    )
    outcome = OUTCOMES[result]
    lowest = defenders[counts.index(min(counts))]
    winner = {"undercut": lowest.name, "tie": None}.get(outcome, knocker.name)
    multiplier = hand_rules.multiplier * agreed
    return Showdown(
        outcome, winner, difference, bonus, multiplier, knocker, tuple(defenders), rules, (), agreed
    )

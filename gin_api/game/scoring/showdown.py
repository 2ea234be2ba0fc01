"""The end of a hand: layoffs, the winner and the points."""

from collections.abc import Sequence
from dataclasses import replace

from gin_api.game.cards.card import Card
from gin_api.game.cards.layouts import Layout
from gin_api.game.faults import Faults
from gin_api.game.hand_rules import HandRules
from gin_api.game.scoring import sides
from gin_api.game.scoring.defence import best_defence, declared_defence
from gin_api.game.scoring.entries import ShowdownEntry
from gin_api.game.scoring.explanation import explain
from gin_api.game.scoring.points import OUTCOMES, Outcome, settle
from gin_api.game.scoring.results import (
    Breakdown,
    DefenderHand,
    HandScore,
    KnockerHand,
    OtherLayout,
    Showdown,
)
from gin_api.game.scoring.rules import CLASSIC, Rules
from gin_api.game.scoring.sides import Side


def score_hand(
    knocker: Side,
    defenders: Sequence[Side],
    rules: Rules = CLASSIC,
    first_upcard: Card | None = None,
    multiplier: int = 1,
) -> HandScore:
    showdown = score_knock(ShowdownEntry(knocker, defenders, first_upcard, multiplier), rules)
    return HandScore(**vars(showdown), rules=rules)


def score_knock(entry: ShowdownEntry, rules: Rules) -> Showdown:
    hand_rules, layouts = _checked(entry, rules)
    name, *names = sides.side_names([entry.knocker, *entry.defenders])

    def settled(layout: Layout, answers: tuple[DefenderHand, ...]) -> Showdown:
        return _settled(KnockerHand(name, layout), answers, entry, hand_rules)

    def best_answers(layout: Layout) -> tuple[DefenderHand, ...]:
        named = zip(names, entry.defenders, strict=True)
        return tuple(best_defence(name, side, layout, hand_rules) for name, side in named)

    # A declaration answers one layout only, so layouts are compared against the best defence.
    at_best, *others = [settled(layout, best_answers(layout)) for layout in layouts]
    differing = tuple(
        OtherLayout(*_verdict(x), x.knocker.layout)
        for x in others
        if _verdict(x) != _verdict(at_best)
    )
    answers = _as_declared(at_best, entry.defenders, hand_rules)
    shown = at_best if answers == at_best.defenders else settled(layouts[0], answers)
    return replace(shown, other_layouts=differing, explanation=explain(shown, entry.multiplier))


def _as_declared(
    at_best: Showdown, defenders: Sequence[Side], hand_rules: HandRules
) -> tuple[DefenderHand, ...]:
    faults = Faults()
    answers = []
    for place, (best, side) in enumerate(zip(at_best.defenders, defenders, strict=True)):
        with faults.under("defenders", place):
            answers.append(declared_defence(best, side, at_best.knocker.layout, hand_rules))
    faults.raise_any()
    return tuple(answers)


def _verdict(showdown: Showdown) -> tuple[Outcome, str | None, int]:
    return showdown.outcome, showdown.winner, showdown.points


def _checked(entry: ShowdownEntry, rules: Rules) -> tuple[HandRules, list[Layout]]:
    faults = Faults()
    with faults.under():
        hand_rules = rules.for_hand(entry.first_upcard)
        with faults.under("knocker"):
            layouts = sides.knockers_layouts(entry.knocker, hand_rules)
            sides.check_layoffs_are_known(entry.knocker, entry.defenders, hand_rules)
    with faults.under():
        sides.check_table(entry.knocker, entry.defenders, rules.highest_count)
    faults.raise_any()
    return hand_rules, layouts


def _settled(
    knocker: KnockerHand,
    defenders: tuple[DefenderHand, ...],
    entry: ShowdownEntry,
    hand_rules: HandRules,
) -> Showdown:
    counts, big_gin = [x.layout.deadwood for x in defenders], entry.knocker.claims_big_gin
    result, difference, bonus = settle(
        hand_rules, knocker.layout.deadwood, big_gin, min(counts), sum(counts), len(counts)
    )
    outcome, lowest = OUTCOMES[result], defenders[counts.index(min(counts))]
    winner = {"undercut": lowest.name, "tie": None}.get(outcome, knocker.name)
    breakdown = Breakdown(difference, bonus, hand_rules.multiplier * entry.multiplier)
    points = (difference + bonus) * breakdown.multiplier
    return Showdown(outcome, winner, points, breakdown, knocker, defenders, (), "")

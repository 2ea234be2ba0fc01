"""The legal actions, each with the lines of play that are worth simulating for it."""

from dataclasses import dataclass

import numpy as np

from gin_api.advisor import rollout
from gin_api.advisor.features import View, holding
from gin_api.advisor.policy import discard_worth
from gin_api.advisor.position import ME, NEXT, Position
from gin_api.advisor.results import Action, Option
from gin_api.advisor.simulator import Line, Simulator
from gin_api.game.analysis import Discard, discards_from, is_big_gin
from gin_api.game.cards.bits import NO_CARD, Card, Cards
from gin_api.game.cards.layoffs import layable
from gin_api.game.cards.layouts import Layout, best_layouts, knock_layouts
from gin_api.game.cards.solver import completions, least_deadwood
from gin_api.game.hand_rules import HandRules

_LATE_STOCK = 8  # From here on it can pay to break a meld for a safe discard.
_SMALL_BREAK = 4  # Before that, only if it adds no more deadwood than this.
_LINES_AFTER_TAKING = 3


@dataclass(frozen=True, slots=True)
class Choice:
    """An option without lines is ruled out unplayed. One with several is as good as its best."""

    option: Option
    lines: tuple[Line, ...] = ()


def live_outs(hand: Cards, position: Position) -> Cards:
    return completions(hand) & position.unseen


def legal_choices(simulator: Simulator) -> list[Choice]:
    position = simulator.position
    if not position.drawing:
        return _endings(simulator, position.hand, position.taken, rollout.HAVE_DRAWN)
    passing = position.offers or position.must_knock
    action: Action = "pass" if passing else "draw_stock"
    hand = position.hand
    leave = Option(action, NO_CARD, least_deadwood(hand), live_outs(hand, position))
    return [
        *_taking(simulator),
        Choice(leave, (Line(rollout.PASS if passing else rollout.DRAW_STOCK),)),
    ]


def _taking(simulator: Simulator) -> list[Choice]:
    hand, upcard = simulator.position.hand, simulator.position.upcard
    endings = _endings(simulator, hand | upcard, upcard, rollout.TAKE) if upcard else []
    if not endings:
        return []
    lines = [line for ending in endings for line in ending.lines]
    throws = [line for line in lines if line.ending == rollout.THROW]
    throws.sort(key=lambda line: np.inf if line.hunch is None else -line.hunch)
    knocks = [line for line in lines if line.ending != rollout.THROW]
    least = min((ending.option for ending in endings), key=lambda option: option.deadwood)
    take = Option("take", upcard, least.deadwood, least.outs)
    return [Choice(take, (*knocks, *throws[:_LINES_AFTER_TAKING]))]


def _endings(simulator: Simulator, hand: Cards, taken: Card, draw: int) -> list[Choice]:
    """The ways to end a turn with these eleven cards."""
    position, hand_rules = simulator.position, simulator.hand_rules
    discards = discards_from(hand, taken, hand_rules)
    choices = []
    if is_big_gin(hand, hand_rules):
        layout = best_layouts(hand, hand_rules)[0]
        option = Option("big_gin", NO_CARD, 0, 0, layout, undercut_risk=0.0)
        choices.append(Choice(option, (Line(draw, rollout.KNOCK_BIG, NO_CARD, layout),)))
    has_gin = discards[0].gin
    choices += [_knock(simulator, hand, d, draw, has_gin) for d in discards if d.can_knock]
    if position.must_knock:
        return choices

    held = holding(hand, hand_rules.most_loose)
    turn = position.turns // position.players
    view = View(hand, position.seen, position.known[NEXT], position.spurned[NEXT], turn)
    tolerated = max(least_deadwood(hand), discards[0].layout.deadwood) + _SMALL_BREAK
    for discard in discards:
        card, kept = discard.card, hand ^ discard.card
        danger = simulator.belief.danger.get(card)
        option = Option(
            "discard", card, least_deadwood(kept), live_outs(kept, position), None, danger
        )
        if has_gin or (option.deadwood > tolerated and position.stock > _LATE_STOCK):
            choices.append(Choice(option))
            continue
        weights = simulator.policy.discard
        hunch = discard_worth(weights, card, held, view, hand_rules) if card & held.loose else None
        choices.append(Choice(option, (Line(draw, rollout.THROW, card, hunch=hunch),)))
    return choices


def _knock(simulator: Simulator, hand: Cards, discard: Discard, draw: int, has_gin: bool) -> Choice:
    """A knock with this discard, showing the layout that does best against the samples."""
    layouts = [discard.layout]
    if not has_gin:
        layouts = _contenders(
            hand ^ discard.card, discard.layout, simulator.position, simulator.hand_rules
        )
    lines = [Line(draw, rollout.KNOCK, discard.card, layout) for layout in layouts]
    winners, points = simulator.show(lines)
    goal = simulator.goal
    worth = goal.worth(winners, points).mean(axis=1)
    best = int(worth.argmax())
    option = Option(
        action="gin" if discard.gin else "knock",
        card=discard.card,
        deadwood=layouts[best].deadwood,
        outs=0,
        layout=layouts[best],
        danger=simulator.belief.danger.get(discard.card),
        undercut_risk=float((winners[best] > ME).mean()),
    )
    return Choice(option, (lines[best],) if discard.gin or not has_gin else ())


def _contenders(
    hand: Cards, usual: Layout, position: Position, hand_rules: HandRules
) -> list[Layout]:
    """The layouts that no other beats on both deadwood and openness to layoffs."""
    theirs = position.unseen | sum(position.known[NEXT:]) if hand_rules.layoffs else 0
    kept: list[tuple[Layout, Cards]] = []
    for layout in sorted([usual, *knock_layouts(hand, hand_rules)], key=lambda x: x.deadwood):
        exposed = layable(theirs, layout.runs, layout.sets)
        if all(other & ~exposed for _, other in kept):
            kept.append((layout, exposed))
    return [layout for layout, _ in kept]

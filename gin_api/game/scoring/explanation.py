"""A showdown's arithmetic, in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gin_api.game.cards.bits import NAMES
from gin_api.game.printing import listed
from gin_api.game.scoring.sides import ShownHand

if TYPE_CHECKING:
    from gin_api.game.scoring.showdown import Showdown


def explain(showdown: Showdown) -> str:
    """Two sentences: what happened, and how the points add up."""
    knocker = showdown.knocker
    ending = {"gin": "goes gin", "big_gin": "goes big gin"}.get(
        showdown.outcome, f"knocks with {knocker.layout.deadwood}"
    )
    counts = "; ".join(map(_count, showdown.defenders))
    return f"{knocker.name} {ending}; {counts}. {_arithmetic(showdown)}"


def _count(defender: ShownHand) -> str:
    laid = listed([NAMES[layoff.card] for layoff in defender.layoffs])
    after = f" after laying off {laid}" if laid else ""
    count, best = defender.layout.deadwood, defender.best_deadwood
    missed = f", and could have had {best}" if best is not None and best < count else ""
    return f"{defender.name} has {count}{after}{missed}"


def _arithmetic(showdown: Showdown) -> str:
    if showdown.winner is None:
        return "The lowest counts are equal, so nobody scores."
    counts = {hand.name: hand.layout.deadwood for hand in (showdown.knocker, *showdown.defenders)}
    own = counts.pop(showdown.winner)
    parts = [f"({count} − {own})" if own else str(count) for count in counts.values()]
    if showdown.bonus:
        parts.append(f"{showdown.bonus} {showdown.outcome.replace('_', ' ')} bonus")
    total = " + ".join(parts) if len(parts) > 1 else parts[0].strip("()")
    if showdown.multiplier > 1:
        total = f"({total}){_doubling(showdown)}"
    verb = "scores"
    if showdown.outcome == "undercut":
        verb = "undercuts and scores"
    elif showdown.outcome == "knock" and own in counts.values():
        verb = "wins the tie and scores"
    return f"{showdown.winner} {verb} {total} = {showdown.points}."


def _doubling(showdown: Showdown) -> str:
    agreed = showdown.agreed_multiplier
    factors = {"for the spade upcard": showdown.multiplier // agreed, "by agreement": agreed}
    return "".join(f" × {factor} {why}" for why, factor in factors.items() if factor > 1)

"""A showdown's arithmetic, in words."""

import re

from gin_api.game.printing import listed
from gin_api.game.scoring.results import DefenderHand, Showdown

_ROLES = "knocker", "defender", "opponent"


def _does(name: str, verbs: str, *, first: bool = False) -> str:
    """`verbs` has their third-person endings in brackets. A seat or a role is not a name."""
    if name in ("me", "You"):
        return f"{'You' if first else 'you'} {re.sub(r'[(].*?[)]', '', verbs)}"
    article = ("The " if first else "the ") * (name in _ROLES)
    return f"{article}{name} {re.sub(r'[()]', '', verbs).replace('have', 'has')}"


def explain(showdown: Showdown, agreed_multiplier: int) -> str:
    """Two sentences: what happened, and how the points add up."""
    name, count = showdown.knocker.name, showdown.knocker.layout.deadwood
    knock = "go(es) down" if name == "knocker" else "knock(s)"
    endings = {"gin": "go(es) gin", "big_gin": "go(es) big gin"}
    ending = _does(name, endings.get(showdown.outcome, f"{knock} with {count}"), first=True)
    counts = "; ".join(map(_count, showdown.defenders))
    return f"{ending}; {counts}. {_arithmetic(showdown, agreed_multiplier)}"


def _count(defender: DefenderHand) -> str:
    laid = listed([str(layoff.card) for layoff in defender.layoffs])
    after = f" after laying off {laid}" if laid else ""
    count, best = defender.layout.deadwood, defender.best_deadwood
    missed = f", and could have had {best}" if best < count else ""
    return f"{_does(defender.name, 'have')} {count}{after}{missed}"


def _arithmetic(showdown: Showdown, agreed: int) -> str:
    if showdown.winner is None:
        return "The lowest counts are equal, so nobody scores."
    counts = {hand.name: hand.layout.deadwood for hand in (showdown.knocker, *showdown.defenders)}
    own = counts.pop(showdown.winner)
    terms = [f"({count} − {own})" if own else str(count) for count in counts.values()]
    if bonus := showdown.breakdown.bonus:
        terms.append(f"{bonus} {showdown.outcome.replace('_', ' ')} bonus")
    total = " + ".join(terms) if len(terms) > 1 else terms[0].strip("()")
    if (multiplier := showdown.breakdown.multiplier) > 1:
        factors = {"for the spade upcard": multiplier // agreed, "by agreement": agreed}
        total = f"({total})" + "".join(f" × {x} {why}" for why, x in factors.items() if x > 1)
    verb = "score(s)"
    if showdown.outcome == "undercut":
        verb = "undercut(s) and score(s)"
    elif showdown.outcome == "knock" and own in counts.values():
        verb = "win(s) the tie and score(s)"
    return f"{_does(showdown.winner, verb, first=True)} {total} = {showdown.points}."

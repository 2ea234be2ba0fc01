"""A showdown's arithmetic, in words."""

from gin_api.game.printing import listed
from gin_api.game.scoring.results import DefenderHand, Showdown


def explain(showdown: Showdown, agreed_multiplier: int) -> str:
    """Two sentences: what happened, and how the points add up."""
    knocker = showdown.knocker
    ending = {"gin": "goes gin", "big_gin": "goes big gin"}.get(
        showdown.outcome, f"knocks with {knocker.layout.deadwood}"
    )
    counts = "; ".join(map(_count, showdown.defenders))
    return f"{knocker.name} {ending}; {counts}. {_arithmetic(showdown, agreed_multiplier)}"


def _count(defender: DefenderHand) -> str:
    laid = listed([str(layoff.card) for layoff in defender.layoffs])
    after = f" after laying off {laid}" if laid else ""
    count, best = defender.layout.deadwood, defender.best_deadwood
    missed = f", and could have had {best}" if best < count else ""
    return f"{defender.name} has {count}{after}{missed}"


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
    verb = "scores"
    if showdown.outcome == "undercut":
        verb = "undercuts and scores"
    elif showdown.outcome == "knock" and own in counts.values():
        verb = "wins the tie and scores"
    return f"{showdown.winner} {verb} {total} = {showdown.points}."

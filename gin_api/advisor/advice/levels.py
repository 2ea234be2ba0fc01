"""Players of each level: they see the advisor's numbers through a human's habits."""

import math
from typing import NamedTuple

from gin_api.advisor.advice.ranking import Ranking
from gin_api.advisor.choices import LEVELS, USUAL_LOSS, Level
from gin_api.advisor.network.inputs import close_to
from gin_api.advisor.search.candidates import Candidate
from gin_api.advisor.table.chance import fraction
from gin_api.game.cards.bits import CardBits, each, value
from gin_api.game.cards.solver import least_deadwood

_A_FEED = 8.0  # About what it costs, in points, to throw a card that they can meld.
_HIGH_CARD = 8
_ALWAYS = 1e9
_DRAWS = 100  # Gives the draw other random numbers than the discard that follows it.


class Habits(NamedTuple):
    """Each is in points of bias."""

    knocks_at_once: float
    inattention: float  # The share of a discard's danger that is overlooked.
    holds_high_pairs: float  # For each high card that is kept with a partner.
    takes_partners: float  # For an upcard that only pairs with a loose card.
    wavering: float  # The size of the errors in comparing two moves.


HABITS: dict[Level, Habits] = {
    "beginner": Habits(_ALWAYS, 1.0, 2.5, 3.2, 2.9),
    "casual": Habits(_ALWAYS, 1.0, 1.3, 0.0, 1.15),
    "club": Habits(5.0, 0.9, 0.85, 0.0, 0.85),
}

_LUMP = 4.0  # The variance of a decision's loss over its mean, from `python -m arena.reviews`.
_Z_90 = 1.645


def _paired_high_cards(loose: CardBits) -> int:
    return sum(
        value(card) >= _HIGH_CARD and bool(card & close_to(loose ^ card)) for card in each(loose)
    )


def _appeal(candidate: Candidate, habits: Habits, ranking: Ranking) -> float:
    view, line = ranking.view, candidate.line
    appeal = -ranking.cost(candidate) / view.hand_rules.multiplier
    if line.layout:
        return appeal + habits.knocks_at_once
    if candidate.action == "discard":
        appeal += habits.inattention * _A_FEED * (candidate.danger or 0)
        appeal += habits.holds_high_pairs * _paired_high_cards(candidate.prospects.loose)
    elif candidate.then and view.upcard & close_to(candidate.prospects.loose & ~view.upcard):
        appeal += habits.takes_partners
    chance = fraction(ranking.seed, candidate.card.bit_length() + _DRAWS * view.drawing)
    return appeal - habits.wavering * math.log(-math.log(max(chance, 1e-12)))  # Gumbel noise.


def move_of(ranking: Ranking, level: Level) -> Candidate:
    """The move that this level makes. No level misses a gin, or breaks a meld by mistake."""
    best = ranking.best
    if level == "expert":
        return best
    if gins := [x for x in ranking.candidates if x.line.layout and not x.deadwood]:
        return gins[0]
    whole = max(least_deadwood(ranking.view.hand), best.deadwood)
    thinkable = [
        candidate
        for candidate in ranking.candidates
        if not candidate.line.pointless
        and (candidate.action != "discard" or candidate.deadwood <= whole)
    ]
    return max(thinkable, key=lambda candidate: _appeal(candidate, HABITS[level], ranking))


def levels_for(loss_per_decision: float, decisions: int) -> tuple[Level, ...]:
    """The levels that could well lose so much over so few decisions, the weakest first.

    Losses come in lumps, so it is their square root that is about normal, with a steady spread.
    """
    leeway = _Z_90 * math.sqrt(_LUMP / decisions) / 2
    near = (
        x for x in LEVELS if abs(math.sqrt(USUAL_LOSS[x]) - math.sqrt(loss_per_decision)) <= leeway
    )
    return tuple(sorted({*near, level_for(loss_per_decision)}, key=LEVELS.index))


def level_for(loss_per_decision: float) -> Level:
    """The level whose play loses about as much."""
    return min(USUAL_LOSS, key=lambda level: abs(USUAL_LOSS[level] - loss_per_decision))

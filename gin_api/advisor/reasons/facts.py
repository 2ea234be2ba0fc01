"""The facts that can tell two moves apart."""

from collections.abc import Callable
from typing import Any, NamedTuple

from gin_api.advisor.network.inputs import ways_to_meld
from gin_api.advisor.network.rule_features import big_gin_extra
from gin_api.advisor.search.candidates import Candidate
from gin_api.advisor.stakes.pricing import Stakes
from gin_api.advisor.stakes.spread import outcomes
from gin_api.game.cards.bits import NAMES, CardBit, CardBits, each, names_of
from gin_api.game.cards.layoffs import layable
from gin_api.game.cards.solver import least_deadwood
from gin_api.game.referee.seats import NEXT
from gin_api.game.referee.view import View


def my_ways(card: CardBit, view: View) -> int:
    """How many melds of three it could still make for me. With none, it is dead."""
    return ways_to_meld(card, view.hand | view.unseen | view.upcard)


def their_ways(card: CardBit, view: View) -> int:
    """The same for the next player. With none, it is safe."""
    return ways_to_meld(card, view.unseen | view.known[NEXT])


def safe_count(view: View, stakes: Stakes) -> int | None:
    if stakes.score is None or view.players > 2:
        return None
    return stakes.rules.safe_count(stakes.score[NEXT], view.hand_rules.multiplier)


def thrown(move: Candidate) -> Candidate:
    return move.then or move


def held_back(knock: Candidate) -> CardBits:
    shown = knock.line.layout
    return layable(shown.deadwood_cards.bits, shown.runs.bits, shown.sets.bits) if shown else 0


class Pair(NamedTuple):
    """The move to explain, and the one that it is set against."""

    move: Candidate
    other: Candidate
    view: View
    stakes: Stakes

    @property
    def take(self) -> Candidate:
        return self.move if self.move.then else self.other

    @property
    def risk(self) -> float:
        """That the knock among the two is undercut."""
        knock = self.move if self.move.line.layout else self.other
        return outcomes(knock.line.spread)["lose_undercut"]

    @property
    def took(self) -> CardBits:
        """Their pick-ups that could still be in a meld with the riskier of the two cards."""
        card = max(self.move, self.other, key=lambda candidate: candidate.danger or 0).card
        theirs, ways = self.view.unseen | self.view.known[NEXT], their_ways(card, self.view)
        return sum(x for x in each(self.view.known[NEXT]) if ways_to_meld(card, theirs ^ x) < ways)

    @property
    def saving(self) -> int:
        """The most that taking the upcard can lower my deadwood."""
        hand, drawn = self.view.hand, self.view.hand | self.view.upcard
        return least_deadwood(hand) - min(least_deadwood(drawn ^ card) for card in each(hand))

    @property
    def gap(self) -> float:
        return abs(self.move.price.worth - self.other.price.worth)


FACTS: dict[str, Callable[[Pair], Any]] = {
    "action": lambda pair: pair.move.action,
    "card": lambda pair: NAMES.get(pair.move.card),
    "other": lambda pair: NAMES.get(pair.other.card),
    "upcard": lambda pair: NAMES[pair.view.upcard],
    "discard": lambda pair: NAMES[thrown(pair.take).card],
    "took": lambda pair: names_of(pair.took),
    "before": lambda pair: least_deadwood(pair.view.hand),
    "saving": lambda pair: max(pair.saving, 0),
    "deadwood": lambda pair: pair.move.deadwood,
    "other_deadwood": lambda pair: pair.other.deadwood,
    "outs": lambda pair: names_of(pair.move.prospects.outs),
    "other_outs": lambda pair: names_of(pair.other.prospects.outs),
    "gin_outs": lambda pair: names_of(pair.move.prospects.gin_outs),
    "other_gin_outs": lambda pair: names_of(pair.other.prospects.gin_outs),
    "ways": lambda pair: my_ways(pair.move.card, pair.view),
    "other_ways": lambda pair: my_ways(pair.other.card, pair.view),
    "danger": lambda pair: round(
        thrown(pair.take if pair.view.drawing else pair.move).danger or 0, 3
    ),
    "other_danger": lambda pair: round(pair.other.danger or 0, 3),
    "risk": lambda pair: round(pair.risk, 3),
    "gin_chance": lambda pair: round(outcomes(pair.move.line.spread)["gin"], 3),
    "chance": lambda pair: round(pair.move.price.chance or 0, 4),
    "other_chance": lambda pair: round(pair.other.price.chance or 0, 4),
    "settlement": lambda pair: round(pair.move.price.settlement or 0, 2),
    "other_settlement": lambda pair: round(pair.other.price.settlement or 0, 2),
    "safe_count": lambda pair: safe_count(pair.view, pair.stakes),
    "extra": lambda pair: big_gin_extra(pair.view.hand_rules) * pair.view.hand_rules.multiplier,
    "gap": lambda pair: round(pair.gap, 2),
}

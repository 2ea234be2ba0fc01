"""What a scored knock consists of."""

from dataclasses import dataclass
from typing import Annotated

from gin_api.game.cards.card import Card
from gin_api.game.cards.layouts import Layout
from gin_api.game.printing import Printable, table
from gin_api.game.replies import Mark, Reply
from gin_api.game.scoring.points import Outcome
from gin_api.game.scoring.rules import AppliedRules


@dataclass(frozen=True, slots=True)
class Layoff(Reply):
    card: Annotated[Card, "The card laid off."]
    meld: Annotated[int, "The index of the knocker's meld that it goes on."]


@dataclass(frozen=True, slots=True)
class KnockerHand(Reply):
    name: Annotated[str, "The player's name."]
    layout: Annotated[Layout, Mark.INLINE]


@dataclass(frozen=True, slots=True)
class DefenderHand(KnockerHand):
    layoffs: Annotated[tuple[Layoff, ...], "The layoffs, in an order that can be played."]
    best_deadwood: Annotated[int, "The least they could have had. For a bare count, that count."]


@dataclass(frozen=True, slots=True)
class Breakdown(Reply):
    difference: Annotated[int, "The winner's difference from each other player, added up."]
    bonus: Annotated[int, "The bonus for this outcome."]
    multiplier: Annotated[int, "The agreed `multiplier`, times 2 where a spade doubles the hand."]


@dataclass(frozen=True, repr=False)
class _Verdict(Reply):
    outcome: Annotated[Outcome, "How the hand ended."]
    winner: Annotated[str | None, "Who scores. Null in a tie."]
    points: Annotated[int, "(difference + bonus) × multiplier."]


@dataclass(frozen=True)
class OtherLayout(_Verdict):
    layout: Annotated[Layout, Mark.INLINE]


@dataclass(frozen=True, repr=False)
class Showdown(Printable, _Verdict):
    """A scored knock."""

    breakdown: Annotated[Breakdown, "What the points are made of."]
    knocker: Annotated[KnockerHand, "The knocker's hand. A bare count has no cards."]
    defenders: Annotated[
        tuple[DefenderHand, ...], "Each defender's melds and layoffs: as declared, or the best."
    ]
    other_layouts: Annotated[
        tuple[OtherLayout, ...],
        "The other least-deadwood layouts that score differently against the best defence.",
    ]
    explanation: Annotated[str, "The arithmetic, in plain words."]

    def __str__(self) -> str:
        hands = [(f"{hand.name}:", hand.layout) for hand in (self.knocker, *self.defenders)]
        return f"{table(hands, '<<')}\n{self.explanation}"


@dataclass(frozen=True, repr=False)
class HandScore(Showdown):
    """A showdown as a whole reply."""

    rules: AppliedRules

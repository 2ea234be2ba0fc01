"""What is known of one move. A reason is made by comparing two of these."""

from dataclasses import dataclass
from typing import Annotated, TypeAlias, TypedDict

from gin_api.game.cards.card import Card, Cards
from gin_api.game.cards.layouts import Meld
from gin_api.game.referee.moves import Action, Move
from gin_api.game.replies import Chance, Reply, rounded, rounded_chance, shares

Points: TypeAlias = Annotated[float, rounded(2)]
_Mean: TypeAlias = Annotated[float | None, rounded(2)]
_Risk: TypeAlias = Annotated[Chance | None, rounded_chance(4)]


class Outcomes(TypedDict):
    gin: Annotated[Chance, "I go gin."]
    knock: Annotated[Chance, "I knock and win."]
    undercut: Annotated[Chance, "I undercut a knock."]
    lose_gin: Annotated[Chance, "Another player goes gin."]
    lose_knock: Annotated[Chance, "Another player knocks and wins."]
    lose_undercut: Annotated[Chance, "Another player wins by an undercut."]
    no_score: Annotated[Chance, "The hand is dead, or level."]


@dataclass(frozen=True, kw_only=True)
class Figures(Reply):
    action: Annotated[Action, "What to do."]
    card: Annotated[Card | None, "The card to throw or to take. Null where there is none."]
    then: Annotated[Move | None, "For `take`, the move that the next request advises."]
    deadwood: Annotated[int, "My deadwood afterwards; for `take`, after `then`."]
    expected_points: Annotated[Points, "My points from this hand, less the others' average."]
    loss: Annotated[Points, "How far `expected_points` is below the highest."]
    cost: Annotated[Points, "What it gives up against `best`, in what is played for, as points."]
    margin: Annotated[Points, "The 95% error of `expected_points`. It is 0 if that is exact."]
    win_probability: Annotated[_Risk, "With `score`, my chance of winning the game."]
    expected_settlement: Annotated[
        _Mean, "When playing for the settlement, what I expect of it, less the boxes already won."
    ]
    outcomes: Annotated[Outcomes, "The chances of how the hand ends. They add up to 1.", shares]
    average_win: Annotated[_Mean, "My points when I win the hand. Null if I cannot."]
    average_loss: Annotated[_Mean, "What it costs me when another wins. Null if nobody can."]
    simulations: Annotated[int, "The sampled deals that this option was valued on."]
    danger: Annotated[_Risk, "For a discard, the chance that the next player can meld it."]
    knock_danger: Annotated[_Risk, "The chance that they can meld it, and then knock."]
    feed_value: Annotated[_Mean, "What it takes off their count when they can meld it."]
    outs: Annotated[Cards, "The unseen cards that would then make or extend a meld."]
    gin_outs: Annotated[Cards, "Those of them that would give gin."]
    melds: Annotated[tuple[Meld, ...] | None, "For a knock or gin, the melds to show."]
    deadwood_cards: Annotated[Cards | None, "For a knock or gin, the cards left over."]
    undercut_risk: Annotated[_Risk, "For a knock or gin, the chance of an undercut."]

    @property
    def move(self) -> Move:
        melds = None if self.melds is None else tuple(meld.cards for meld in self.melds)
        return Move(self.action, self.card, melds)

    @property
    def finish(self) -> Action:
        """How the turn ends, as far as that is decided."""
        return (self.then or self).action

    @property
    def knocks(self) -> bool:
        return self.finish in ("knock", "gin", "big_gin")

    @property
    def goes_gin(self) -> bool:
        return self.knocks and not self.deadwood

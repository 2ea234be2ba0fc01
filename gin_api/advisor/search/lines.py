"""A way to play the rest of my turn, with its estimates."""

from dataclasses import dataclass, replace

from gin_api.advisor.kernel import Floats
from gin_api.advisor.stakes.pricing import Price
from gin_api.advisor.table.state import TableMove
from gin_api.game.cards.layouts import Layout

Z_95 = 1.96


@dataclass(frozen=True, slots=True)
class Line:
    move: TableMove
    spread: Floats
    price: Price
    margin: float = 0.0
    samples: int = 0
    layout: Layout | None = None
    pointless: bool = False  # It is known to be no better than another line.

    def no_better_than(self, other: "Line") -> "Line":
        pairs = zip(self.price, other.price, strict=True)
        price = Price._make(a if a is None or b is None else min(a, b) for a, b in pairs)
        return replace(self, price=price, pointless=True)

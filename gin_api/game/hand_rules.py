"""The rules of one hand, in the form that kernels take."""

from typing import Literal, NamedTuple, TypeAlias, get_args

Tie: TypeAlias = Literal["undercut", "no_score", "knocker"]
TIES: tuple[Tie, ...] = get_args(Tie)
TIE_UNDERCUTS, TIE_SCORES_NOTHING, TIE_TO_KNOCKER = range(len(TIES))

NO_BIG_GIN = -1
DEAD_STOCK = 2  # A turn that leaves this many cards in the stock is the last.
MOST_PLAYERS = 4


class HandRules(NamedTuple):
    """The rules of one hand, once its first upcard is known. Integers only, for kernels."""

    knock_limit: int
    most_loose: int
    layoffs: int
    gin_bonus: int
    big_gin_bonus: int
    knock_bonus: int
    undercut_bonus: int
    tie: int
    multiplier: int
    fiftieth_card: int
    throw_back: int
    eleven_cards: int
    aces: int

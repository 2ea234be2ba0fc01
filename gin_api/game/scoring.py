"""Who may knock and who scores what. Compiled, so that simulations use these very rules."""

from typing import Literal, NamedTuple, TypeAlias, get_args

from gin_api.game.cards import Cards, value
from gin_api.game.kernel import count_bits, kernel

Outcome: TypeAlias = Literal["knock", "gin", "big_gin", "undercut", "tie"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
KNOCK, GIN, BIG_GIN, UNDERCUT, TIE = range(len(OUTCOMES))

NO_BIG_GIN = -1
DEAD_STOCK = 2  # A turn that leaves this many cards in the stock is the last.
MOST_PLAYERS = 4


class Terms(NamedTuple):
    """The rules of one hand, once its first upcard is known. Integers only, for kernels."""

    knock_limit: int
    most_loose: int
    layoffs: int
    gin_bonus: int
    big_gin_bonus: int
    knock_bonus: int
    undercut_bonus: int
    tie_undercuts: int
    multiplier: int
    fiftieth_card: int


@kernel
def may_knock(loose: Cards, terms: Terms) -> bool:
    """Whether ten cards, of which these are unmelded, may be knocked with."""
    return value(loose) <= terms.knock_limit and count_bits(loose) <= terms.most_loose


@kernel
def may_lay_off(knocker_count: int, terms: Terms) -> bool:
    return terms.layoffs != 0 and knocker_count > 0


@kernel
def settle(
    terms: Terms, knocker: int, big_gin: bool, lowest: int, total: int, defenders: int
) -> tuple[int, int, int]:
    """The outcome, difference and bonus, before doubling.

    `knocker` is the knocker's count; `lowest` and `total` are over the defenders' counts.
    """
    if big_gin:
        return BIG_GIN, total, terms.big_gin_bonus
    if knocker == 0:
        return GIN, total, terms.gin_bonus
    if knocker < lowest:
        return KNOCK, total - defenders * knocker, terms.knock_bonus
    if knocker == lowest and not terms.tie_undercuts:
        return TIE, 0, 0
    return UNDERCUT, knocker + total - (defenders + 1) * lowest, terms.undercut_bonus

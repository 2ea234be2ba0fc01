"""Who scores what. Simulations use these very functions."""

from typing import Literal, TypeAlias, get_args

from gin_api.game.compilable import compilable
from gin_api.game.hand_rules import TIE_SCORES_NOTHING, TIE_TO_KNOCKER, HandRules

Outcome: TypeAlias = Literal["knock", "gin", "big_gin", "undercut", "tie"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
PLAIN_KNOCK, GIN, BIG_GIN, UNDERCUT, TIE = range(len(OUTCOMES))


@compilable
def may_lay_off(knocker_count: int, hand_rules: HandRules) -> bool:
    return hand_rules.layoffs != 0 and knocker_count > 0


@compilable
def settle(
    hand_rules: HandRules, knocker: int, big_gin: bool, lowest: int, total: int, defenders: int
) -> tuple[int, int, int]:
    """The outcome, difference and bonus, before doubling.

    `knocker` is the knocker's count; `lowest` and `total` are over the defenders' counts.
    """
    if big_gin:
        return BIG_GIN, total, hand_rules.big_gin_bonus
    if knocker == 0:
        return GIN, total, hand_rules.gin_bonus
    if knocker < lowest or (knocker == lowest and hand_rules.tie == TIE_TO_KNOCKER):
        return PLAIN_KNOCK, total - defenders * knocker, hand_rules.knock_bonus
    if knocker == lowest and hand_rules.tie == TIE_SCORES_NOTHING:
        return TIE, 0, 0
    return UNDERCUT, knocker + total - (defenders + 1) * lowest, hand_rules.undercut_bonus

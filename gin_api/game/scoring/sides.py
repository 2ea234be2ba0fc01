"""What each player brings to a showdown, and whether it can be so."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from gin_api.game.cards.bits import HAND_SIZE, names_of
from gin_api.game.cards.card import Card, Cards, bits_of
from gin_api.game.cards.layouts import Layout, bare_count, best_layouts, declared_layout
from gin_api.game.cards.solver import may_knock, may_knock_with
from gin_api.game.faults import Faults, Path, located, refusal
from gin_api.game.hand_rules import NO_BIG_GIN, HandRules
from gin_api.game.scoring.entered import Entered
from gin_api.game.scoring.names import check_distinct
from gin_api.game.scoring.points import may_lay_off
from gin_api.game.scoring.results import Layoff


@dataclass(frozen=True, slots=True, kw_only=True)
class Side(Entered):
    """A player's `hand`, or just their `deadwood`.

    `melds` and a defender's `layoffs` stand as they are declared, and are made the best of where
    they are None. `big_gin` is the knocker's.
    """

    name: str | None = None
    hand: Cards | None = None
    deadwood: int | None = None
    melds: tuple[Cards, ...] | None = None
    layoffs: Cards | tuple[Card | Layoff, ...] | None = None
    big_gin: bool = False

    @property
    def claims_big_gin(self) -> bool:
        return self.big_gin or len(self.hand or ()) > HAND_SIZE


def side_paths(defenders: int) -> list[Path]:
    return [("knocker",), *(("defenders", place) for place in range(defenders))]


def side_names(sides: Sequence[Side]) -> list[str]:
    defaults = ("knocker", "defender", "defender2", "defender3")
    return [side.name or default for side, default in zip(sides, defaults, strict=False)]


def check_table(knocker: Side, defenders: Sequence[Side], highest_count: int) -> None:
    """The sides' names, counts and cards."""
    faults = Faults()
    sides, paths = [knocker, *defenders], side_paths(len(defenders))
    with faults.under():
        check_distinct(zip(((*path, "name") for path in paths), side_names(sides), strict=True))
    for path, side in zip(paths[1:], defenders, strict=True):  # The knocker's has a lower limit.
        if (side.deadwood or 0) > highest_count:
            detail = f"Ten cards count {highest_count} at most, not {side.deadwood}."
            faults.add((*path, "deadwood"), "invalid_value", detail)
    for (_, one), (path, other) in combinations(zip(paths, sides, strict=True), 2):
        for name in names_of(bits_of(one.hand) & bits_of(other.hand)):
            faults.add((*path, "hand"), "duplicate_card", f"{name} is in both hands.")
    faults.raise_any()


def knockers_layouts(knocker: Side, hand_rules: HandRules) -> list[Layout]:
    """The legal layout that is shown, followed by the other legal least-deadwood ones."""
    _check_big_gin(knocker, hand_rules)
    if knocker.hand is None:
        shown, others = bare_count(knocker.deadwood or 0), []
    else:
        shown, *others = best_layouts(knocker.hand.bits, hand_rules)
    if knocker.hand is not None and knocker.melds is not None:
        with located("melds"):
            others = [shown, *others]
            shown = declared_layout(knocker.hand.bits, knocker.melds, hand_rules.aces)
    _check_knock(knocker, shown, hand_rules)
    others = [x for x in others if x != shown and may_knock(x.deadwood_cards.bits, hand_rules)]
    return [shown, *others]


def _check_big_gin(knocker: Side, hand_rules: HandRules) -> None:
    size = len(knocker.hand or ())
    if knocker.big_gin and size == HAND_SIZE:
        raise refusal(("hand",), "hand_size", "Big gin takes 11 cards, and this hand has 10.")
    if knocker.claims_big_gin and hand_rules.big_gin_bonus == NO_BIG_GIN:
        if size:
            detail = "These rules do not play big gin, so give the 10 cards left after the discard."
            raise refusal(("hand",), "hand_size", detail)
        raise refusal(("big_gin",), "illegal_knock", "These rules do not play big gin.")


def _check_knock(knocker: Side, shown: Layout, hand_rules: HandRules) -> None:
    count = shown.deadwood
    loose = len(shown.deadwood_cards) or min(count, 1)  # A bare count has at least one.
    if knocker.claims_big_gin and count:
        detail = f"Big gin needs all 11 cards melded, and this leaves {count} deadwood."
    elif may_knock_with(count, loose, hand_rules):
        return
    elif not may_knock_with(count, 0, hand_rules):
        detail = f"{count} deadwood is over the limit of {hand_rules.knock_limit}."
    else:
        detail = (
            f"A knock may leave only {hand_rules.most_loose} of the cards unmelded, not {loose}."
        )
    field = "deadwood" if knocker.hand is None else "hand" if knocker.melds is None else "melds"
    raise refusal((field,), "illegal_knock", detail)


def check_layoffs_are_known(
    knocker: Side, defenders: Sequence[Side], hand_rules: HandRules
) -> None:
    counted_only = knocker.hand is None and may_lay_off(knocker.deadwood or 0, hand_rules)
    if counted_only and any(defender.hand is not None for defender in defenders):
        detail = (
            "Layoffs depend on the knocker's melds: give the knocker's hand, "
            "or each defender's deadwood after layoffs."
        )
        raise refusal(("hand",), "missing_field", detail)

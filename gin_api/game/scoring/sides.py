"""What each player brings to a showdown, and whether it can be so."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any, TypeAlias

from gin_api.game.arguments import (
    built,
    flag,
    is_list,
    items,
    optional,
    parts,
    set_fields,
    text,
    whole,
)
from gin_api.game.cards.bits import DECK, HAND_SIZE
from gin_api.game.cards.card import Card, CardLike, Cards, CardsLike, as_card, as_cards, card_names
from gin_api.game.cards.layouts import (
    Layout,
    Meld,
    as_melds,
    bare_count,
    best_layouts,
    declared_layout,
)
from gin_api.game.cards.solver import may_knock
from gin_api.game.faults import Faults, Path, check_cards, refusal
from gin_api.game.hand_rules import MOST_PLAYERS, NO_BIG_GIN, HandRules
from gin_api.game.printing import Json, without_none
from gin_api.game.scoring.names import check_distinct
from gin_api.game.scoring.points import may_lay_off

HIGHEST_COUNT = 100


@dataclass(frozen=True, slots=True, init=False)
class Layoff:
    """`card` goes onto the knocker's meld number `meld`, counting from 0."""

    card: Card
    meld: int

    def __init__(self, card: CardLike, meld: int) -> None:
        set_fields(self, card=as_card(card, "card"), meld=whole(meld, "meld"))

    def to_dict(self) -> Json:
        return {"card": str(self.card), "meld": self.meld}


@dataclass(frozen=True, slots=True)
class ShownHand:
    """One player's hand on the table. A bare count has a layout without cards.

    `best_deadwood` is the least that a defender could have had, and None for the knocker.
    """

    name: str
    layout: Layout
    layoffs: tuple[Layoff, ...] = ()
    best_deadwood: int | None = None

    def to_dict(self) -> Json:
        shown = {"name": self.name, **self.layout.to_dict()}
        if self.best_deadwood is None:
            return shown
        layoffs = [layoff.to_dict() for layoff in self.layoffs]
        return shown | {"layoffs": layoffs, "best_deadwood": self.best_deadwood}


@dataclass(frozen=True, slots=True, init=False)
class Side:
    """A player's `hand`, or just their `deadwood`.

    `melds` and a defender's `layoffs` stand as they are declared, and are made the best of where
    they are None. `big_gin` is the knocker's.
    """

    name: str | None
    hand: Cards | None
    deadwood: int | None
    melds: tuple[Cards, ...] | None
    layoffs: Cards | tuple[Card | Layoff, ...] | None
    big_gin: bool

    def __init__(
        self,
        *,
        name: str | None = None,
        hand: CardsLike | None = None,
        deadwood: int | None = None,
        melds: Iterable[CardsLike | Meld] | None = None,
        layoffs: CardsLike | Iterable[CardLike | Layoff] | None = None,
        big_gin: bool = False,
    ) -> None:
        set_fields(
            self,
            name=optional(name, text, "name"),
            hand=optional(hand, as_cards, "hand"),
            deadwood=optional(deadwood, whole, "deadwood"),
            melds=optional(melds, as_melds, "melds"),
            layoffs=optional(layoffs, _as_layoffs, "layoffs"),
            big_gin=flag(big_gin, "big_gin"),
        )

    @property
    def declared_melds(self) -> list[Cards] | None:
        return None if self.melds is None else list(self.melds)

    @property
    def claims_big_gin(self) -> bool:
        return self.big_gin or (self.hand or 0).bit_count() > HAND_SIZE

    def to_dict(self) -> Json:
        """As a request has it."""
        layoffs = (x.to_dict() if isinstance(x, Layoff) else str(x) for x in self.layoffs or ())
        return without_none(
            name=self.name,
            hand=optional(self.hand, card_names),
            deadwood=self.deadwood,
            melds=None if self.melds is None else [*map(card_names, self.melds)],
            layoffs=None if self.layoffs is None else [*layoffs],
            big_gin=self.big_gin or None,
        )


SideLike: TypeAlias = Side | CardsLike | Mapping[str, Any]


def _as_layoffs(given: object, *path: str) -> Cards | tuple[Card | Layoff, ...]:
    return items(given, _as_layoff, *path) if is_list(given) else as_cards(given, *path)


def _as_layoff(given: object) -> Card | Layoff:
    names_meld = isinstance(given, Layoff) or (isinstance(given, Mapping) and "meld" in given)
    return built(given, Layoff) if names_meld else as_card(given)


def as_side(given: object, *path: str | int) -> Side:
    """A side, a dict of its fields, or just its cards."""
    if isinstance(given, Side | Mapping) or type(given) is int:  # A bare 7 may mean a count.
        return built(given, Side, *path)
    return Side(hand=as_cards(given, *path))


def as_defenders(given: object) -> Sequence[Side]:
    """A list of sides, or the one side of a game for two."""
    return parts(given if is_list(given) else [given], as_side, "defenders")


def side_paths(defenders: int) -> list[Path]:
    return [("knocker",), *(("defenders", place) for place in range(defenders))]


def side_names(sides: Sequence[Side]) -> list[str]:
    defaults = ("knocker", "defender", "defender2", "defender3")
    return [side.name or default for side, default in zip(sides, defaults, strict=False)]


def check_side(side: Side, *, knocking: bool) -> None:
    """One side by itself, whatever the rules."""
    if side.hand is None and side.deadwood is None:
        raise refusal(("hand",), "missing_field", "Give this player's hand, or their deadwood.")
    if side.hand is not None and side.deadwood is not None:
        raise refusal(("deadwood",), "invalid_value", "Give a hand or its deadwood, not both.")
    if side.big_gin and not knocking:
        raise refusal((), "invalid_value", "Only the knocker declares big gin.")
    if side.layoffs and knocking:
        raise refusal(("layoffs",), "invalid_layoff", "The knocker does not lay off.")
    if side.hand is not None:
        check_cards(("hand",), side.hand, HAND_SIZE, HAND_SIZE + knocking)
        for place, meld in enumerate(side.declared_melds or ()):
            check_cards(("melds", place), meld, 0, HAND_SIZE + 1)
    elif side.melds or side.layoffs:
        field = "melds" if side.melds else "layoffs"
        raise refusal((field,), "invalid_value", f"{field.title()} go with a hand, not a count.")
    elif not 0 <= (side.deadwood or 0) <= HIGHEST_COUNT:
        detail = f"Deadwood is 0 to {HIGHEST_COUNT}, not {side.deadwood}."
        raise refusal(("deadwood",), "invalid_value", detail)


def check_table(knocker: Side, defenders: Sequence[Side]) -> None:
    """The sides against each other: their number, names and cards."""
    if not 1 <= len(defenders) < MOST_PLAYERS:
        detail = f"A hand has one to three defenders, not {len(defenders)}."
        raise refusal(("defenders",), "invalid_value", detail)
    faults = Faults()
    sides, paths = [knocker, *defenders], side_paths(len(defenders))
    with faults.under():
        check_distinct(zip(((*path, "name") for path in paths), side_names(sides), strict=True))
    for (_, one), (path, other) in combinations(zip(paths, sides, strict=True), 2):
        for name in as_cards(int(one.hand or 0) & int(other.hand or 0) & DECK):
            faults.add((*path, "hand"), "duplicate_card", f"{name} is in both hands.")
    faults.raise_any()


def knockers_layouts(knocker: Side, hand_rules: HandRules) -> list[Layout]:
    """The legal layout that is shown, followed by the other legal least-deadwood ones."""
    _check_big_gin(knocker, hand_rules)
    if knocker.hand is None:
        shown, others = bare_count(knocker.deadwood or 0), []
    else:
        shown, *others = best_layouts(knocker.hand, hand_rules)
    if knocker.hand is not None and (melds := knocker.declared_melds) is not None:
        faults = Faults()
        with faults.under("melds"):
            shown, others = declared_layout(knocker.hand, melds), [shown, *others]
        faults.raise_any()
    _check_knock(knocker, shown, hand_rules)
    others = [x for x in others if x != shown and may_knock(int(x.deadwood_cards), hand_rules)]
    return [shown, *others]


def _check_big_gin(knocker: Side, hand_rules: HandRules) -> None:
    size = (knocker.hand or 0).bit_count()
    if knocker.big_gin and size == HAND_SIZE:
        raise refusal(("hand",), "hand_size", "Big gin takes 11 cards, and this hand has 10.")
    if knocker.claims_big_gin and hand_rules.big_gin_bonus == NO_BIG_GIN:
        if size:
            detail = "These rules do not play big gin, so give the 10 cards left after the discard."
            raise refusal(("hand",), "hand_size", detail)
        raise refusal(("big_gin",), "illegal_knock", "These rules do not play big gin.")


def _check_knock(knocker: Side, shown: Layout, hand_rules: HandRules) -> None:
    count = shown.deadwood
    loose = shown.deadwood_cards.bit_count() or min(count, 1)  # A bare count has at least one.
    if knocker.claims_big_gin and count:
        detail = f"Big gin needs all 11 cards melded, and this leaves {count} deadwood."
    elif count > hand_rules.knock_limit:
        detail = f"{count} deadwood is over the limit of {hand_rules.knock_limit}."
    elif loose > hand_rules.most_loose:
        detail = (
            f"A knock may leave only {hand_rules.most_loose} of the cards unmelded, not {loose}."
        )
    else:
        return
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

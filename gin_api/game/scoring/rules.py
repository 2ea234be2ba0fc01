"""The rules that tables differ on, and the usual sets of them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Any, Literal, TypeAlias, get_args, get_origin, get_type_hints

from gin_api.game.arguments import built, choice, flag, whole, wrong
from gin_api.game.cards.bits import ACES, HAND_SIZE, NO_CARD, SPADES, value
from gin_api.game.cards.card import CardLike, as_card
from gin_api.game.faults import Faults, check_cards, refusal
from gin_api.game.hand_rules import NO_BIG_GIN, TIES, HandRules, Tie
from gin_api.game.printing import Json
from gin_api.game.scoring.points import Outcome

Amount: TypeAlias = Any  # A number of points, or an array of them.

MOST_POINTS = 10_000
MOST_EXTRA_BOXES = 100
HIGHEST_KNOCK = 10

RANGES = {
    "knock_limit": (0, HIGHEST_KNOCK),
    "max_deadwood_cards": (0, HAND_SIZE),
    "gin_bonus": (0, MOST_POINTS),
    "big_gin_bonus": (0, MOST_POINTS),
    "knock_bonus": (0, MOST_POINTS),
    "undercut_bonus": (0, MOST_POINTS),
    "target": (1, MOST_POINTS),
    "box_bonus": (0, MOST_POINTS),
    "gin_extra_boxes": (0, MOST_EXTRA_BOXES),
    "undercut_extra_boxes": (0, MOST_EXTRA_BOXES),
    "game_bonus": (0, MOST_POINTS),
}


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules:
    """Every house rule. The defaults are the `classic` preset."""

    knock_limit: int = HIGHEST_KNOCK
    max_deadwood_cards: int | None = None
    oklahoma: bool = False
    oklahoma_ace: Literal["gin_only", "one"] = "gin_only"
    spade_doubles: bool = False
    layoffs: bool = True
    gin_bonus: int = 20
    big_gin_bonus: int | None = None
    knock_bonus: int = 0
    undercut_bonus: int = 10
    tie: Tie = "undercut"
    fiftieth_card: bool = False
    opening: Literal["upcard", "eleven_cards"] = "upcard"
    throw_back: bool = False
    target: int = 100
    box_bonus: int = 20
    gin_extra_boxes: int = 0
    undercut_extra_boxes: int = 0
    game_bonus: int = 100
    shutout: Literal["double_game_bonus", "double_points", "double_total", "none"] = (
        "double_game_bonus"
    )
    next_dealer: Literal["winner", "loser", "alternate"] = "winner"
    hollywood: bool = False

    def __post_init__(self) -> None:
        faults = Faults()
        for name, given in self.to_dict().items():
            with faults.under():
                object.__setattr__(self, name, _read_rule(name, given))
        faults.raise_any()

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{name}={x!r}' for name, x in self._changes().items())})"

    def _changes(self) -> Json:
        return {name: x for name, x in vars(self).items() if x != getattr(CLASSIC, name)}

    def to_dict(self) -> Json:
        """Every rule, as a reply has them."""
        return dict(vars(self))

    def briefly(self) -> str | Json:
        """As a request may have them: a preset's name, or else what differs from the default."""
        return _PRESET_NAMES.get(self) or self._changes()

    def multiplier(self, first_upcard: CardLike | None) -> int:
        spade = int(as_card(first_upcard, "first_upcard")) & SPADES
        return 2 if self.spade_doubles and spade else 1

    def boxes(self, outcome: Outcome, multiplier: int) -> int:
        """How many the winner of a hand gets."""
        gin, undercut = self.gin_extra_boxes, self.undercut_extra_boxes
        extra = {"gin": gin, "big_gin": gin, "undercut": undercut}.get(outcome, 0)
        return 0 if outcome == "tie" else 1 + extra * multiplier

    def shutout_bonus(self, points: Amount, box_bonus: Amount) -> Amount:
        """What the winner of a game adds, if nobody else has scored."""
        if self.shutout == "double_total":
            return points + box_bonus + self.game_bonus
        if self.shutout == "double_points":
            return points
        return self.game_bonus if self.shutout == "double_game_bonus" else 0

    def safe_count(self, their_points: int, multiplier: int) -> int | None:
        """The most deadwood that one of two players can hold without a gin ending the game."""
        count = (self.target - 1 - their_points) // multiplier - self.gin_bonus
        return count if count >= 0 else None

    def for_hand(self, first_upcard: CardLike | None = NO_CARD) -> HandRules:
        """What these rules come to in the hand that began with `first_upcard`."""
        first_upcard = int(as_card(first_upcard, "first_upcard"))
        check_cards(("first_upcard",), first_upcard, 0, 1)
        if not first_upcard and (self.oklahoma or self.spade_doubles):
            why = "sets the knock limit" if self.oklahoma else "can double the hand"
            detail = f"Give first_upcard: under these rules it {why}."
            raise refusal(("first_upcard",), "missing_field", detail)
        limit = self.knock_limit
        if self.oklahoma:
            gin_only = first_upcard & ACES and self.oklahoma_ace == "gin_only"
            limit = min(limit, 0 if gin_only else value(first_upcard))
        return HandRules(
            knock_limit=limit,
            most_loose=HAND_SIZE if self.max_deadwood_cards is None else self.max_deadwood_cards,
            layoffs=int(self.layoffs),
            gin_bonus=self.gin_bonus,
            big_gin_bonus=NO_BIG_GIN if self.big_gin_bonus is None else self.big_gin_bonus,
            knock_bonus=self.knock_bonus,
            undercut_bonus=self.undercut_bonus,
            tie=TIES.index(self.tie),
            multiplier=self.multiplier(first_upcard),
            fiftieth_card=int(self.fiftieth_card),
            throw_back=int(self.throw_back),
            eleven_cards=int(self.opening == "eleven_cards"),
        )

    terms = for_hand  # The name that was released.


RulesLike: TypeAlias = Rules | str | Mapping[str, Any] | None

CHOICES: dict[str, tuple[str, ...]] = {
    name: get_args(hint)
    for name, hint in get_type_hints(Rules).items()
    if get_origin(hint) is Literal
}
_MAY_BE_NONE = ("max_deadwood_cards", "big_gin_bonus")


def _read_rule(name: str, given: object) -> object:
    if name in CHOICES:
        return choice(given, CHOICES[name], name)
    if name not in RANGES:
        if given is None:  # Elsewhere it means a flag left out, but a rule may be on by default.
            raise wrong("true or false", given, (name,))
        return flag(given, name)
    if given is None and name in _MAY_BE_NONE:
        return None
    return whole(given, name, low=RANGES[name][0], high=RANGES[name][1])


DEFAULT_PRESET = "classic"
CLASSIC = Rules()
_HIGH_BONUSES = Rules(gin_bonus=25, undercut_bonus=25, box_bonus=25)
_NO_EXTRAS = Rules(box_bonus=0, game_bonus=0, shutout="none")

PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        DEFAULT_PRESET: CLASSIC,
        "modern": replace(
            _HIGH_BONUSES, big_gin_bonus=31, shutout="double_points", next_dealer="alternate"
        ),
        "nine_card": replace(
            _NO_EXTRAS, max_deadwood_cards=1, layoffs=False, knock_bonus=10, tie="no_score"
        ),
        "oklahoma": replace(_HIGH_BONUSES, oklahoma=True, spade_doubles=True, target=150),
        "straight": replace(_HIGH_BONUSES, knock_limit=0),
        "eaai": replace(_NO_EXTRAS, gin_bonus=25, undercut_bonus=25, next_dealer="alternate"),
    }
)
_PRESET_NAMES = {rules: name for name, rules in PRESETS.items()}


def as_rules(given: object) -> Rules:
    """Rules from a preset's name, or from a dict of house rules with an optional `preset`."""
    if isinstance(given, Rules):
        return given
    if isinstance(given, Mapping):
        changes = dict(given)
        preset = _preset(changes.pop("preset", None), "rules", "preset")
        return built(preset.to_dict() | changes, Rules, "rules")
    return _preset(given, "rules")


def _preset(name: object, *path: str) -> Rules:
    if name is None:
        return CLASSIC
    return PRESETS[choice(name.strip().lower() if isinstance(name, str) else name, PRESETS, *path)]

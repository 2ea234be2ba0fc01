"""The rules that tables differ on, and the usual sets of them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

from gin_api.game.cards.aces import AceRuns, aces_played
from gin_api.game.cards.bits import ACES, HAND_SIZE, HIGHEST_VALUE, SPADES, SUITS, value
from gin_api.game.cards.card import Card, bits_of
from gin_api.game.faults import refusal
from gin_api.game.hand_rules import NO_BIG_GIN, TIES, HandRules, Tie
from gin_api.game.replies import Json, Reply, as_json
from gin_api.game.scoring.points import Outcome

Amount: TypeAlias = Any  # A number of points, or an array of them.

MOST_POINTS = 10_000
HIGHEST_KNOCK = 10
HIGHEST_ACE = 20


class Range(NamedTuple):
    low: int
    high: int


_Points: TypeAlias = Annotated[int, Range(0, MOST_POINTS)]
_Boxes: TypeAlias = Annotated[int, Range(0, 100)]
_Weight: TypeAlias = Annotated[int, Range(1, 10)]


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules(Reply):
    """Every house rule. The defaults are the `classic` preset."""

    knock_limit: Annotated[int, "The most deadwood that may knock.", Range(0, HIGHEST_KNOCK)] = (
        HIGHEST_KNOCK
    )
    max_deadwood_cards: Annotated[
        int | None,
        "The most unmelded cards that may knock, or null for any number.",
        Range(0, HAND_SIZE),
    ] = None
    oklahoma: Annotated[bool, "Whether the value of the first upcard caps the knock limit."] = False
    oklahoma_ace: Annotated[
        Literal["gin_only", "one"],
        "Whether an ace as the first upcard allows only gin, or a count of one.",
    ] = "gin_only"
    spade_doubles: Annotated[
        bool, "Whether a spade as the first upcard doubles the points and extra boxes."
    ] = False
    layoffs: Annotated[bool, "Whether defenders may lay off on the knocker's melds."] = True
    gin_bonus: Annotated[_Points, "The bonus for gin."] = 20
    big_gin_bonus: Annotated[
        int | None,
        "The bonus for eleven melded cards, in place of gin's; null if not played.",
        Range(0, MOST_POINTS),
    ] = None
    knock_bonus: Annotated[_Points, "The bonus for a knock that wins. It is not paid on gin."] = 0
    undercut_bonus: Annotated[_Points, "The bonus for an undercut."] = 10
    tie: Annotated[
        Tie, "Whether equal counts are an undercut, score nothing, or go to the knocker."
    ] = "undercut"
    fiftieth_card: Annotated[
        bool, "Whether the last discard of a dead hand may be taken, but only to knock."
    ] = False
    opening: Annotated[
        Literal["upcard", "eleven_cards"],
        "Whether a card is turned up, or the first player is dealt eleven and discards.",
    ] = "upcard"
    throw_back: Annotated[
        bool, "Whether a card taken from the pile may be that turn's discard."
    ] = False
    ace_runs: Annotated[
        AceRuns, "`high_or_low` makes Q-K-A a run too, and `round_the_corner` also K-A-2."
    ] = "low"
    ace_value: Annotated[int, "What a loose ace counts.", Range(1, HIGHEST_ACE)] = 1
    target: Annotated[
        int | None,
        "The points that end a game, or null to play on until it is `ended`.",
        Range(1, MOST_POINTS),
    ] = 100
    box_bonus: Annotated[_Points, "What each box adds at the end. Every hand won is a box."] = 20
    gin_extra_boxes: Annotated[_Boxes, "Extra boxes for gin or big gin."] = 0
    undercut_extra_boxes: Annotated[_Boxes, "Extra boxes for an undercut."] = 0
    all_win_boxes: Annotated[
        _Boxes, "With teams, extra boxes for each partner when a team wins at every table."
    ] = 0
    game_bonus: Annotated[_Points, "The bonus for winning the game."] = 100
    shutout: Annotated[
        Literal["double_game_bonus", "double_points", "double_total", "none"],
        "What is doubled when nobody but the winner has scored.",
    ] = "double_game_bonus"
    next_dealer: Annotated[
        Literal["winner", "loser", "alternate", "sat_out"],
        "Who deals after a hand that somebody won.",
    ] = "winner"
    hollywood: Annotated[bool, "Whether each hand is scored into three games at once."] = False
    hollywood_catch_up: Annotated[
        bool, "Whether a side that was shut out of a game counts its wins from the first open one."
    ] = False
    hollywood_weights: Annotated[
        tuple[_Weight, _Weight, _Weight], "What each game's totals are multiplied by, to settle."
    ] = (1, 1, 1)
    sweep_doubles: Annotated[bool, "Whether winning all three games doubles the settlement."] = (
        False
    )

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{name}={x!r}' for name, x in self._changes().items())})"

    def _changes(self) -> Json:
        usual = CLASSIC.to_dict()
        return {name: x for name, x in self.to_dict().items() if x != usual[name]}

    def to_dict(self) -> Json:
        # Every reply has them, and the others are plain already.
        return vars(self) | {"hollywood_weights": as_json(self.hollywood_weights)}

    def briefly(self) -> str | Json:
        """As a request may have them: a preset's name, or else what differs from the default."""
        return next((name for name in PRESETS if PRESETS[name] == self), None) or self._changes()

    def multiplier(self, first_upcard: Card | None) -> int:
        return self.spade_multiplier if bits_of(first_upcard) & SPADES else 1

    @property
    def spade_multiplier(self) -> int:
        return 2 if self.spade_doubles else 1

    @property
    def highest_count(self) -> int:
        """Of ten cards that are all left loose."""
        return HAND_SIZE * HIGHEST_VALUE + len(SUITS) * max(self.ace_value - HIGHEST_VALUE, 0)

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
        if self.target is None:
            return None
        count = (self.target - 1 - their_points) // multiplier - self.gin_bonus
        return count if count >= 0 else None

    def for_hand(self, first_upcard: Card | None = None) -> HandRules:
        """What these rules come to in the hand that began with `first_upcard`."""
        if not first_upcard and (self.oklahoma or self.spade_doubles):
            why = "sets the knock limit" if self.oklahoma else "can double the hand"
            detail = f"Give first_upcard: under these rules it {why}."
            raise refusal(("first_upcard",), "missing_field", detail)
        limit = self.knock_limit
        if self.oklahoma:
            gin_only = bits_of(first_upcard) & ACES and self.oklahoma_ace == "gin_only"
            limit = min(limit, 0 if gin_only else value(bits_of(first_upcard)))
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
            aces=aces_played(self.ace_runs, self.ace_value),
        )


AppliedRules: TypeAlias = Annotated[
    Rules, "Every rule that was applied. It can be sent back as `rules`."
]

DEFAULT_PRESET = "classic"
CLASSIC = Rules()
_HIGH_BONUSES = Rules(gin_bonus=25, undercut_bonus=25, box_bonus=25)
_OKLAHOMA = replace(_HIGH_BONUSES, oklahoma=True, spade_doubles=True, target=150)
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
        "oklahoma": _OKLAHOMA,
        "straight": replace(_HIGH_BONUSES, knock_limit=0),
        "eaai": replace(_NO_EXTRAS, gin_bonus=25, undercut_bonus=25, next_dealer="alternate"),
        "club_hollywood": replace(
            _OKLAHOMA, hollywood=True, target=250, gin_extra_boxes=2, undercut_extra_boxes=1
        ),
    }
)

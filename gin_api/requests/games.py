"""The requests that deal cards and play games."""

from collections.abc import Mapping
from typing import Any, get_args

from marshmallow import validates_schema

from gin_api.advisor.choices import LEVELS, Effort
from gin_api.game.faults import Faults, shorten
from gin_api.game.hand_rules import MOST_PLAYERS
from gin_api.game.referee.seats import SEATS
from gin_api.game.referee.state import MOST_TURNS
from gin_api.game.scoring.rules import CLASSIC
from gin_api.requests.base import WholeRequest, invalid, refuse_repeated_key
from gin_api.requests.cards import RequestBody
from gin_api.requests.fields import Choice, Field, Items, Name, Seed, Whole, is_integer
from gin_api.requests.forms import reference
from gin_api.requests.moves import MoveField, PlayersMoveField
from gin_api.requests.rules import RulesField
from gin_api.requests.sheets import Ended, GameFields, Players

MOST_MOVES = 20_000  # The hand in which they are reached is played out, and is the last.
HIGHEST_TARGET = 2_500  # Two players reach it under every preset: `benchmarks.game`.


class _Computers(Field):
    _level = Choice("", LEVELS, name="A computer's level")

    def __init__(self, description: str) -> None:
        super().__init__(description, anyOf=[reference("Computers")])

    def read(self, given: Any) -> Any:
        few = isinstance(given, Mapping) and len(given) <= MOST_PLAYERS
        if not few or not all(isinstance(name, str) for name in given):
            raise self.wrong(f"an object with the levels of up to {MOST_PLAYERS} players", given)
        refuse_repeated_key(given)
        faults, levels = Faults(), {}
        for name, level in given.items():
            with faults.under():
                levels[name] = self._level.load(level, shorten(name))
        faults.raise_any()
        return levels


class _ShuffleSeed(Field):
    _number = Seed("A number.", name="seed")
    _text = Name("Text, such as a date.", name="seed", what="text")

    def __init__(self, description: str) -> None:
        super().__init__(description, anyOf=[self._number.metadata, self._text.metadata])

    def read(self, given: Any) -> Any:
        return (self._text if isinstance(given, str) else self._number).read(given)


class _Hint(Field):
    _effort = Choice("", get_args(Effort), "true, false, quick, normal or deep", name="hint")

    def read(self, given: Any) -> Any:
        return None if given is False else self._effort.read("normal" if given is True else given)


class NewGame(GameFields, WholeRequest):
    seed = _ShuffleSeed(
        "A number or text, which fixes every shuffle. If it is left out, one is drawn, and comes "
        "back in `game`."
    )


class StoredGame(NewGame, RequestBody):
    computer = _Computers("By name, the level of each player that the service plays.")
    moves = Items(
        "Every move so far, as `game` gave them.",
        MoveField("One move.", required=True),
        0,
        MOST_MOVES + 2 * MOST_TURNS,
    )
    ended = Ended()

    @validates_schema
    def _can_reach_its_target(self, game: dict[str, Any], **_: Any) -> None:
        # Only a new game has no `moves`. One that was stored opens, whatever its target.
        if "moves" not in game and (game.get("rules", CLASSIC).target or 0) > HIGHEST_TARGET:
            detail = (
                f"A game has {MOST_MOVES:,} moves, which may not be enough for a target over "
                f"{HIGHEST_TARGET:,}. Lower it, or make it null and end the game by agreement."
            )
            raise invalid(("rules", "target"), "invalid_value", detail)

    @validates_schema
    def _has_its_seed(self, game: dict[str, Any], **_: Any) -> None:
        if game.get("moves") and "seed" not in game:
            detail = "moves need the seed that they were made with."
            raise invalid(("seed",), "missing_field", detail)


class GameRequest(StoredGame):
    """To start, give `players`. After that, send the last reply's `game`, with a `move`."""

    move = PlayersMoveField(
        "The next move of `to_play`: an item of `legal`, an option of advice, or text such as "
        "`discard 7H`. An object may name its `player`, and is then refused out of turn."
    )
    viewer = Name("Whom the reply is for: by default whoever made `move`, or else `to_play`.")
    hint = _Hint(
        "Whether to add advice for `viewer`, or at what effort.",
        anyOf=[{"type": "boolean"}, reference("Effort")],
    )


class _Stored(Field):
    _game = StoredGame()

    def read(self, given: Any) -> Any:
        return self._game.load(given)


class GameReviewRequest(RequestBody):
    game = _Stored("The `game` of `/v1/game`.", required=True, anyOf=[reference(GameRequest)])
    player = Name("Whose moves to review. It may be left out if only one person plays.")
    effort = Choice("How much work to do. `normal` by default.", get_args(Effort))
    seed = Seed("Another seed gives another sample of deals.")


class MatchRequest(WholeRequest):
    hands = Whole("How many hands to play.", 4, 1_000_000)
    seed = _ShuffleSeed("Fixes the deals.")
    rules = RulesField()


class _Seats(Players):
    """Names, or just how many players there are."""

    _count = Whole("", 2, MOST_PLAYERS, name="players")

    def _deserialize(self, value: Any, *others: Any, **options: Any) -> Any:
        if is_integer(value):
            return SEATS[: self._count.read(value)]
        return super()._deserialize(value, *others, **options)


class NewDeal(WholeRequest):
    seed = _ShuffleSeed("Fixes the shuffle.")
    rules = RulesField()
    players = _Seats(required=False)
    dealer = Name("Who deals. The last player by default.")
    hand = Whole("Which hand of the game with this seed it is.", 1, MOST_MOVES)

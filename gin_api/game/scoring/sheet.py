"""The score sheet of a whole game."""

from dataclasses import dataclass
from typing import Annotated, TypeAlias

from gin_api.game.printing import Printable, table
from gin_api.game.replies import Key, Mark, Reply
from gin_api.game.scoring.lines import HandResult
from gin_api.game.scoring.rules import AppliedRules

SafeCounts: TypeAlias = dict[str, int | None]

_AT_THE_END = ("box_bonus", "game_bonus", "shutout_bonus", "total")


@dataclass(frozen=True, slots=True)
class SheetLine(Reply):
    result: Annotated[HandResult, Mark.INLINE]
    dealer: Annotated[str | None, "Who dealt. Null with teams, and after the end."]
    counted: Annotated[bool, "False for a hand after the end."]
    games: Annotated[tuple[int, ...], "The games that its points went into, as indexes of `games`."]

    @property
    def boxes(self) -> Annotated[int, "The boxes that the hand is worth, extra ones included."]:
        return self.result.boxes

    @property
    def tables(
        self,
    ) -> Annotated[tuple[HandResult, ...] | None, "With teams, each table before netting."]:
        return self.result.tables or None


@dataclass(frozen=True, slots=True)
class Column(Reply):
    points: Annotated[int, "Points from hands. Only these count toward the target."]
    boxes: Annotated[int, "Hands won, and extra boxes."]
    box_bonus: Annotated[int, "What the boxes add. 0 until the game ends."] = 0
    game_bonus: Annotated[int, "The winner's bonus. 0 until the game ends."] = 0
    shutout_bonus: Annotated[int, "The winner's bonus if nobody else scored."] = 0

    @property
    def total(self) -> Annotated[int, "The points and the three bonuses."]:
        return self.points + self.box_bonus + self.game_bonus + self.shutout_bonus


@dataclass(frozen=True, slots=True)
class ScoredGame(Reply):
    winner: Annotated[
        str | None,
        "Who reached the target, or once it is `ended` has the highest total. Null if they tie.",
    ]
    finished: Annotated[bool, "Whether somebody has reached the target, or it is `ended`."]
    scores: Annotated[dict[str, Column], "By player, or by team."]
    running: Annotated[tuple[dict[str, int], ...], "The points after each entry, by name."]


@dataclass(frozen=True, slots=True)
class Payment(Reply):
    payer: Annotated[str, "Who pays.", Key("from")]
    payee: Annotated[str, "Who is paid.", Key("to")]
    points: Annotated[int, "The difference between their `totals`."]
    amount: Annotated[float | None, "With a `stake`, the money, to the cent.", Mark.OPTIONAL] = None

    def __str__(self) -> str:
        money = "" if self.amount is None else f" points, which is {self.amount:,.2f}"
        return f"{self.payer} pays {self.payee} {self.points}{money}."


@dataclass(frozen=True, slots=True, repr=False)
class Sheet(Printable, Reply):
    """The whole sheet."""

    lines: Annotated[tuple[SheetLine, ...], "One line for each entry.", Key("hands")]
    games: Annotated[tuple[ScoredGame, ...], "One game, or three under `hollywood`."]
    finished: Annotated[bool, "Whether every game has ended."]
    next_dealer: Annotated[str | None, "Who deals next. Null with teams, and after the end."]
    sweep: Annotated[str | None, "With `sweep_doubles`, who has won all three games."]
    totals: Annotated[
        dict[str, int], "By name, the games' totals added up, with their weights and any sweep."
    ]
    settlement: Annotated[
        tuple[Payment, ...], "Once finished, a row for each pair that is not level."
    ]
    safe_count: Annotated[
        SafeCounts,
        "The most deadwood that each can hold without an opposing gin ending a game. It is null if "
        "any gin would, after the end, with no target, and above two players.",
    ]
    safe_count_doubled: Annotated[
        SafeCounts | None, "The same for a hand that a spade doubles. Null without `spade_doubles`."
    ]
    rules: AppliedRules

    def __str__(self) -> str:
        games = "\n\n".join(map(self._written, self.games, self.rules.hollywood_weights))
        sweep = [f"A sweep by {self.sweep} doubles the settlement."] if self.sweep else []
        dealer = [f"{self.next_dealer} to deal."] if self.next_dealer else []
        return "\n".join([games, *sweep, *map(str, self.settlement), *dealer])

    def _written(self, game: ScoredGame, weight: int) -> str:
        rows: list[list[object]] = [["", "", *game.scores]]
        rows += [] if self.lines else [["", "", *(0 for _ in game.scores)]]
        for place, line in enumerate(self.lines):
            note = "" if line.counted else " (after the end)"
            rows.append([place + 1, f"{line.result}{note}", *game.running[place].values()])
        for name in _AT_THE_END if game.finished else ():
            if any(amounts := [getattr(column, name) for column in game.scores.values()]):
                rows.append(["", name.replace("_", " ").capitalize(), *amounts])
        written = table(rows, "><" + ">" * len(game.scores))
        if not game.finished:
            return written
        verdict = f"Winner: {game.winner}." if game.winner else "A draw."
        counts = f" This game counts × {weight}." if self.rules.hollywood and weight > 1 else ""
        return f"{written}\n{verdict}{counts}"

"""The score sheet of a whole game."""

from dataclasses import dataclass

from gin_api.game.printing import Json, Printable, table
from gin_api.game.scoring.lines import HandResult
from gin_api.game.scoring.rules import Rules

_AT_THE_END = ("box_bonus", "game_bonus", "shutout_bonus", "total")


@dataclass(frozen=True, slots=True)
class SheetLine:
    """One entry on the sheet. `games` are those that its points went into."""

    result: HandResult
    dealer: str | None
    counted: bool
    games: tuple[int, ...]

    def to_dict(self) -> Json:
        return {
            "dealer": self.dealer,
            **self.result.to_dict(),
            "counted": self.counted,
            "boxes": self.result.boxes,
            "games": list(self.games),
            "tables": [each.to_dict() for each in self.result.tables] or None,
        }


@dataclass(frozen=True, slots=True)
class Column:
    """One side's column. The bonuses are 0 until the game ends."""

    points: int
    boxes: int
    box_bonus: int = 0
    game_bonus: int = 0
    shutout_bonus: int = 0

    @property
    def total(self) -> int:
        return self.points + self.box_bonus + self.game_bonus + self.shutout_bonus

    def to_dict(self) -> Json:
        return {name: getattr(self, name) for name in ("points", "boxes", *_AT_THE_END)}


@dataclass(frozen=True, slots=True)
class ScoredGame:
    """One game on the sheet. `running` has each side's points after every entry."""

    winner: str | None
    scores: dict[str, Column]
    running: tuple[dict[str, int], ...]

    def to_dict(self) -> Json:
        return {
            "finished": self.winner is not None,
            "winner": self.winner,
            "scores": {side: column.to_dict() for side, column in self.scores.items()},
            "running": [dict(points) for points in self.running],
        }


@dataclass(frozen=True, slots=True)
class Payment:
    payer: str
    payee: str
    points: int

    def __str__(self) -> str:
        return f"{self.payer} pays {self.payee} {self.points}."

    def to_dict(self) -> Json:
        return {"from": self.payer, "to": self.payee, "points": self.points}


@dataclass(frozen=True, slots=True, repr=False)
class Sheet(Printable):
    """The whole sheet. `safe_count_doubled` is None unless a spade can double a hand."""

    lines: tuple[SheetLine, ...]
    games: tuple[ScoredGame, ...]
    finished: bool
    next_dealer: str | None
    settlement: tuple[Payment, ...]
    safe_count: dict[str, int | None]
    safe_count_doubled: dict[str, int | None] | None
    rules: Rules

    def __str__(self) -> str:
        games = "\n\n".join(map(self._written, self.games))
        dealer = [f"{self.next_dealer} to deal."] if self.next_dealer else []
        return "\n".join([games, *map(str, self.settlement), *dealer])

    def _written(self, game: ScoredGame) -> str:
        rows: list[list[object]] = [["", "", *game.scores]]
        rows += [] if self.lines else [["", "", *(0 for _ in game.scores)]]
        for place, line in enumerate(self.lines):
            note = "" if line.counted else " (after the end)"
            rows.append([place + 1, f"{line.result}{note}", *game.running[place].values()])
        for name in _AT_THE_END if game.winner is not None else ():
            if any(amounts := [getattr(column, name) for column in game.scores.values()]):
                rows.append(["", name.replace("_", " ").capitalize(), *amounts])
        written = table(rows, "><" + ">" * len(game.scores))
        return written if game.winner is None else f"{written}\nWinner: {game.winner}."

    def to_dict(self) -> Json:
        """The reply of `/v1/score/game`."""
        return {
            "hands": [line.to_dict() for line in self.lines],
            "games": [game.to_dict() for game in self.games],
            "finished": self.finished,
            "next_dealer": self.next_dealer,
            "settlement": [payment.to_dict() for payment in self.settlement],
            "safe_count": dict(self.safe_count),
            "safe_count_doubled": self.safe_count_doubled and dict(self.safe_count_doubled),
            "rules": self.rules.to_dict(),
        }

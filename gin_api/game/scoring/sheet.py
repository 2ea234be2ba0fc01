"""The score sheet of a whole game."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from gin_api.game.cards.bits import SPADES
from gin_api.game.faults import Faults
from gin_api.game.scoring.entries import Entry, HandResult, score_entry
from gin_api.game.scoring.rules import CLASSIC, Rules
from gin_api.game.scoring.seating import Seating

HOLLYWOOD_GAMES = 3


@dataclass(frozen=True, slots=True)
class SheetLine:
    """One entry on the sheet. `games` are those that its points went into."""

    result: HandResult
    dealer: str | None
    counted: bool
    games: tuple[int, ...]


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


@dataclass(frozen=True, slots=True)
class ScoredGame:
    """One game on the sheet. `running` has each side's points after every entry."""

    winner: str | None
    scores: dict[str, Column]
    running: tuple[dict[str, int], ...]


@dataclass(frozen=True, slots=True)
class Payment:
    payer: str
    payee: str
    points: int


@dataclass(frozen=True, slots=True)
class Sheet:
    """The whole sheet. `safe_count_doubled` is None unless a spade can double a hand."""

    lines: tuple[SheetLine, ...]
    games: tuple[ScoredGame, ...]
    finished: bool
    next_dealer: str | None
    settlement: tuple[Payment, ...]
    safe_count: dict[str, int | None]
    safe_count_doubled: dict[str, int | None] | None = None


class _Tally:
    """One game while it is being added up."""

    def __init__(self, sides: Sequence[str], rules: Rules) -> None:
        self.rules = rules
        self.points = dict.fromkeys(sides, 0)
        self.boxes = dict.fromkeys(sides, 0)
        self.running: list[dict[str, int]] = []
        self.winner: str | None = None

    def enter(self, side: str, result: HandResult) -> None:
        self.points[side] += result.points
        self.boxes[side] += result.boxes
        if self.points[side] >= self.rules.target:
            self.winner = side

    def game(self) -> ScoredGame:
        scores = {side: self._score(side) for side in self.points}
        return ScoredGame(self.winner, scores, tuple(self.running))

    def _score(self, side: str) -> Column:
        points, boxes = self.points[side], self.boxes[side]
        if self.winner is None:
            return Column(points, boxes)
        box_bonus, game_bonus = boxes * self.rules.box_bonus, self.rules.game_bonus
        if side != self.winner:
            return Column(points, boxes, box_bonus)
        shutout_bonus = {
            "double_game_bonus": game_bonus,
            "double_points": points,
            "double_total": points + box_bonus + game_bonus,
            "none": 0,
        }[self.rules.shutout]
        shutout = points == sum(self.points.values())
        return Column(points, boxes, box_bonus, game_bonus, shutout_bonus if shutout else 0)


def score_game(
    players: Sequence[str],
    hands: Sequence[Entry],
    rules: Rules = CLASSIC,
    *,
    first_dealer: str | None = None,
    teams: Sequence[Sequence[str]] | None = None,
) -> Sheet:
    """Add up the hands so far. Hands after the end are checked and kept, but not counted."""
    seating = Seating(players, teams)
    faults = Faults()
    dealer: str | None = players[0]
    if first_dealer is not None:
        with faults.under():
            dealer = seating.player(first_dealer, ("first_dealer",))
    results = []
    for place, entry in enumerate(hands):
        with faults.under("hands", place):
            results.append(score_entry(entry, seating, rules))
    faults.raise_any()
    return _add_up(results, seating, None if seating.teams else dealer, rules)


def _add_up(results: list[HandResult], seating: Seating, dealer: str | None, rules: Rules) -> Sheet:
    count = HOLLYWOOD_GAMES if rules.hollywood else 1
    tallies = [_Tally(seating.sides, rules) for _ in range(count)]
    open_games = list(range(count))
    wins: Counter[str] = Counter()
    lines = []
    for result in results:
        into: list[int] = []
        if result.winner is not None:
            wins[result.winner] += 1
            # A side's nth win reaches the first n games, or failing those the first open one.
            into = [game for game in open_games if game < wins[result.winner]] or open_games[:1]
            for game in into:
                tallies[game].enter(result.winner, result)
        for tally in tallies:
            tally.running.append(dict(tally.points))
        lines.append(SheetLine(result, dealer, counted=bool(open_games), games=tuple(into)))
        open_games = [game for game in open_games if tallies[game].winner is None]
        dealer = seating.next_dealer(dealer, result.winner, rules) if open_games else None

    games = tuple(tally.game() for tally in tallies)
    still_open = [games[game] for game in open_games]

    def safe_counts(multiplier: int) -> dict[str, int | None]:
        return {x: _safe_count(x, still_open, seating, rules, multiplier) for x in seating.sides}

    return Sheet(
        lines=tuple(lines),
        games=games,
        finished=not open_games,
        next_dealer=dealer,
        settlement=() if open_games else _settlement(games, seating.sides),
        safe_count=safe_counts(1),
        safe_count_doubled=safe_counts(rules.multiplier(SPADES)) if rules.spade_doubles else None,
    )


def _settlement(games: Sequence[ScoredGame], sides: Sequence[str]) -> tuple[Payment, ...]:
    totals = {side: sum(game.scores[side].total for game in games) for side in sides}
    pairs = (sorted(pair, key=totals.__getitem__) for pair in combinations(sides, 2))
    payments = (Payment(low, high, totals[high] - totals[low]) for low, high in pairs)
    return tuple(payment for payment in payments if payment.points)


def _safe_count(
    side: str, games: Sequence[ScoredGame], seating: Seating, rules: Rules, multiplier: int
) -> int | None:
    """The most deadwood that `side` can hold without an opposing gin ending a game."""
    if len(seating.players) > 2 or not games:
        return None
    (opponent,) = (other for other in seating.sides if other != side)
    highest = max(game.scores[opponent].points for game in games)
    count = (rules.target - 1 - highest) // multiplier - rules.gin_bonus
    return count if count >= 0 else None

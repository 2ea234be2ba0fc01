"""Adding up a game, hand by hand."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations, zip_longest

from gin_api.game.faults import Faults
from gin_api.game.scoring.entries import Entry
from gin_api.game.scoring.lines import HandResult, score_entry
from gin_api.game.scoring.rules import CLASSIC, Rules
from gin_api.game.scoring.seating import Seating
from gin_api.game.scoring.sheet import Column, Payment, ScoredGame, Sheet, SheetLine


class _Tally:
    """One game while it is being added up."""

    def __init__(self, columns: Sequence[str], rules: Rules) -> None:
        self.rules = rules
        self.points = dict.fromkeys(columns, 0)
        self.boxes = dict.fromkeys(columns, 0)
        self.running: list[dict[str, int]] = []
        self.winner: str | None = None

    def enter(self, column: str, result: HandResult) -> None:
        self.points[column] += result.points
        self.boxes[column] += result.boxes
        if self.rules.target is not None and self.points[column] >= self.rules.target:
            self.winner = column

    def game(self, finished: bool) -> ScoredGame:
        """One that is finished with no winner was ended by agreement."""
        scores = {column: self._score(column, finished) for column in self.points}
        highest = max(score.total for score in scores.values())
        first, *level = (column for column in scores if scores[column].total == highest)
        winner = self.winner or (first if finished and not level else None)
        return ScoredGame(winner, finished, scores, tuple(self.running))

    def _score(self, column: str, finished: bool) -> Column:
        points, boxes = self.points[column], self.boxes[column]
        if not finished:
            return Column(points, boxes)
        box_bonus, game_bonus = boxes * self.rules.box_bonus, self.rules.game_bonus
        if column != self.winner:
            return Column(points, boxes, box_bonus)
        shutout_bonus = self.rules.shutout_bonus(points, box_bonus)
        shutout = points == sum(self.points.values())
        return Column(points, boxes, box_bonus, game_bonus, shutout_bonus if shutout else 0)


class Scorepad:
    """A sheet while it is being written. `dealer` deals next, and is None after the end."""

    def __init__(self, seating: Seating, dealer: str | None, rules: Rules) -> None:
        self.seating, self.dealer, self.rules = seating, dealer, rules
        self._weights = rules.hollywood_weights if rules.hollywood else (1,)
        self._tallies = [_Tally(seating.columns, rules) for _ in self._weights]
        self._open = list(range(len(self._tallies)))
        self._reach: Counter[str] = Counter()  # How many games each column's last win reached.
        self._lines: list[SheetLine] = []

    @property
    def finished(self) -> bool:
        return not self._open

    @property
    def points(self) -> dict[str, int]:
        """Each column's points in the first game that is still open."""
        return dict(self._tallies[self._open[0]].points)

    def enter(self, result: HandResult) -> None:
        into: list[int] = []
        if result.winner is not None and self._open:
            skipped = self._open[0] if self.rules.hollywood_catch_up else 0
            reach = self._reach[result.winner] = max(self._reach[result.winner], skipped) + 1
            # A win that reaches only finished games goes into the first open one.
            into = [game for game in self._open if game < reach] or self._open[:1]
            for game in into:
                self._tallies[game].enter(result.winner, result)
        for tally in self._tallies:
            tally.running.append(dict(tally.points))
        self._lines.append(SheetLine(result, self.dealer, not self.finished, tuple(into)))
        self._open = [game for game in self._open if self._tallies[game].winner is None]
        dealer = None if self.finished else self.dealer
        self.dealer = self.seating.next_dealer(dealer, result.winner, result.sat_out, self.rules)

    def end(self) -> None:
        """Stop every open game where it stands."""
        self._open, self.dealer = [], None

    def sheet(self, stake: Fraction | None = None) -> Sheet:
        seating, rules = self.seating, self.rules
        games = tuple(tally.game(n not in self._open) for n, tally in enumerate(self._tallies))
        still_open = [game for game in games if not game.finished]
        swept = rules.hollywood and rules.sweep_doubles and len({x.winner for x in games}) == 1
        sweep = games[0].winner if swept else None
        weighted = [(x, w * (2 if sweep else 1)) for x, w in zip(games, self._weights, strict=True)]
        totals = {x: sum(game.scores[x].total * w for game, w in weighted) for x in seating.columns}

        def safe_counts(times: int) -> dict[str, int | None]:
            return {x: _safe_count(x, still_open, seating, rules, times) for x in seating.columns}

        doubled = safe_counts(rules.spade_multiplier) if rules.spade_doubles else None
        return Sheet(
            lines=tuple(self._lines),
            games=games,
            finished=self.finished,
            next_dealer=self.dealer,
            sweep=sweep,
            totals=totals,
            settlement=_settlement(totals, stake) if self.finished else (),
            safe_count=safe_counts(1),
            safe_count_doubled=doubled,
            rules=rules,
        )


def score_game(
    players: Sequence[str],
    hands: Sequence[Entry],
    rules: Rules = CLASSIC,
    first_dealer: str | None = None,
    teams: Sequence[Sequence[str]] | None = None,
    dealers: Sequence[str | None] = (),
    stake: Fraction | None = None,
    ended: bool = False,
) -> Sheet:
    seating, faults, results, named = Seating(players, teams), Faults(), [], []
    with faults.under():
        dealer = seating.first_dealer(first_dealer)
    for place, entry in enumerate(hands):
        with faults.under("hands", place):
            results.append(score_entry(entry, seating, rules))
    for place, name in enumerate(dealers):
        with faults.under("dealers", place):
            named.append(name and seating.player(name, ()))
    faults.raise_any()
    pad = Scorepad(seating, None if seating.teams else dealer, rules)
    for name, result in zip_longest(named, results):
        pad.dealer = pad.dealer and (name or pad.dealer)
        if result:
            pad.enter(result)
    if ended:
        pad.end()
    return pad.sheet(stake)


def _settlement(totals: dict[str, int], stake: Fraction | None) -> tuple[Payment, ...]:
    pairs = (sorted(pair, key=totals.__getitem__) for pair in combinations(totals, 2))
    debts = ((low, high, totals[high] - totals[low]) for low, high in pairs)
    return tuple(Payment(*debt, _money(debt[-1], stake)) for debt in debts if debt[-1])


def _money(points: int, stake: Fraction | None) -> float | None:
    """To the cent, with half a cent rounded up."""
    return None if stake is None else (200 * points * stake + 1) // 2 / 100


def _safe_count(
    column: str, games: Sequence[ScoredGame], seating: Seating, rules: Rules, multiplier: int
) -> int | None:
    """The most deadwood that `column` can hold without an opposing gin ending a game."""
    if len(seating.players) > 2 or not games:
        return None
    (opponent,) = (other for other in seating.columns if other != column)
    return rules.safe_count(max(game.scores[opponent].points for game in games), multiplier)

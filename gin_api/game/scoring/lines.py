"""What each entry on a score sheet comes to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal, TypeAlias

from gin_api.game.faults import Faults, Path, quote, refusal
from gin_api.game.replies import Reply
from gin_api.game.scoring.entries import (
    DeadEntry,
    Entry,
    ShowdownEntry,
    TableEntry,
    TeamEntry,
)
from gin_api.game.scoring.points import Outcome
from gin_api.game.scoring.results import Showdown
from gin_api.game.scoring.rules import Rules
from gin_api.game.scoring.seating import Seating
from gin_api.game.scoring.showdown import score_knock
from gin_api.game.scoring.sides import side_paths

LineOutcome: TypeAlias = Literal[Outcome, "dead"]


@dataclass(frozen=True, slots=True)
class HandResult(Reply):
    """What one entry comes to. With teams, `tables` has each table before netting."""

    outcome: Annotated[LineOutcome, "How the hand ended."]
    winner: Annotated[str | None, "Who scores. Null in a tie or a dead hand."] = None
    points: Annotated[int, "What they score."] = 0
    boxes: int = 0
    showdown: Annotated[Showdown | None, "The detail of an entry given as a showdown."] = None
    tables: tuple["HandResult", ...] = ()
    sat_out: tuple[str, ...] = ()  # As far as the entry says.

    def __str__(self) -> str:
        way = self.outcome.replace("_", " ")
        return f"{self.winner} +{self.points}, {way}" if self.winner else way


DEAD = HandResult("dead")


def score_entry(entry: Entry, seating: Seating, rules: Rules) -> HandResult:
    if isinstance(entry, TeamEntry):
        return _net_tables(entry, seating, rules)
    if seating.teams and not isinstance(entry, DeadEntry):
        detail = 'With teams, a hand is {"tables": [an entry for each table]}.'
        raise refusal(("tables",), "missing_field", detail)
    return _score_table(entry, seating, rules)


def _score_table(entry: TableEntry, seating: Seating, rules: Rules) -> HandResult:
    if isinstance(entry, DeadEntry):
        return DEAD
    if isinstance(entry, ShowdownEntry):
        return result_of(_score_showdown(entry, seating, rules), seating, rules)
    if entry.outcome == "tie":
        return HandResult("tie")
    boxes = rules.boxes(entry.outcome, rules.multiplier(entry.first_upcard) * entry.multiplier)
    winner = seating.player(entry.winner, ("winner",))
    sat_out = () if entry.sat_out is None else (_sitting_out(entry.sat_out, winner, seating),)
    return HandResult(entry.outcome, winner, entry.points, boxes, sat_out=sat_out)


def _sitting_out(given: str, winner: str, seating: Seating) -> str:
    if (name := seating.player(given, ("sat_out",))) == winner:
        raise refusal(("sat_out",), "invalid_value", f"{quote(name)} won, so did not sit out.")
    if seating.teams or len(seating.players) == 2:
        raise refusal(("sat_out",), "invalid_value", "With two players or teams, nobody sits out.")
    return name


def result_of(showdown: Showdown, seating: Seating, rules: Rules) -> HandResult:
    boxes = rules.boxes(showdown.outcome, showdown.breakdown.multiplier)
    played = [hand.name for hand in (showdown.knocker, *showdown.defenders)]
    sat_out = tuple(name for name in seating.players if name not in played)
    return HandResult(
        showdown.outcome, showdown.winner, showdown.points, boxes, showdown, sat_out=sat_out
    )


def _score_showdown(entry: ShowdownEntry, seating: Seating, rules: Rules) -> Showdown:
    faults = Faults()
    sides = [entry.knocker, *entry.defenders]
    for place, path in enumerate(side_paths(len(entry.defenders))):
        if (name := sides[place].name) not in seating.players:
            with faults.under(*path):
                sides[place] = replace(sides[place], name=seating.player(name, ("name",)))
    with faults.under():
        showdown = score_knock(replace(entry, knocker=sides[0], defenders=sides[1:]), rules)
    faults.raise_any()
    return showdown


def _net_tables(entry: TeamEntry, seating: Seating, rules: Rules) -> HandResult:
    if not seating.teams:
        raise refusal(("tables",), "invalid_value", "Tables are for partnerships: give teams.")
    if len(entry.tables) != (pairs := len(seating.players) // 2):
        detail = f"With {pairs} a side, a deal has {pairs} tables, not {len(entry.tables)}."
        raise refusal(("tables",), "invalid_value", detail)
    faults = Faults()
    tables: list[HandResult] = []
    for place, table in enumerate(entry.tables):
        with faults.under("tables", place):
            result = _score_table(table, seating, rules)
            _check_seats(result, tables, seating)
            tables.append(result)
    faults.raise_any()

    points = dict.fromkeys(seating.columns, 0)
    won = [(seating.column_of(table.winner), table) for table in tables if table.winner]
    for team, table_won in won:
        points[team] += table_won.points
    behind, ahead = sorted(points, key=points.__getitem__)
    if points[ahead] == points[behind]:
        all_dead = all(table.outcome == "dead" for table in tables)
        return HandResult("dead" if all_dead else "tie", tables=tuple(tables))
    wins = [table for team, table in won if team == ahead]
    biggest = max(wins, key=lambda table: table.points)
    # The deal is one box, however many tables the team won.
    boxes = 1 + sum(table.boxes - 1 for table in wins)
    boxes += rules.all_win_boxes * pairs if len(wins) == pairs else 0
    net = points[ahead] - points[behind]
    return HandResult(biggest.outcome, ahead, net, boxes, tables=tuple(tables))


def _seated(table: HandResult) -> list[tuple[Path, str]]:
    """The players known to have sat at a table."""
    if table.showdown is None:
        return [(("winner",), table.winner)] if table.winner else []
    hands = (table.showdown.knocker, *table.showdown.defenders)
    paths = side_paths(len(hands) - 1)
    return [((*path, "name"), hand.name) for path, hand in zip(paths, hands, strict=True)]


def _check_seats(table: HandResult, other_tables: Sequence[HandResult], seating: Seating) -> None:
    elsewhere = {name for other in other_tables for _, name in _seated(other)}
    teams = set()
    for path, name in _seated(table):
        if name in elsewhere:
            raise refusal(path, "duplicate_name", f"{quote(name)} cannot be at two tables.")
        if seating.column_of(name) in teams:
            detail = f"{quote(name)} cannot be at the same table as a partner."
            raise refusal(path, "invalid_value", detail)
        teams.add(seating.column_of(name))

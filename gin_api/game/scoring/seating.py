"""Who is at the table, who partners whom, and who deals."""

from collections.abc import Sequence
from typing import TypeVar

from gin_api.game.faults import Faults, Path, quote, refusal
from gin_api.game.hand_rules import MOST_PLAYERS
from gin_api.game.scoring.names import check_distinct, name_key
from gin_api.game.scoring.rules import Rules

Item = TypeVar("Item")

MOST_PARTNERS = 6


def from_seat(by_seat: Sequence[Item], seat: int) -> tuple[Item, ...]:
    """Round the table, starting at `seat`."""
    return (*by_seat[seat:], *by_seat[:seat])


class Seating:
    """The players in seat order. `columns` are the sheet's: players or teams."""

    def __init__(
        self, players: Sequence[str], teams: Sequence[Sequence[str]] | None = None
    ) -> None:
        check_distinct((("players", seat), name) for seat, name in enumerate(players))
        if teams is None and len(players) > MOST_PLAYERS:
            detail = f"One table has 2 to {MOST_PLAYERS} players. For {len(players)}, give teams."
            raise refusal(("players",), "invalid_value", detail)
        self.players = list(players)
        self._by_key = {name_key(name): name for name in players}
        self.teams = {} if teams is None else self._team_up(teams)
        self.columns = list(self.teams or players)

    def _team_up(self, teams: Sequence[Sequence[str]]) -> dict[str, list[str]]:
        ours, theirs = map(len, teams)
        if ours != theirs or ours + theirs != len(self.players):
            detail = (
                f"Each team has half of the {len(self.players)} players, "
                f"but these have {ours} and {theirs}."
            )
            raise refusal(("teams",), "invalid_value", detail)
        faults = Faults()
        members = [(("teams", t, m), teams[t][m]) for t in range(2) for m in range(ours)]
        for path, name in members:
            with faults.under():
                self.player(name, path)
        with faults.under():
            check_distinct(members)
        faults.raise_any()
        named = [[self.player(name, ()) for name in team] for team in teams]
        check_distinct((("teams", place), " & ".join(team)) for place, team in enumerate(named))
        return {" & ".join(team): team for team in named}

    def player(self, name: str | None, path: Path) -> str:
        """The name as it was first given."""
        if name is None:
            raise refusal(path, "missing_field", "Name the player.")
        if (found := self._by_key.get(name_key(name))) is None:
            seated = ", ".join(map(quote, self.players))
            detail = f"{quote(name)} is not at the table; the players are {seated}."
            raise refusal(path, "unknown_player", detail)
        return found

    def seat(self, name: str | None) -> int:
        """The player's place in seat order. None is the first."""
        return 0 if name is None else self.players.index(self.player(name, ("player",)))

    def first_dealer(self, name: str | None) -> str:
        return self.players[0] if name is None else self.player(name, ("first_dealer",))

    def column_of(self, player: str) -> str:
        return next((team for team, partners in self.teams.items() if player in partners), player)

    def next_dealer(
        self, dealer: str | None, winner: str | None, sat_out: Sequence[str], rules: Rules
    ) -> str | None:
        if dealer is None or winner is None:
            return dealer
        if rules.next_dealer == "winner":
            return winner
        before = winner if rules.next_dealer == "loser" and len(self.players) == 2 else dealer
        in_turn = from_seat(self.players, self.players.index(before) + 1)
        waiting = [name for name in in_turn if name in sat_out and rules.next_dealer == "sat_out"]
        return (waiting or in_turn)[0]

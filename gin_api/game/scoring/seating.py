"""Who is at the table, who partners whom, and who deals."""

from collections.abc import Sequence

from gin_api.game.faults import Faults, Path, quote, refusal
from gin_api.game.hand_rules import MOST_PLAYERS
from gin_api.game.scoring.names import check_distinct, name_key
from gin_api.game.scoring.rules import Rules


class Seating:
    """Two to four players in seat order. `columns` are the sheet's: players or teams."""

    def __init__(
        self, players: Sequence[str], teams: Sequence[Sequence[str]] | None = None
    ) -> None:
        check_distinct((("players", seat), name) for seat, name in enumerate(players))
        self.players = list(players)
        self._by_key = {name_key(name): name for name in players}
        self.teams = {} if teams is None else self._pair_up(teams)
        self.columns = list(self.teams or players)

    def _pair_up(self, teams: Sequence[Sequence[str]]) -> dict[str, list[str]]:
        if len(self.players) != MOST_PLAYERS:
            raise refusal(("teams",), "invalid_value", "Teams are two pairs, from four players.")
        faults = Faults()
        members = [(("teams", t, m), teams[t][m]) for t in range(2) for m in range(2)]
        for path, name in members:
            with faults.under():
                self.player(name, path)
        with faults.under():
            check_distinct(members)
        faults.raise_any()
        pairs = [[self.player(name, ()) for name in team] for team in teams]
        check_distinct((("teams", place), " & ".join(pair)) for place, pair in enumerate(pairs))
        return {" & ".join(pair): pair for pair in pairs}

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
        return next((team for team, pair in self.teams.items() if player in pair), player)

    def next_dealer(self, dealer: str | None, winner: str | None, rules: Rules) -> str | None:
        if dealer is None or winner is None:
            return dealer
        if rules.next_dealer == "winner":
            return winner
        before = winner if rules.next_dealer == "loser" and len(self.players) == 2 else dealer
        return self.players[(self.players.index(before) + 1) % len(self.players)]

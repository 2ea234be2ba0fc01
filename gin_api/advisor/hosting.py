"""A game of people and computers, kept by the caller and advanced by one call for each move."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gin_api.advisor.advice import advise
from gin_api.advisor.levels import LEVELS, Level
from gin_api.advisor.player import Advisor
from gin_api.advisor.results import Advice
from gin_api.game.arguments import by_name, choice, flag, items
from gin_api.game.cards.bits import NAMES
from gin_api.game.faults import InvalidInputError, quote, refusal, shorten
from gin_api.game.play.deal import Deal
from gin_api.game.play.game import Game, play_on
from gin_api.game.play.holdings import impossible
from gin_api.game.play.moves import Move, MoveLike, as_move
from gin_api.game.play.player_view import game_so_far
from gin_api.game.printing import Json, Printable
from gin_api.game.scoring.names import check_distinct
from gin_api.game.scoring.rules import CLASSIC, RulesLike
from gin_api.game.scoring.seating import Seating

MOST_MOVES = 20_000


class Played(NamedTuple):
    player: str
    move: Move

    def to_dict(self) -> Json:
        action, card, _ = self.move
        return {"player": self.player, "action": action, "card": NAMES.get(card)}


@dataclass(frozen=True, slots=True, repr=False)
class GameStanding(Printable):
    """A game after one call. `deal` is the hand in play, or the one that has just `ended`."""

    game: Game
    computer: dict[str, Level]
    played: tuple[Played, ...]
    deal: Deal
    ended: bool
    hint: Advice | None

    def __str__(self) -> str:
        moves = [f"{player}: {move}" for player, move in self.played]
        if self.deal.to_play:
            return "\n".join([*moves, f"To play: {self.deal.to_play}", str(self.game.view())])
        return "\n".join([*moves, str(self.deal.outcome()), str(self.game)])

    def stored(self) -> Json:
        """The arguments that bring the game back. Every later release reads them."""
        game = self.game
        return {
            "players": list(game.players),
            "computer": dict(self.computer),
            "seed": game.seed,
            "rules": game.rules.briefly(),
            "first_dealer": game.first_dealer,
            "moves": [move.to_dict() for move in game.moves],
        }

    def to_dict(self) -> Json:
        """The reply of `/v1/game`."""
        table = self.deal.standing()
        return {
            "game": self.stored(),
            "played": [each.to_dict() for each in self.played],
            "to_play": table.to_play,
            "legal": [move.to_dict() for move in table.legal or ()],
            "hand": self.deal.view().analysis().to_dict() if table.to_play else None,
            "known": {name: [*map(str, cards)] for name, cards in table.known.items()},
            "pile": [NAMES[card] for card in table.pile],
            "stock": table.stock,
            "knock_limit": table.knock_limit,
            "multiplier": table.multiplier,
            "ended": self._ending() if self.ended else None,
            "sheet": self.game.sheet().to_dict(),
            "hint": self.hint and self.hint.to_dict(),
            "rules": self.game.rules.to_dict(),
        }

    def _ending(self) -> Json:
        table, reviews = self.deal.to_dict(), {}
        for name in self.game.players:
            asked = self.game.review_request(name)
            so_far = game_so_far(asked["score"], asked["earlier_hands"])
            reviews[name] = asked["record"].to_dict() | so_far
        fields = ("ending", "knocker", "showdown", "layouts", "sheet_entry")
        return {field: table[field] for field in fields} | {"review_requests": reviews}


def advance_game(
    players: Sequence[str],
    rules: RulesLike = CLASSIC,
    *,
    computer: Mapping[str, Level] | None = None,
    seed: int | None = None,
    first_dealer: str | None = None,
    moves: Sequence[MoveLike] = (),
    move: MoveLike | None = None,
    hint: bool = False,
) -> GameStanding:
    """Replay `moves`, make `move`, and play the computers until a person's turn or a hand's end."""
    game = Game(players, rules, seed=seed, first_dealer=first_dealer)
    levels, hint = _levels({} if computer is None else computer, game), flag(hint, "hint")
    _replay(game, items(moves, as_move, "moves"), seeded=seed is not None)
    deal, played = game.deal, []
    if move is not None:
        played.append(_make(game, move, levels))
    if deal is game.deal:
        for name, made in play_on(game, {name: Advisor(level) for name, level in levels.items()}):
            played.append(Played(name, made))
            if deal is not game.deal:
                break
    if len(game.moves) > MOST_MOVES:
        raise refusal(("moves",), "invalid_value", f"A game may have {MOST_MOVES:,} moves.")
    advice = advise(game.view()) if hint and deal.to_play else None
    ended = bool(played) and deal.to_play is None
    return GameStanding(game, levels, tuple(played), deal, ended, advice)


def _levels(computer: object, game: Game) -> dict[str, Level]:
    """By each name as `players` spells it."""
    given = by_name(computer, lambda level, *path: choice(level, LEVELS, *path), "computer")
    seating, paths = Seating(game.players, None), [("computer", shorten(name)) for name in given]
    names = [seating.player(name, path) for name, path in zip(given, paths, strict=True)]
    check_distinct(zip(paths, names, strict=True))
    return dict(zip(names, given.values(), strict=True))


def _replay(game: Game, moves: Sequence[Move], *, seeded: bool) -> None:
    if moves and not seeded:
        raise refusal(("seed",), "missing_field", "moves need the seed that they were made with.")
    for place, move in enumerate(moves):
        try:
            game.push(move)
        except InvalidInputError as error:
            raise error.under("moves", place) from None


def _make(game: Game, move: MoveLike, levels: Mapping[str, Level]) -> Played:
    name = game.to_play or ""
    try:
        if name in levels:
            raise impossible(f"{quote(name)} is to play, and is a computer: send no move.")
        return Played(name, game.push(move))
    except InvalidInputError as error:
        raise error.under("move") from None

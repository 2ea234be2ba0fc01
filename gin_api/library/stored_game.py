"""`/v1/game`: a game that the caller stores, and that one call advances by one person's move."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, NewType

from gin_api.advisor.advice.advising import advise_view, choose_move
from gin_api.advisor.advice.results import Advice
from gin_api.advisor.advice.settings import check_taught
from gin_api.advisor.choices import Level
from gin_api.game.analysis import Analysis
from gin_api.game.cards.card import Card, Cards
from gin_api.game.cards.layouts import Layout
from gin_api.game.faults import InvalidInputError, located, quote, shorten
from gin_api.game.play.deal import BaseDeal
from gin_api.game.play.game import BaseGame
from gin_api.game.play.standing import Standing
from gin_api.game.printing import Printable
from gin_api.game.referee.holdings import impossible
from gin_api.game.referee.moves import Action, Move
from gin_api.game.referee.state import Ending
from gin_api.game.replies import Json, Reply
from gin_api.game.scoring.entered import as_request
from gin_api.game.scoring.entries import DeadEntry, ShowdownEntry
from gin_api.game.scoring.names import check_distinct
from gin_api.game.scoring.results import Showdown
from gin_api.game.scoring.rules import CLASSIC, AppliedRules, Rules
from gin_api.game.scoring.seating import Seating
from gin_api.game.scoring.sheet import Sheet
from gin_api.requests.games import MOST_MOVES

GameRequest = NewType("GameRequest", Json)
ReviewRequest = NewType("ReviewRequest", Json)


@dataclass(frozen=True, slots=True)
class PlayedMove(Reply):
    player: Annotated[str, "Who made it."]
    action: Annotated[Action, "What they did."]
    card: Annotated[Card | None, "The card thrown or taken. A draw from the stock has none."]

    def __str__(self) -> str:
        return f"{self.player}: {Move(self.action, self.card)}"


@dataclass(frozen=True, slots=True)
class EndedHand(Reply):
    ending: Annotated[Ending, "How the hand ended."]
    knocker: Annotated[str | None, "Who knocked. Null for a dead hand."]
    showdown: Annotated[Showdown | None, "The score. Null for a dead hand."]
    layouts: Annotated[dict[str, Layout], "By name, each hand at its best."]
    sheet_entry: Annotated[ShowdownEntry | DeadEntry, "The hand as `/v1/score/game` takes it."]
    review_requests: Annotated[
        dict[str, ReviewRequest],
        "By name, a body for `/v1/review` in which that player is `me`.",
        dict,
    ]


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class GameStanding(Printable, Reply):
    """A game after one call. `advance_game(**standing.game, move=…)` makes the next."""

    game: Annotated[GameRequest, "The body for the next call, but for `move` and `hint`.", dict]
    played: Annotated[tuple[PlayedMove, ...], "The moves made in this call."]
    to_play: Annotated[str | None, "Who is to play. Null between hands, and after the game."]
    legal: Annotated[list[Move], "Every legal move of `to_play`."]
    hand: Annotated[Analysis | None, "The cards of `to_play`."]
    known: Annotated[dict[str, Cards], "By name, the cards taken from the pile and still held."]
    pile: Annotated[tuple[Card, ...], "The pile, with its top last."]
    stock: Annotated[int, "The cards left in the stock."]
    knock_limit: Annotated[int, "The most deadwood that may knock in this hand."]
    multiplier: Annotated[int, "What this hand's points are multiplied by."]
    ended: Annotated[EndedHand | None, "The hand that ended in this call, if one did."]
    sheet: Annotated[Sheet, "The score sheet, with every hand that has ended."]
    hint: Annotated[Advice | None, "With `hint`, advice for `to_play`."]
    rules: AppliedRules
    deal: BaseDeal  # The hand in play, or the one that has just ended.

    def __str__(self) -> str:
        now = [f"To play: {self.to_play}", self.deal.view()] if self.to_play else []
        end = filter(None, [self.deal.outcome(), self.sheet])
        return "\n".join(map(str, [*self.played, *(now or end)]))


def advance(
    players: Sequence[str],
    rules: Rules = CLASSIC,
    computer: Mapping[str, Level] | None = None,
    seed: int | None = None,
    first_dealer: str | None = None,
    moves: Sequence[Move] = (),
    move: Move | None = None,
    hint: bool = False,
    ended: bool = False,
) -> GameStanding:
    if computer or hint:
        check_taught(rules)
    game = BaseGame(players, rules, seed, first_dealer, MOST_MOVES)
    levels = _levels(computer or {}, Seating(players))
    for place, stored in enumerate(moves):
        try:
            game.push(stored)
        except InvalidInputError as error:
            raise error.under("moves", place) from None
    if ended:
        game.end()
    hand_number, played = game.hand_number, []
    if move is not None:
        with located("move"):
            if (name := game.to_play) in levels:
                raise impossible(f"{quote(name)} is to play, and is a computer: send no move.")
            played.append(_make(game, move))
    while game.hand_number == hand_number and (level := levels.get(game.to_play or "")):
        played.append(_make(game, choose_move(game.view(), level=level)))

    deal = game.deal_of(hand_number)
    table, view = deal.standing(), game.view() if deal.to_play and not ended else None
    return GameStanding(
        game=_stored(game, levels, ended),
        played=tuple(played),
        to_play=table.to_play if view else None,
        legal=table.legal if view and table.legal else [],
        hand=view.analysis() if view else None,
        known=table.known,
        pile=table.pile,
        stock=table.stock,
        knock_limit=table.knock_limit,
        multiplier=table.multiplier,
        ended=_ended(game, table) if played else None,
        sheet=game.sheet(),
        hint=advise_view(view) if hint and view else None,
        rules=rules,
        deal=deal,
    )


def _levels(given: Mapping[str, Level], seating: Seating) -> dict[str, Level]:
    """By each name as `players` spells it."""
    paths = [("computer", shorten(name)) for name in given]
    names = [seating.player(name, path) for name, path in zip(given, paths, strict=True)]
    check_distinct(zip(paths, names, strict=True))
    return dict(zip(names, given.values(), strict=True))


def _make(game: BaseGame, move: Move) -> PlayedMove:
    name, made = game.to_play or "", game.push(move)
    return PlayedMove(name, made.action, made.card)


def _stored(game: BaseGame, levels: Mapping[str, Level], ended: bool) -> GameRequest:
    """The arguments that bring the game back. Every later release reads them."""
    seats = {"players": game.players, "computer": levels}
    deals = {"seed": game.seed, "rules": game.rules, "first_dealer": game.first_dealer}
    play = {"moves": game.moves} | ({"ended": True} if ended else {})
    return GameRequest(as_request({**seats, **deals, **play}))


def _ended(game: BaseGame, table: Standing) -> EndedHand | None:
    if not (table.ending and table.sheet_entry):
        return None
    layouts = {name: layout for name, layout in table.layouts.items() if layout}
    reviews = {x: ReviewRequest(as_request(game.review_request(x))) for x in game.players}
    return EndedHand(
        table.ending, table.knocker, table.showdown, layouts, table.sheet_entry, reviews
    )

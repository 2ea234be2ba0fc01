"""`/v1/game`: a game that the caller stores, and that one call advances by one person's move."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, NewType

from gin_api.advisor.advice.advising import advise_view, choose_move
from gin_api.advisor.advice.results import Advice
from gin_api.advisor.advice.settings import check_taught
from gin_api.advisor.choices import Effort, Level
from gin_api.game.analysis import Analysis
from gin_api.game.cards.card import Card, Cards
from gin_api.game.cards.layouts import Layout
from gin_api.game.faults import InvalidInputError, located, quote, refusal, shorten
from gin_api.game.play.deal import BaseDeal
from gin_api.game.play.game import BaseGame
from gin_api.game.play.shuffle import Seed
from gin_api.game.printing import Printable
from gin_api.game.referee.holdings import impossible
from gin_api.game.referee.moves import Action, Move
from gin_api.game.referee.state import Ending
from gin_api.game.replies import Json, Reply
from gin_api.game.scoring.entered import as_request, given_fields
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
    layouts: Annotated[dict[str, Layout], "By name, each hand that `viewer` may see, at its best."]
    sheet_entry: Annotated[ShowdownEntry | DeadEntry, "The hand as `/v1/score/game` takes it."]
    review_requests: Annotated[
        dict[str, ReviewRequest],
        "By name, a body for `/v1/review` in which that player is `me`. Where several people play, "
        "there is only the one for `viewer`.",
        dict,
    ]


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class GameStanding(Printable, Reply):
    """A game after one call. `advance_game(**standing.game, move=…)` makes the next."""

    game: Annotated[GameRequest, "The body for the next call. It gives away the cards.", dict]
    viewer: Annotated[str | None, "The person whom all the rest is for."]
    played: Annotated[tuple[PlayedMove, ...], "The moves made in this call."]
    to_play: Annotated[str | None, "Who is to play. Null between hands, and after the game."]
    legal: Annotated[list[Move], "Every legal move, if `viewer` is to play."]
    hand: Annotated[Analysis | None, "The cards of `viewer`, while a hand is in play."]
    known: Annotated[dict[str, Cards], "By name, the cards taken from the pile and still held."]
    pile: Annotated[tuple[Card, ...], "The pile, with its top last."]
    stock: Annotated[int, "The cards left in the stock."]
    knock_limit: Annotated[int, "The most deadwood that may knock in this hand."]
    multiplier: Annotated[int, "What this hand's points are multiplied by."]
    ended: Annotated[EndedHand | None, "The hand that ended in this call, if one did."]
    last_hand: Annotated[EndedHand | None, "The latest hand to have ended, in any call."]
    sheet: Annotated[Sheet, "The score sheet, with every hand that has ended."]
    hint: Annotated[Advice | None, "With `hint`, advice for `viewer`, if they are to play."]
    rules: AppliedRules
    deal: BaseDeal  # The hand in play, or the one that has just ended.

    def __str__(self) -> str:
        now = [f"To play: {self.to_play}", self.deal.view(self.viewer)] if self.to_play else []
        end = filter(None, [self.deal.outcome(), self.sheet])
        return "\n".join(map(str, [*self.played, *(now or end)]))


def replayed(
    players: Sequence[str],
    rules: Rules = CLASSIC,
    computer: Mapping[str, Level] | None = None,
    seed: Seed | None = None,
    first_dealer: str | None = None,
    moves: Sequence[Move] = (),
    ended: bool = False,
) -> tuple[BaseGame, dict[str, Level]]:
    """A stored game, and the level of each of its computers."""
    if computer:
        check_taught(rules)
    game = BaseGame(players, rules, seed, first_dealer, MOST_MOVES)
    levels = _levels(computer or {}, Seating(players))
    for place, move in enumerate(moves):
        try:
            game.push(move)
        except InvalidInputError as error:
            raise error.under("moves", place) from None
    if ended:
        game.end()
    return game, levels


def advance(
    move: tuple[Move, str | None] | None = None,
    viewer: str | None = None,
    hint: Effort | None = None,
    **saved: Any,
) -> GameStanding:
    if hint:
        check_taught(saved.get("rules", CLASSIC))
    game, levels = replayed(**saved)
    people = [name for name in game.players if name not in levels]
    viewer = viewer and Seating(game.players).player(viewer, ("viewer",))
    if viewer in levels:
        detail = f"{quote(viewer)} is a computer, and a reply is for a person."
        raise refusal(("viewer",), "invalid_value", detail)
    hand_number, played = game.hand_number, []
    if move:
        viewer = viewer or game.to_play
        with located("move"):
            played.append(_by_a_person(game, *move, people, viewer))
    while game.hand_number == hand_number and (level := levels.get(game.to_play or "")):
        played.append(_make(game, choose_move(game.view(), level=level)))

    deal, ended = game.deal_of(hand_number), saved.get("ended", False)
    table, to_play = deal.standing(), None if ended else deal.to_play
    viewer = viewer or (people[0] if len(people) == 1 else to_play)
    view = game.view(viewer) if to_play else None
    last_hand = _last_hand(game, viewer, private=len(people) > 1)
    return GameStanding(
        game=stored(game, levels, ended),
        viewer=viewer,
        played=tuple(played),
        to_play=to_play,
        legal=view.legal_moves if view else [],
        hand=view.analysis() if view else None,
        known=table.known,
        pile=table.pile,
        stock=table.stock,
        knock_limit=table.knock_limit,
        multiplier=table.multiplier,
        ended=last_hand if played and table.ending else None,
        last_hand=last_hand,
        sheet=game.sheet(),
        hint=advise_view(view, effort=hint) if hint and view and not view.waiting else None,
        rules=game.rules,
        deal=deal,
    )


def _by_a_person(
    game: BaseGame, move: Move, player: str | None, people: list[str], viewer: str | None
) -> PlayedMove:
    name = game.to_play
    if name and player and Seating(game.players).player(player, ("player",)) != name:
        raise impossible(f"It is the turn of {quote(name)}, not of {quote(player)}.", "player")
    if name and name not in people:
        raise impossible(f"{quote(name)} is to play, and is a computer: send no move.")
    try:
        return _make(game, move)
    except InvalidInputError:
        if name in (viewer, None):
            raise
        raise impossible(f"{quote(name)} cannot make that move.") from None  # Why not is private.


def _levels(given: Mapping[str, Level], seating: Seating) -> dict[str, Level]:
    """By each name as `players` spells it."""
    paths = [("computer", shorten(name)) for name in given]
    names = [seating.player(name, path) for name, path in zip(given, paths, strict=True)]
    check_distinct(zip(paths, names, strict=True))
    return dict(zip(names, given.values(), strict=True))


def _make(game: BaseGame, move: Move) -> PlayedMove:
    name, made = game.to_play or "", game.push(move)
    return PlayedMove(name, made.action, made.card)


def stored(game: BaseGame, levels: Mapping[str, Level], ended: bool) -> GameRequest:
    """The arguments that bring the game back. Every later release reads them."""
    seats = {"players": game.players, "computer": levels}
    deals = {"seed": game.seed, "rules": game.rules, "first_dealer": game.first_dealer}
    play = {"moves": game.moves} | ({"ended": True} if ended else {})
    return GameRequest(as_request({**seats, **deals, **play}))


def _last_hand(game: BaseGame, viewer: str | None, private: bool) -> EndedHand | None:
    """One person alone may be shown everything. Among several, what was not shown is `private`."""
    if not (hand := game.hands_finished):
        return None
    deal = game.deal_of(hand)
    table, names = deal.standing(), [x for x in game.players if x == viewer or not private]
    assert table.ending
    assert table.sheet_entry
    shown = game.players if table.showdown else names
    layouts = {name: layout for name in shown if (layout := table.layouts[name])}
    records = {x: given_fields(deal.seen_record(x) if private else deal.record(x)) for x in names}
    reviews = {x: ReviewRequest(as_request(records[x] | game.before(hand, x))) for x in names}
    return EndedHand(
        table.ending, table.knocker, table.showdown, layouts, table.sheet_entry, reviews
    )

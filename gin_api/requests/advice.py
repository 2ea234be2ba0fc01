"""The requests for advice and for a review."""

from typing import get_args

from marshmallow.fields import Nested

from gin_api.advisor.choices import LEVELS, Effort, PlayFor, Style
from gin_api.game.records.earlier import MOST_EARLIER_HANDS, EarlierHand
from gin_api.game.referee.seats import SEATS, full_stock
from gin_api.game.referee.state import MOST_TURNS
from gin_api.game.scoring.rules import CLASSIC
from gin_api.requests.base import RequestSchema
from gin_api.requests.cards import CardSequence, Hand, OneCard, RequestBody
from gin_api.requests.fields import Choice, Items, Seed, Whole, described
from gin_api.requests.hands import FIRST_UPCARD, Multiplier
from gin_api.requests.records import History, HistoryTurn, PlayerCount, RecordRequest
from gin_api.requests.rules import RulesField
from gin_api.requests.sheets import MOST_HAND_POINTS, MOST_SHEET_HANDS

_MOST_SCORE = MOST_SHEET_HANDS * MOST_HAND_POINTS  # With no target, it runs on for a whole sheet.


class GameScore(RequestSchema):
    me = Whole("My points in this game.", 0, _MOST_SCORE, required=True)
    opponent = Whole("The next player's points.", 0, _MOST_SCORE, required=True)
    opponent2 = Whole("The third player's points, 0 by default.", 0, _MOST_SCORE)
    opponent3 = Whole("The fourth player's points, 0 by default.", 0, _MOST_SCORE)


class EarlierEnding(RequestSchema):
    makes = EarlierHand

    knocker = Choice("Who knocked or went gin. Null for a dead hand.", SEATS)
    knocker.required = True  # It may be null, but leaving it out must not mean a dead hand.
    deadwood = Whole("The next player's own count, after any layoffs.", 0, CLASSIC.highest_count)
    turns = Whole("How many turns the next player had.", 0, MOST_TURNS)


class _AboutTheGame(RequestBody):
    score = Nested(GameScore, **described("The points so far in this game."))
    play_for = Choice(
        "What ranks the options: `game` by default with a `score`, and `points` without one. "
        "`game` and `settlement` need a `score`, and `settlement` two players. With no target, "
        "it is always `points`.",
        get_args(PlayFor),
    )
    opponent_style = Choice("How the others knock. `unknown` by default.", get_args(Style))
    earlier_hands = Items(
        "How earlier hands against the next player ended, oldest first.",
        Nested(EarlierEnding),
        0,
        MOST_EARLIER_HANDS,
    )
    effort = Choice("How much work to do. `normal` by default.", get_args(Effort))
    seed = Seed("Another seed gives another sample of deals.")


class ReviewRequest(_AboutTheGame, RecordRequest):
    """The record of a hand, finished or not. Seats are named as in the record throughout."""

    player = Choice("Whose moves to review: `me` by default. That hand must be known.", SEATS)


class ViewAdviceRequest(_AboutTheGame):
    """All that may be said beside a view, which has its own rules and history."""

    level = Choice("Whose move `choice` is. `expert` by default.", LEVELS)


class AdviceRequest(ViewAdviceRequest):
    hand = Hand("Ten cards to ask about the draw, or eleven the discard.", required=True)
    first_upcard = OneCard(FIRST_UPCARD)
    history = History("Every turn so far, oldest first. It needs `first_upcard`.", HistoryTurn)
    discards = CardSequence("From memory: the pile, with its top last.", 0, MOST_TURNS)
    opponent_took = CardSequence("From memory: every card the next player took from the pile.")
    taken = OneCard("From memory: the card in my hand that I just took from the pile.")
    stock = Whole("From memory: the cards left, if fewer than the rest implies.", 0, full_stock(2))
    player_count = PlayerCount()
    multiplier = Multiplier()
    rules = RulesField()

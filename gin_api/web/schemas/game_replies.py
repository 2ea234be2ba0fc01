"""Where a game stands, as it comes back."""

from typing import get_args

from gin_api.game.play.moves import ACTIONS
from gin_api.game.play.state import Ending
from gin_api.web.schemas import described as a
from gin_api.web.schemas.advice_replies import Advice
from gin_api.web.schemas.advice_requests import ReviewRequest
from gin_api.web.schemas.described import Reply
from gin_api.web.schemas.game_requests import GameRequest
from gin_api.web.schemas.play_replies import LegalMove, sheet_entry
from gin_api.web.schemas.replies import Analysis, Layout, Showdown
from gin_api.web.schemas.sheet_replies import ScoreSheet


class PlayedMove(Reply):
    player = a.string("Who made it.")
    action = a.one_of("What they did.", ACTIONS)
    card = a.card("The card thrown or taken. A draw from the stock has none.", null=True)


class EndedHand(Reply):
    ending = a.one_of("How the hand ended.", get_args(Ending))
    knocker = a.string("Who knocked. Null for a dead hand.", null=True)
    showdown = a.nested(Showdown, "The score. Null for a dead hand.", null=True)
    layouts = a.by_key(a.nested(Layout, "One hand."), "By name, each hand at its best.")
    sheet_entry = sheet_entry("The hand as `/v1/score/game` takes it.")
    review_requests = a.by_key(
        a.nested(ReviewRequest, "A body in which this player is `me`."),
        "By name, a body for `/v1/review`.",
    )


class GameStanding(Reply):
    game = a.nested(GameRequest, "The body for the next call, but for `move` and `hint`.")
    played = a.many(PlayedMove, "The moves made in this call.")
    to_play = a.string("Who is to play. Null between hands, and after the game.", null=True)
    legal = a.many(LegalMove, "Every legal move of `to_play`.")
    hand = a.nested(Analysis, "The cards of `to_play`.", null=True)
    known = a.by_key(a.cards("Cards."), "By name, the cards taken from the pile and still held.")
    pile = a.cards("The pile, with its top last.")
    stock = a.whole("The cards left in the stock.")
    knock_limit = a.whole("The most deadwood that may knock in this hand.")
    multiplier = a.whole("What this hand's points are multiplied by.")
    ended = a.nested(EndedHand, "The hand that ended in this call, if one did.", null=True)
    sheet = a.nested(ScoreSheet, "The score sheet, with every hand that has ended.")
    hint = a.nested(Advice, "With `hint`, advice for `to_play`.", null=True)
    rules = a.resolved_rules()

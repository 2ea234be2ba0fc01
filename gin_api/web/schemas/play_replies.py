"""Where a hand stands, as it comes back."""

from typing import Any, get_args

from marshmallow.fields import Raw

from gin_api.game.play.moves import Action
from gin_api.game.play.seats import SEATS
from gin_api.game.play.standing import Phase
from gin_api.game.play.state import Ending
from gin_api.web.schemas import described as a
from gin_api.web.schemas.advice_requests import AdviceRequest
from gin_api.web.schemas.described import Reply
from gin_api.web.schemas.replies import Layout, Showdown
from gin_api.web.schemas.sheet_requests import DeadEntry, ShowdownEntry


class LegalMove(Reply):
    action = a.one_of("What to do.", get_args(Action))
    card = a.card("The card to throw or to take. Null where there is none.", null=True)


def sheet_entry(text: str, **options: Any) -> Raw:
    return a.any_of(text, ShowdownEntry, DeadEntry, **options)


class Standing(Reply):
    phase = a.one_of("What the seat to play must do next.", get_args(Phase))
    to_play = a.string(
        "The seat to play. Null once the hand is over.", null=True, enum=[*SEATS, None]
    )
    legal = a.many(
        LegalMove, "Every legal move. Null for a discard from a hand that is not known.", null=True
    )
    hands = a.by_key(
        a.cards("A hand, or null if it is not known.", null=True), "The hands, by seat."
    )
    layouts = a.by_key(
        a.nested(Layout, "Null if the hand is not known.", null=True),
        "By seat, the best melds and deadwood of each hand.",
    )
    known = a.by_key(
        a.cards("Cards."), "By seat, the cards taken from the pile and not seen to go."
    )
    pile = a.cards("The pile, with its top last. Discards that were not seen are left out.")
    unseen_discards = a.whole("How many cards of the pile were not seen.")
    stock = a.whole("The cards left in the stock.")
    first_upcard = a.card(
        "The card turned up, or the knock card. Null if there is none.", null=True
    )
    knock_limit = a.whole("The most deadwood that may knock in this hand.")
    multiplier = a.whole("What this hand's points are multiplied by.")
    ending = a.string(
        "How the hand ended. A gin from a hand that is not known is a `knock` until it is shown.",
        null=True,
        enum=[*get_args(Ending), None],
    )
    knocker = a.string("The seat that knocked.", null=True, enum=[*SEATS, None])
    showdown = a.nested(Showdown, "The score of a knock, once every hand is known.", null=True)
    sheet_entry = sheet_entry(
        "The hand as `/v1/score/game` takes it, with seats for names. Null until it can be scored.",
        null=True,
    )
    advice_request = a.nested(
        AdviceRequest,
        "A body for `/v1/advice`, in which the seat to play is `me`, with only what that seat has "
        "seen. Null if its hand is not known, or the hand is over.",
        null=True,
    )
    rules = a.resolved_rules()

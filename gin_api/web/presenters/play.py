"""A hand in play as JSON."""

from functools import lru_cache

from gin_api.game.cards.bits import NAMES, card_names
from gin_api.game.play.history import AdviceRequest
from gin_api.game.play.legal import Move
from gin_api.game.play.standing import Standing
from gin_api.game.play.turns import UNSEEN, Turn
from gin_api.game.scoring.rules import CLASSIC, PRESETS, Rules
from gin_api.web import limits
from gin_api.web.presenters.common import Json
from gin_api.web.presenters.scoring import showdown


def move(given: Move) -> Json:
    return {"action": given.action, "card": NAMES.get(given.card)}


def turn(given: Turn) -> Json:
    written: Json = {"player": given.player}
    if given.draw:
        written["draw"] = given.draw
    if given.card:
        written["card"] = NAMES[given.card]
    if given.discard:
        written["discard"] = UNSEEN if given.discard == UNSEEN else NAMES[given.discard]
    return written


@lru_cache(maxsize=256)
def _briefly(rules: Rules) -> str | Json:
    """A preset's name, or else the rules that differ from the default."""
    preset = next((name for name, preset in PRESETS.items() if preset == rules), None)
    return preset or {k: v for k, v in vars(rules).items() if v != getattr(CLASSIC, k)}


def advice_request(request: AdviceRequest) -> Json:
    upcard = request["first_upcard"]
    return {
        "hand": card_names(request["hand"]),
        **({"first_upcard": NAMES[upcard]} if upcard else {}),
        # Only opening passes that the record left out can take it past the limit.
        "history": [turn(each) for each in request["history"][-limits.HISTORY_TURNS :]],
        "player_count": request["player_count"],
        **({"multiplier": request["multiplier"]} if request["multiplier"] > 1 else {}),
        "rules": _briefly(request["rules"]),
    }


def standing(given: Standing) -> Json:
    return {
        "phase": given.phase,
        "to_play": given.to_play,
        "legal": None if given.legal is None else [move(each) for each in given.legal],
        "hands": {seat: card_names(hand) if hand else None for seat, hand in given.hands.items()},
        "known": {seat: card_names(cards) for seat, cards in given.known.items()},
        "pile": [NAMES[card] for card in given.pile],
        "unseen_discards": given.unseen_discards,
        "stock": given.stock,
        "first_upcard": NAMES.get(given.first_upcard),
        "knock_limit": given.knock_limit,
        "multiplier": given.multiplier,
        "ending": given.ending,
        "knocker": given.knocker,
        "showdown": showdown(given.showdown) if given.showdown else None,
        "advice_request": advice_request(given.advice_request) if given.advice_request else None,
    }

"""Advice as JSON."""

from gin_api.advisor.results import Advice, Option
from gin_api.game.cards.bits import NAMES, card_names
from gin_api.web.presenters.common import Json, meld


def _rounded(number: float | None, digits: int) -> float | None:
    return None if number is None else round(number, digits) + 0.0  # Adding 0.0 mends -0.0.


def _option(option: Option) -> Json:
    shown = option.layout
    return {
        "action": option.action,
        "card": NAMES.get(option.card),
        "deadwood": option.deadwood,
        "expected_points": _rounded(option.expected_points, 2),
        "margin": _rounded(option.margin, 2),
        "win_probability": _rounded(option.win_probability, 4),
        "simulations": option.simulations,
        "danger": _rounded(option.danger, 3),
        "outs": card_names(option.outs),
        "melds": [meld(each) for each in shown.melds] if shown else None,
        "deadwood_cards": card_names(shown.deadwood_cards) if shown else None,
        "undercut_risk": _rounded(option.undercut_risk, 3),
        "reason": option.reason,
    }


def advice(given: Advice) -> Json:
    options = [_option(option) for option in given.options]
    opponent = given.opponent
    return {
        "decision": given.decision,
        "best": options[0],
        "options": options,
        "close": given.close,
        "opponent": {
            "known": card_names(opponent.known),
            "cards": {NAMES[card]: round(chance, 3) for card, chance in opponent.cards.items()},
            "expected_deadwood": round(opponent.expected_deadwood, 1),
            "knocks_early": round(opponent.knocks_early, 2),
        },
        "stock": given.stock,
        "pile": [NAMES[card] for card in given.pile],
        "warnings": given.warnings,
    }

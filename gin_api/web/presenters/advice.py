"""Advice and reviews as JSON."""

from collections.abc import Mapping
from typing import Any

from gin_api.advisor.results import Advice, Option
from gin_api.advisor.reviewing import Decision, Review
from gin_api.game.cards.bits import NAMES, card_names
from gin_api.web.presenters.common import Json, meld
from gin_api.web.presenters.play import move


def _rounded(number: float | None, digits: int) -> float | None:
    return None if number is None else round(number, digits) + 0.0  # Adding 0.0 mends -0.0.


def _shares(chances: Mapping[Any, float]) -> Json:
    """Rounded so that they still add up to 1."""
    shares = {name: round(chance, 4) for name, chance in chances.items()}
    largest = max(shares, key=shares.__getitem__)
    shares[largest] = round(shares[largest] + 1 - sum(shares.values()), 4)
    return shares


def _option(option: Option) -> Json:
    shown = option.layout
    return {
        "action": option.action,
        "card": NAMES.get(option.card),
        "deadwood": option.deadwood,
        "expected_points": _rounded(option.expected_points, 2),
        "loss": _rounded(option.loss, 2),
        "margin": _rounded(option.margin, 2),
        "win_probability": _rounded(option.win_probability, 4),
        "outcomes": _shares(option.outcomes),
        "simulations": option.simulations,
        "then": move(option.then) if option.then else None,
        "danger": _rounded(option.danger, 3),
        "outs": card_names(option.outs),
        "melds": [meld(each) for each in shown.melds] if shown else None,
        "deadwood_cards": card_names(shown.deadwood_cards) if shown else None,
        "undercut_risk": _rounded(option.undercut_risk, 3),
        "reason": option.reason,
        "why": option.why,
    }


def advice(given: Advice) -> Json:
    options = [_option(option) for option in given.options]
    opponent = given.opponent
    return {
        "decision": given.decision,
        "best": options[0],
        "choice": options[given.options.index(given.choice)],
        "options": options,
        "close": given.close,
        "opponent": {
            "known": card_names(opponent.known),
            "cards": {NAMES[card]: round(chance, 3) for card, chance in opponent.cards.items()},
            "expected_deadwood": round(opponent.expected_deadwood, 1),
            "knocks_early": round(opponent.knocks_early, 2),
            "styles": _shares(opponent.styles),
            "summary": opponent.summary,
        },
        "stock": given.stock,
        "pile": [NAMES[card] for card in given.pile],
        "warnings": given.warnings,
    }


def _decision(given: Decision) -> Json:
    return {
        "turn": given.turn,
        "decision": given.decision,
        "hand": card_names(given.hand),
        "upcard": NAMES.get(given.upcard),
        "played": _option(given.played),
        "best": _option(given.best),
        "loss": _rounded(given.loss, 2),
        "grade": given.grade,
        "reason": given.reason,
        "luck": _rounded(given.luck, 2),
    }


def review(given: Review) -> Json:
    summary = given.summary
    return {
        "player": given.player,
        "decisions": [_decision(decision) for decision in given.decisions],
        "summary": {
            "decisions": summary.decisions,
            "loss": _rounded(summary.loss, 2),
            "loss_per_decision": _rounded(summary.loss_per_decision, 2),
            "level": summary.level,
            "grades": summary.grades,
            "luck": _rounded(summary.luck, 2),
        },
    }

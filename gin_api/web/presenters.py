"""Results as JSON. A test holds these to the reply schemas, which are too slow to dump with."""

from functools import cache
from typing import Any, TypeAlias

from gin_api.advisor.results import Advice, Option
from gin_api.game.analysis import Analysis
from gin_api.game.cards.bits import NAMES, card_names
from gin_api.game.cards.layouts import Layout, Meld
from gin_api.game.scoring.entries import Result
from gin_api.game.scoring.explanation import explain
from gin_api.game.scoring.rules import Rules
from gin_api.game.scoring.sheet import Game, Sheet
from gin_api.game.scoring.showdown import Showdown, ShownHand

Json: TypeAlias = dict[str, Any]


def rules(given: Rules) -> Json:
    return vars(given)


@cache
def meld(given: Meld) -> Json:
    return {"type": given.type, "cards": card_names(given.cards)}


def _layout(layout: Layout) -> Json:
    return {
        "melds": [meld(each) for each in layout.melds],
        "deadwood_cards": card_names(layout.deadwood_cards),
        "deadwood": layout.deadwood,
    }


def analysis(found: Analysis) -> Json:
    return {
        "hand": card_names(found.hand),
        **_layout(found.layout),
        "knock_limit": found.knock_limit,
        "can_knock": found.can_knock,
        "gin": found.gin,
        "big_gin": found.big_gin,
        "alternatives": [
            {**_layout(other.layout), "can_knock": other.can_knock} for other in found.alternatives
        ],
        "discards": [
            {"card": NAMES[d.card], **_layout(d.layout), "can_knock": d.can_knock, "gin": d.gin}
            for d in found.discards
        ],
    }


def _result(scored: Showdown | Result) -> Json:
    return {"outcome": scored.outcome, "winner": scored.winner, "points": scored.points}


def _defender(hand: ShownHand) -> Json:
    layoffs = [{"card": NAMES[layoff.card], "meld": layoff.meld} for layoff in hand.layoffs]
    return {"name": hand.name, **_layout(hand.layout), "layoffs": layoffs}


def showdown(scored: Showdown) -> Json:
    return {
        **_result(scored),
        "breakdown": {
            "difference": scored.difference,
            "bonus": scored.bonus,
            "multiplier": scored.multiplier,
        },
        "knocker": {"name": scored.knocker.name, **_layout(scored.knocker.layout)},
        "defenders": [_defender(hand) for hand in scored.defenders],
        "other_layouts": [
            {**_layout(other.knocker.layout), **_result(other)} for other in scored.other_layouts
        ],
        "explanation": explain(scored),
    }


def _table(result: Result) -> Json:
    return {**_result(result), "showdown": showdown(result.showdown) if result.showdown else None}


def _game(game: Game) -> Json:
    columns = ("points", "boxes", "box_bonus", "game_bonus", "shutout_bonus", "total")
    return {
        "finished": game.winner is not None,
        "winner": game.winner,
        "scores": {
            side: {column: getattr(score, column) for column in columns}
            for side, score in game.scores.items()
        },
        "running": game.running,
    }


def sheet(scored: Sheet) -> Json:
    return {
        "hands": [
            {
                "dealer": line.dealer,
                **_table(line.result),
                "counted": line.counted,
                "boxes": line.result.boxes,
                "games": line.games,
                "tables": [_table(table) for table in line.result.tables] or None,
            }
            for line in scored.lines
        ],
        "games": [_game(game) for game in scored.games],
        "finished": scored.finished,
        "next_dealer": scored.next_dealer,
        "settlement": [
            {"from": row.payer, "to": row.payee, "points": row.points} for row in scored.settlement
        ],
        "safe_count": scored.safe_count,
    }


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

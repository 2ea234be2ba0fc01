"""Analyses, showdowns and score sheets as JSON."""

from gin_api.game.analysis import Analysis
from gin_api.game.cards.bits import NAMES, card_names
from gin_api.game.scoring.entries import HandResult
from gin_api.game.scoring.explanation import explain
from gin_api.game.scoring.sheet import ScoredGame, Sheet
from gin_api.game.scoring.showdown import Showdown
from gin_api.game.scoring.sides import ShownHand
from gin_api.web.presenters.common import Json, layout_fields


def analysis(found: Analysis) -> Json:
    return {
        "hand": card_names(found.hand),
        **layout_fields(found.layout),
        "knock_limit": found.knock_limit,
        "can_knock": found.can_knock,
        "gin": found.gin,
        "big_gin": found.big_gin,
        "alternatives": [
            {**layout_fields(other.layout), "can_knock": other.can_knock}
            for other in found.alternatives
        ],
        "discards": [
            {
                "card": NAMES[d.card],
                **layout_fields(d.layout),
                "can_knock": d.can_knock,
                "gin": d.gin,
            }
            for d in found.discards
        ],
    }


def _result(scored: Showdown | HandResult) -> Json:
    return {"outcome": scored.outcome, "winner": scored.winner, "points": scored.points}


def _defender(hand: ShownHand) -> Json:
    layoffs = [{"card": NAMES[layoff.card], "meld": layoff.meld} for layoff in hand.layoffs]
    return {
        "name": hand.name,
        **layout_fields(hand.layout),
        "layoffs": layoffs,
        "best_deadwood": hand.best_deadwood,
    }


def showdown(scored: Showdown) -> Json:
    return {
        **_result(scored),
        "breakdown": {
            "difference": scored.difference,
            "bonus": scored.bonus,
            "multiplier": scored.multiplier,
        },
        "knocker": {"name": scored.knocker.name, **layout_fields(scored.knocker.layout)},
        "defenders": [_defender(hand) for hand in scored.defenders],
        "other_layouts": [
            {**layout_fields(other.knocker.layout), **_result(other)}
            for other in scored.other_layouts
        ],
        "explanation": explain(scored),
    }


def _table(result: HandResult) -> Json:
    return {**_result(result), "showdown": showdown(result.showdown) if result.showdown else None}


def _game(game: ScoredGame) -> Json:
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
        "safe_count_doubled": scored.safe_count_doubled,
    }

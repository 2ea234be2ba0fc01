"""Melds, scores and the rules."""

from flask import Response

from gin_api import game
from gin_api.game.printing import Json
from gin_api.game.scoring.rules import DEFAULT_PRESET
from gin_api.web.admission import BULK
from gin_api.web.batch import answer_batch
from gin_api.web.routing import gin, json_reply, post
from gin_api.web.schemas import replies, requests, sheet_replies, sheet_requests


@post("/v1/analyze", requests.AnalyzeRequest, replies.Analysis)
def analyze(request: Json) -> Json:
    """Find a hand's melds and deadwood, and whether it may knock"""
    return game.analyze(**request).to_dict()


@post("/v1/analyze/batch", requests.BatchRequest, replies.BatchAnalysis, BULK)
def analyze_batch(request: Json) -> Json:
    """Analyze many hands

    One bad hand does not fail the others.
    """
    return {"results": answer_batch(**request), "rules": request["rules"].to_dict()}


@post("/v1/score/hand", requests.ScoreHandRequest, replies.HandScore)
def score_hand(request: Json) -> Json:
    """Score a knock: layoffs, the winner and the points"""
    return game.score_hand(**request).to_dict()


@post("/v1/score/game", sheet_requests.ScoreGameRequest, sheet_replies.ScoreSheet)
def score_game(request: Json) -> Json:
    """Add up the score sheet of a game

    Send every hand so far. To undo or correct one, send the changed list.
    """
    return game.score_game(**request).to_dict()


@gin.get("/v1/rules")
@gin.doc(operationId="list_rules")
@gin.response(200, replies.Presets)
def list_rules() -> Response:
    """List the presets, each with every rule"""
    presets = {name: rules.to_dict() for name, rules in game.PRESETS.items()}
    return json_reply({"default": DEFAULT_PRESET, "presets": presets})
